"""The states that the sample images are made from."""

import dataclasses

import pytest

from appliance.panel.keys import Key
from tests.rig import Cabinet
from tests.storage.samples import SAMPLES
from tests.storage.states import IMAGES, defaults_of, image_of, loaded


def records_within(value):
    """Every named tuple and dataclass, however deep."""
    if dataclasses.is_dataclass(value):
        yield value
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif hasattr(value, "_fields"):
        yield value
    elif isinstance(value, dict):
        value = list(value.values())
    for item in value if isinstance(value, tuple | list) else ():
        yield from records_within(item)


def test_between_them_the_samples_have_every_field_away_from_its_default():
    """If you have added a field, give it another value in samples.py."""
    fields, moved = set(), set()
    for record in records_within([state() for state in SAMPLES.values()]):
        for name, default in defaults_of(type(record)).items():
            fields.add(field := f"{type(record).__module__}.{type(record).__name__}.{name}")
            if getattr(record, name) != default:
                moved.add(field)
    assert len(fields) > 120
    assert fields - moved == set()


@pytest.mark.parametrize("name", SAMPLES)
def test_every_field_is_saved_and_read_back(name):
    assert loaded(image_of(SAMPLES[name]())) == SAMPLES[name]()


@pytest.mark.parametrize("path", sorted(IMAGES.glob("*-full-*")), ids=lambda path: path.stem)
def test_every_sample_can_be_played_on(path):
    cabinet = Cabinet(image=path.read_bytes())
    for _ in range(12):
        cabinet.press(Key.DEAL if Key.DEAL in cabinet.frame.live else Key.TWO)
    assert cabinet.saved != loaded(path.read_bytes())
