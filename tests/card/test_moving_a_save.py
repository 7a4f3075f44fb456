"""The copy on the boot partition: taken or offered at the next start."""

import pytest

from appliance.model.players import Statistics
from appliance.model.purse import Purse
from appliance.model.saved import Saved
from appliance.panel.keys import Key
from appliance.storage import record
from appliance.storage.image_file import SIZE, ImageFile
from tests.card.cards import HOUSEHOLD, all_it_says, copy_on, garble, reset, saved_in, start
from tests.rig import Cabinet, saved_game
from tests.storage.states import IMAGES, image_of, player

QUESTION = "PLAY WHICH SAVE?"


@pytest.fixture
def power_off(copier):
    def leave(card, cabinet=None):
        if cabinet:
            cabinet.chip.unlock()
        return copier(card, is_powering_off=True)

    return leave


@pytest.fixture
def played(new_card, power_off):
    """A card that was powered off in mid-hand, and its cabinet."""
    card = new_card("played")
    cabinet = start(card)
    cabinet.deal(player="TS 6H", dealer="9C 7D")
    assert power_off(card) == 0
    return card, cabinet


@pytest.mark.parametrize("switched_on_first", [False, True])
def test_a_new_card_takes_the_copy_once(played, new_card, power_off, switched_on_first):
    (old, before), new = played, new_card()
    if switched_on_first:
        power_off(new, start(new))
    copy_on(new).write_bytes(copy_on(old).read_bytes())
    cabinet = start(new)
    assert cabinet.shows("YOUR SAVE HAS MOVED") and cabinet.shows("GUEST 490")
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


@pytest.mark.parametrize("answer", ["THIS", "COPY"])
def test_two_saves_are_both_shown_one_is_chosen_once_and_the_other_is_kept(
    new_card, power_off, answer
):
    card, ours = new_card(), saved_game(bank=Purse(777, 3, 30, 307, 500))
    ours = ours.with_player(statistics=Statistics(rounds=3))
    copy_on(card).write_bytes(image_of(HOUSEHOLD))
    cabinet = start(card, saved=ours)
    said = all_it_says(cabinet)
    for words in ("THIS: GUEST 777", "THIS: 3 ROUNDS", "COPY: ANN 12000", "COPY: BOB 900"):
        assert words in said
    assert cabinet.lit == {"THIS", "COPY"}
    cabinet.power_cycle()
    cabinet.press(answer, "DEAL")
    cabinet.power_cycle()
    assert not cabinet.shows(QUESTION)
    power_off(card)
    winner, loser = (ours, HOUSEHOLD) if answer == "THIS" else (HOUSEHOLD, ours)
    (kept,) = card.boot.glob("cabinet.eeprom.*-1")
    assert (saved_in(copy_on(card)).roster, saved_in(kept).roster) == (winner.roster, loser.roster)

    kept.replace(copy_on(card))
    cabinet.power_cycle()
    cabinet.press("COPY")
    assert (cabinet.saved.player, cabinet.saved.roster) == (loser.player, loser.roster)


def test_the_owners_code_guards_a_save_in_use_from_the_copy(new_card):
    card = new_card()
    copy_on(card).write_bytes(image_of(saved_game(bank=Purse().restart(20))))
    cabinet = start(card, "cabinet.owner_code=1153", saved=HOUSEHOLD)
    cabinet.press("COPY")
    assert (cabinet.shows("OWNER'S CODE?"), cabinet.bank) == (True, 700)
    cabinet.press(*map(Key, "1153"), "DEAL")
    assert (cabinet.shows("GUEST 20"), cabinet.bank) == (True, 20)


def test_named_players_make_a_save_used_though_the_guest_never_played(new_card):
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
    assert cabinet.shows("THE SAVE WAS DAMAGED") and cabinet.shows("OTHER PLAYERS LOST")
    cabinet.press("DEAL")
    assert cabinet.shows("COPY:      ANN 12000")
    power_off(card)
    assert HOUSEHOLD in map(saved_in, card.boot.iterdir())


@pytest.mark.parametrize(
    "ruin",
    [None, b"", b"\xff" * SIZE, bytes(SIZE), bytes(4096)],
    ids=["deleted", "empty", "blank", "zeroed", "one block of zeros"],
)
def test_a_card_that_is_only_switched_off_at_the_wall_names_a_loss_and_offers_its_copy(
    new_card, copier, ruin
):
    cabinet = start(card := new_card())
    cabinet.deal(player="TS 6H", dealer="9C 7D")
    copier(card)
    cabinet.press("STD")
    card.eeprom.unlink()
    if ruin is not None:
        card.eeprom.write_bytes(ruin)
    for _ in range(2):  # nobody has read it yet
        cabinet.power_cycle()
        assert cabinet.shows("THE SAVE WAS DAMAGED")
        copier(card)
    cabinet.press("DEAL")
    assert cabinet.shows("COPY:      GUEST 490") and cabinet.bank == 500
    kept = [file.read_bytes() for file in card.eeprom.parent.glob("*.damaged-*")]
    assert kept == ([ruin] if ruin and ruin[0] == 0 else [])
    cabinet.press("COPY")
    assert cabinet.saved.in_round


@pytest.mark.parametrize("powered_off", [False, True])
def test_after_reset_nothing_is_asked_and_the_copy_stays_until_there_is_a_new_game(
    played, power_off, powered_off
):
    card, cabinet = played
    cabinet.press("STD")
    latest = cabinet.saved
    reset(cabinet)
    if powered_off:
        power_off(card)
        assert saved_in(card.boot / "cabinet.eeprom.reset-1") == latest
    cabinet.power_cycle()
    assert cabinet.shows("PRESS DEAL") and saved_in(copy_on(card)).in_round


def test_a_copy_that_was_turned_down_is_among_the_earlier_saves(new_card):
    card = new_card()
    copy_on(card).write_bytes(image_of(HOUSEHOLD))
    cabinet = start(card, saved=saved_game(bank=Purse().restart(777)))
    cabinet.press("THIS", "DEAL")
    cabinet.menu("SERVICE", "EARLIER SAVES", "NOT TAKEN", "BRING IT ALL BACK")
    cabinet.confirm()
    assert cabinet.saved.roster == HOUSEHOLD.roster


def test_an_old_backup_of_the_same_save_is_offered_and_not_written_over(played, copier):
    card, cabinet = played
    old = copy_on(card).read_bytes()
    cabinet.press("STD")
    copier(card)
    copy_on(card).write_bytes(old)
    copier(card)
    cabinet.power_cycle()
    assert (cabinet.shows(QUESTION), copy_on(card).read_bytes()) == (True, old)


def test_a_new_card_with_an_option_changed_is_offered_the_copy(new_card):
    card = new_card()
    cabinet = start(card)
    cabinet.menu("OPTIONS", "PACE")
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


@pytest.mark.parametrize("content", [b"", b"a shopping list", bytes(SIZE)], ids=len)
def test_a_copy_that_cannot_be_read_is_named_and_kept(new_card, power_off, content):
    copy_on(card := new_card()).write_bytes(content)
    cabinet = start(card)
    assert cabinet.shows("NOT TAKEN: UNUSABLE")
    cabinet.press("DEAL")
    cabinet.deal("TS 6H", "9C 7D")
    power_off(card)
    kept = [file.read_bytes() for file in card.boot.glob("*.not-taken-1")]
    assert (kept, saved_in(copy_on(card))) == ([content] if content else [], cabinet.saved)


def test_a_newer_releases_copy_is_named_and_left_as_it_is(new_card, power_off, monkeypatch):
    card = new_card()
    with monkeypatch.context() as later:
        later.setattr(record, "VERSION", record.VERSION + 1)
        copy_on(card).write_bytes(content := image_of(HOUSEHOLD))
    cabinet = start(card)
    assert "NEWER RELEASE'S" in all_it_says(cabinet)
    cabinet.press("DEAL")
    cabinet.deal("TS 6H", "9C 7D")
    power_off(card)
    assert copy_on(card).read_bytes() == content


def test_the_wiring_is_checked_first_and_the_news_waits_through_a_power_cut(played, new_card):
    card = new_card()
    copy_on(card).write_bytes(copy_on(played[0]).read_bytes())
    cabinet = Cabinet(card=card, chip=ImageFile(card.eeprom))
    cabinet.power_cycle()
    assert cabinet.shows("WIRING CHECK")
    cabinet.hold(Key.ONE, 2.1)
    assert cabinet.shows("YOUR SAVE HAS MOVED")


def test_undoing_a_reset_after_a_wrong_code_lets_both_copies_catch_up(new_card, copier, stick):
    card, code = new_card(), [Key.ONE] * 4 + [Key.DEAL]
    cabinet = start(card, "cabinet.owner_code=1111", saved=HOUSEHOLD)
    cabinet.press("DEAL")
    assert copier(card, stick) == 0
    cabinet.menu("SERVICE", "RESET")
    cabinet.press(*code)
    cabinet.confirm()
    cabinet.menu("SERVICE", "EARLIER SAVES")
    cabinet.press(Key.TWO, Key.DEAL)
    assert copier(card, stick) == 0
    cabinet.wait(2)
    cabinet.press(*code)
    cabinet.choose("RESET", "BRING IT ALL")
    cabinet.confirm()
    assert copier(card, stick) == 0
    assert saved_in(stick / "cabinet.eeprom") == saved_in(copy_on(card)) == cabinet.saved
    assert cabinet.saved.named_players == HOUSEHOLD.named_players
