"""The copy on the boot partition: left at POWER OFF, and taken or offered at the next start."""

from pathlib import Path

import pytest

from appliance.model.purse import Purse
from appliance.model.saved import Saved
from appliance.panel.keys import Key
from appliance.storage import record
from appliance.storage.image_file import SIZE, ImageFile
from appliance.storage.ledger import Ledger
from tests.card.cards import HOUSEHOLD, copy_on, garble, saved_in, start
from tests.rig import Cabinet, saved_game
from tests.storage.states import IMAGES, image_of, player

QUESTION = "PLAY WHICH BANK?"


@pytest.fixture
def power_off(command):
    def leave(card, cabinet=None):
        if cabinet:
            cabinet.chip.unlock()
        return command("leave-copy", "--card", card.boot, "--eeprom", card.eeprom).status

    return leave


@pytest.fixture
def played(new_card, power_off):
    """A card that was powered off in mid-hand, and its cabinet."""
    card = new_card("played")
    cabinet = start(card)
    cabinet.deal(player="TS 6H", dealer="9C 7D")
    assert power_off(card) == 0
    return card, cabinet


def all_it_says(cabinet, seconds=9):
    return " ".join(" ".join(row for screen in cabinet.watch(seconds) for row in screen).split())


def reset(cabinet):
    cabinet.menu("SERVICE", "RESET")
    cabinet.confirm()


@pytest.mark.parametrize("switched_on_first", [False, True])
def test_a_new_card_takes_the_copy_once(played, new_card, power_off, switched_on_first):
    (old, before), new = played, new_card()
    if switched_on_first:
        power_off(new, start(new))
    copy_on(new).write_bytes(copy_on(old).read_bytes())
    cabinet = start(new)
    assert cabinet.shows("YOUR BANK HAS MOVED") and cabinet.shows("GUEST 490")
    cabinet.press("DEAL")
    assert cabinet.screen == before.screen
    cabinet.press("STD")
    after = cabinet.saved
    cabinet.power_cycle()
    assert cabinet.saved == after and cabinet.shows("LAST ")
    power_off(new)
    assert [file.name for file in new.boot.iterdir()] == ["cabinet.eeprom"]
    assert saved_in(copy_on(new)) == after


@pytest.mark.parametrize("sample", sorted(IMAGES.glob("*.eeprom")), ids=lambda path: path.stem)
def test_a_copy_in_any_format_moves_in_whole(new_card, sample):
    card = new_card()
    copy_on(card).write_bytes(sample.read_bytes())
    assert start(card).saved == saved_in(sample)


@pytest.mark.parametrize("answer", ["CARD", "COPY"])
def test_two_banks_are_both_shown_one_is_chosen_once_and_the_other_is_kept(
    new_card, power_off, answer
):
    card, ours = new_card(), saved_game(bank=Purse(777, 3, 30, 307, 500))
    copy_on(card).write_bytes(image_of(HOUSEHOLD))
    cabinet = start(card, saved=ours)
    said = all_it_says(cabinet)
    for words in ("CARD: GUEST 777", "CARD: 3 ROUNDS", "COPY: ANN 12000", "COPY: BOB 900"):
        assert words in said
    assert cabinet.lit == {"CARD", "COPY"}
    cabinet.power_cycle()
    cabinet.press(answer, "DEAL")
    cabinet.power_cycle()
    assert not cabinet.shows(QUESTION)
    power_off(card)
    winner, loser = (ours, HOUSEHOLD) if answer == "CARD" else (HOUSEHOLD, ours)
    (kept,) = card.boot.glob("cabinet.eeprom.*-1")
    assert (saved_in(copy_on(card)).roster, saved_in(kept).roster) == (winner.roster, loser.roster)

    kept.replace(copy_on(card))  # as the manual says to bring it back
    cabinet.power_cycle()
    cabinet.press("COPY")
    assert (cabinet.saved.player, cabinet.saved.roster) == (loser.player, loser.roster)


def test_the_owners_code_guards_a_bank_in_use_from_the_copy(new_card):
    card = new_card()
    copy_on(card).write_bytes(image_of(saved_game(bank=Purse().restart(20))))
    cabinet = start(card, "cabinet.owner_code=1153", saved=HOUSEHOLD)
    cabinet.press("COPY")
    assert (cabinet.shows("OWNER'S CODE?"), cabinet.bank) == (True, 700)
    cabinet.press(*map(Key, "1153"), "DEAL")
    assert (cabinet.shows("GUEST 20"), cabinet.bank) == (True, 20)


def test_named_players_make_a_bank_used_though_the_guest_never_played(new_card):
    card, ours = new_card(), Saved("blackjack", roster=(player("ANN", 900),))
    copy_on(card).write_bytes(image_of(HOUSEHOLD))
    cabinet = start(card, saved=ours)
    assert (cabinet.shows(QUESTION), cabinet.saved) == (True, ours)


def test_a_card_whose_roster_is_lost_offers_its_good_copy_and_keeps_it(new_card, power_off):
    card = new_card()
    power_off(card, start(card, saved=HOUSEHOLD))
    garble(card.eeprom, "roster")
    assert (power_off(card), saved_in(copy_on(card))) == (1, HOUSEHOLD)
    cabinet = start(card)
    assert cabinet.shows("MEMORY WAS DAMAGED") and cabinet.shows("OTHER PLAYERS LOST")
    cabinet.press("DEAL")
    assert cabinet.shows("COPY:      ANN 12000")
    power_off(card)
    assert HOUSEHOLD in map(saved_in, card.boot.iterdir())


@pytest.mark.parametrize(
    "ruin",
    [Path.unlink, lambda path: path.write_bytes(b""), lambda path: path.write_bytes(bytes(SIZE))],
    ids=["deleted", "empty", "zeroed"],
)
def test_a_ruined_eeprom_does_not_pass_an_old_copy_off_as_good_news(played, ruin):
    card, cabinet = played
    cabinet.press("STD")
    ruin(card.eeprom)
    for _ in range(2):  # nobody has read it yet
        cabinet.power_cycle()
        assert cabinet.shows("MEMORY WAS DAMAGED")
    cabinet.press("DEAL")
    assert cabinet.shows("COPY:      GUEST 490") and cabinet.bank == 500


@pytest.mark.parametrize("powered_off", [False, True])
def test_after_reset_the_cards_own_copy_is_offered(played, power_off, powered_off):
    card, cabinet = played
    cabinet.press("STD")
    latest = cabinet.saved
    reset(cabinet)
    if powered_off:
        power_off(card)
        assert saved_in(card.boot / "cabinet.eeprom.reset-1") == latest
    cabinet.power_cycle()
    cabinet.press("COPY")
    assert cabinet.saved.in_round


def test_a_copy_that_was_turned_down_is_offered_again_after_reset(new_card):
    card = new_card()
    copy_on(card).write_bytes(image_of(HOUSEHOLD))
    cabinet = start(card, saved=saved_game(bank=Purse().restart(777)))
    cabinet.press("CARD")
    reset(cabinet)
    cabinet.power_cycle()
    assert cabinet.shows(QUESTION)


def test_a_new_card_with_an_option_changed_is_offered_the_copy(new_card):
    card = new_card()
    cabinet = start(card)
    cabinet.menu("OPTIONS", "FAST DEAL")
    copy_on(card).write_bytes(image_of(HOUSEHOLD))
    cabinet.power_cycle()
    assert cabinet.shows(QUESTION)


def test_even_a_new_card_asks_about_a_copy_that_is_damaged_in_part(new_card):
    card = new_card()
    copy_on(card).write_bytes(image_of(HOUSEHOLD))
    garble(copy_on(card), "roster")
    cabinet = start(card)
    said = all_it_says(cabinet)
    assert "COPY: DAMAGED" in said and "OTHER PLAYERS LOST" in said
    cabinet.press("COPY")
    assert cabinet.bank == 700


@pytest.mark.parametrize("kind", ["empty", "text", "newer"])
def test_a_copy_that_cannot_be_read_is_named_and_kept(new_card, power_off, monkeypatch, kind):
    card = new_card()
    copy_on(card).write_text("" if kind == "empty" else "a shopping list" * 9000)
    if kind == "newer":
        copy_on(card).unlink()
        with monkeypatch.context() as later:
            later.setattr(record, "VERSION", record.VERSION + 1)
            Ledger(ImageFile(copy_on(card))).save(saved_game())
    content = copy_on(card).read_bytes()
    cabinet = start(card)
    assert cabinet.shows("NOT TAKEN: UNUSABLE")
    cabinet.press("DEAL")
    assert cabinet.shows("BANK 500")
    power_off(card)
    assert (card.boot / "cabinet.eeprom.not-taken-1").read_bytes() == content


def test_the_wiring_is_checked_first_and_the_news_waits_through_a_power_cut(played, new_card):
    card = new_card()
    copy_on(card).write_bytes(copy_on(played[0]).read_bytes())
    cabinet = Cabinet(card=card, chip=ImageFile(card.eeprom))
    cabinet.power_cycle()
    assert cabinet.shows("WIRING CHECK")
    cabinet.hold(Key.ONE, 2.1)
    assert cabinet.shows("YOUR BANK HAS MOVED")
