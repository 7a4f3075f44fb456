"""Images saved in format 4, and by a release that lacks one of today's fields."""

import pytest

from appliance.model.saved import Saved
from appliance.storage import codec
from appliance.storage.ledger import Ledger
from tests.rig import Cabinet, Chip
from tests.storage.states import (
    assert_holds,
    image_of,
    loaded,
    records_in,
    sample,
    state,
    with_format_4_keys,
)
from tests.storage.test_migration import FORMAT_4, with_own_rounds


@pytest.mark.parametrize("name", FORMAT_4)
def test_all_of_a_format_4_image_comes_through_and_is_still_there_once_saved(name):
    image = sample(name)
    old, ledger = with_own_rounds(records_in(image)), Ledger(chip := Chip(image))
    assert_holds(with_format_4_keys(codec.codec_for(Saved).write(ledger.saved)), old)
    ledger.save(ledger.saved)
    assert_holds(with_format_4_keys(records_in(chip.read())), old)
    assert (chip.aside, Ledger(chip).is_outdated) == ([image], False)


def test_the_shared_rounds_are_dealt_out_to_those_who_played_them():
    saved = loaded(sample("v4-full-household"))
    bets = {one.name: [played.bet for played in one.last_rounds] for one in saved.everyone}
    assert bets == {"ANN": [15, 65], "ZOË": [5, 45], None: [35]}
    assert saved.last_player == saved.player.id


def test_an_upgraded_save_is_a_later_state_of_its_old_backup():
    old, ledger = (
        Ledger(Chip(sample("v4-full-household"))),
        Ledger(Chip(sample("v4-full-household"))),
    )
    ledger.save(ledger.saved.with_player(ramp=(1, 2)))
    assert ledger.snapshot.supersedes(old.snapshot)


def test_a_release_that_adds_a_field_keeps_a_copy_for_the_one_before(monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(codec, "vocabulary", lambda: 1)
        image = image_of(state(700))
    cabinet = Cabinet(image=image)
    assert cabinet.chip.read() == image
    cabinet.deal("TS 6H", "9C 7D")
    assert cabinet.chip.aside == [image]


def test_a_new_field_changes_the_vocabulary(monkeypatch):
    annotations = codec._annotations

    def with_a_colour(kind):
        return annotations(kind) | ({"colour": int} if kind.__name__ == "Options" else {})

    before = codec.vocabulary()
    monkeypatch.setattr(codec, "_annotations", with_a_colour)
    assert codec.vocabulary.__wrapped__() != before
