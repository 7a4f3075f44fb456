from pathlib import Path
from typing import NamedTuple

import pytest

from appliance.storage.copy_file import COPY
from appliance.storage.image_file import BLANK, BLOCKS


class Card(NamedTuple):
    boot: Path
    eeprom: Path


@pytest.fixture
def new_card(tmp_path):
    """Makes a freshly flashed card: a boot partition, and an empty one for the save."""

    def flash(name="card"):
        for partition in ("boot", "bank"):
            (tmp_path / name / partition).mkdir(parents=True)
        (tmp_path / name / "boot" / COPY).write_bytes(BLANK * BLOCKS)
        return Card(tmp_path / name / "boot", tmp_path / name / "bank/eeprom")

    return flash


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def copier(command):
    """Runs what an SD card runs beside the game, or else at POWER OFF. Gives its exit status."""

    def run(card, stick=None, is_powering_off=False):
        words = ["leave-copy", "--card", card.boot, "--eeprom", card.eeprom]
        words += ["--stick", stick] if stick else []
        return command(*words, *([] if is_powering_off else ["--while-playing"])).status

    return run
