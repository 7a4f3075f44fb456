"""The copy on the boot partition: left at POWER OFF, and taken by a card with no bank."""

from pathlib import Path

import pytest

from appliance.model.purse import Purse
from appliance.model.saved import Saved
from appliance.panel.keys import Key
from appliance.storage import record
from appliance.storage.card_copy import Arrival, take
from appliance.storage.image_file import BLOCK, ImageFile
from appliance.storage.ledger import Ledger
from tests.rig import Cabinet, saved_game

IMAGES = Path(__file__).parents[1] / "storage" / "images"


def start(card, saved=None):
    """Past the wiring check."""
    Path(f"{card.eeprom}.checked").touch()
    return Cabinet(card=card, chip=ImageFile(card.eeprom), saved=saved)


def copy_on(card):
    return card.boot / "cabinet.eeprom"


@pytest.fixture
def power_off(command):
    def leave(card):
        assert command("leave-copy", "--card", card.boot, "--eeprom", card.eeprom).status == 0

    return leave


@pytest.fixture
def played(new_card, power_off):
    """A card that was powered off in mid-hand, and its cabinet."""
    card = new_card("played")
    cabinet = start(card)
    cabinet.deal(player="TS 6H", dealer="9C 7D")
    power_off(card)
    return card, cabinet


@pytest.mark.parametrize("switched_on_first", [False, True])
def test_a_new_card_takes_the_copy_once(played, new_card, power_off, switched_on_first):
    (old, before), new = played, new_card()
    if switched_on_first:
        start(new).chip.unlock()
        power_off(new)
    copy_on(new).write_bytes(copy_on(old).read_bytes())
    cabinet = start(new)
    assert cabinet.shows("YOUR BANK HAS MOVED")
    cabinet.press("DEAL")
    assert cabinet.screen == before.screen
    cabinet.press("STD")
    after = cabinet.saved
    cabinet.power_cycle()
    assert cabinet.saved == after and not cabinet.shows("TAKEN")
    power_off(new)
    assert [file.name for file in new.boot.iterdir()] == ["cabinet.eeprom"]
    assert Ledger(ImageFile(copy_on(new))).saved == after


@pytest.mark.parametrize("sample", sorted(IMAGES.glob("*.eeprom")), ids=lambda path: path.stem)
def test_a_copy_in_any_format_moves_in_whole(new_card, sample):
    card = new_card()
    copy_on(card).write_bytes(sample.read_bytes())
    assert start(card).saved == Ledger(ImageFile(sample)).saved


def test_a_bank_in_use_stays_and_the_strangers_copy_is_kept_too(played, new_card, power_off):
    card, stranger = new_card(), copy_on(played[0]).read_bytes()
    copy_on(card).write_bytes(stranger)
    ours = saved_game(bank=Purse().restart(777))
    cabinet = start(card, ours)
    assert cabinet.shows("HAS A BANK IN USE") and cabinet.saved == ours
    power_off(card)
    assert (card.boot / "cabinet.eeprom.not-taken-1").read_bytes() == stranger
    assert Ledger(ImageFile(copy_on(card))).saved == ours


def test_a_guest_who_never_played_does_not_make_a_damaged_household_unused(played, new_card):
    card = new_card()
    copy_on(card).write_bytes(copy_on(played[0]).read_bytes())
    ledger = Ledger(ImageFile(card.eeprom))
    ledger.save(Saved("blackjack"))
    ledger.lost = True
    assert take(card.boot, card.eeprom, ledger) is Arrival.BANK_IN_USE


def test_reset_is_not_undone_by_the_cards_own_copy_but_makes_room_for_another(played):
    card, cabinet = played
    cabinet.press("STD")
    cabinet.menu("SERVICE", "RESET")
    cabinet.confirm()
    cabinet.power_cycle()
    assert cabinet.shows("BANK 500") and not cabinet.saved.recall
    copy_on(card).write_bytes((IMAGES / "v3-household.eeprom").read_bytes())
    cabinet.power_cycle()
    assert cabinet.saved.named_players


def test_a_ruined_eeprom_falls_back_on_the_cards_own_copy(played):
    card, cabinet = played
    before, image = cabinet.saved, bytearray(card.eeprom.read_bytes())
    image[100::BLOCK] = bytes(byte ^ 0xFF for byte in image[100::BLOCK])
    card.eeprom.write_bytes(image)
    cabinet.power_cycle()
    assert cabinet.saved == before and cabinet.shows("YOUR BANK HAS MOVED")
    assert Path(f"{card.eeprom}.damaged-1").read_bytes() == image


@pytest.mark.parametrize("kind", ["empty", "text", "newer"])
def test_a_copy_that_cannot_be_read_is_named_and_kept(new_card, power_off, monkeypatch, kind):
    card = new_card()
    copy_on(card).write_text("" if kind == "empty" else "a shopping list")
    if kind == "newer":
        copy_on(card).unlink()
        with monkeypatch.context() as later:
            later.setattr(record, "VERSION", record.VERSION + 1)
            Ledger(ImageFile(copy_on(card))).save(saved_game())
    content = copy_on(card).read_bytes()
    cabinet = start(card)
    assert cabinet.shows("NOT TAKEN: DAMAGED")
    cabinet.press("DEAL")
    assert cabinet.shows("BANK 500")
    power_off(card)
    assert (card.boot / "cabinet.eeprom.not-taken-1").read_bytes() == content


def test_the_wiring_is_checked_before_a_key_is_relied_on(played, new_card):
    card = new_card()
    copy_on(card).write_bytes(copy_on(played[0]).read_bytes())
    cabinet = Cabinet(card=card, chip=ImageFile(card.eeprom))
    assert cabinet.shows("WIRING CHECK")
    cabinet.hold(Key.ONE, 2.1)
    assert cabinet.shows("YOUR BANK HAS MOVED")
