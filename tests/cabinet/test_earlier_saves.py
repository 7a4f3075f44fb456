"""Whatever the panel erases is kept aside, and EARLIER SAVES brings it back."""

import errno
from dataclasses import replace

import pytest

from appliance.model.keeping import MOST_KEPT
from appliance.model.kept_name import Reason
from appliance.model.players import MOST_PLAYERS
from appliance.model.saved import HighScore
from appliance.panel.keys import Key
from appliance.panel.words import in_full
from appliance.storage.ledger import Ledger
from tests.cabinet.test_players import banks, household
from tests.card.cards import HOUSEHOLD, all_it_says, reset
from tests.rig import Cabinet, Chip
from tests.storage.states import image_of, loaded, player, sample, state


def win(cabinet):
    cabinet.deal("TS 9H", "9C 8D")
    cabinet.press("STD")


def delete(cabinet, name):
    cabinet.menu("PLAYERS", "DELETE A PLAYER", name)
    cabinet.confirm()
    cabinet.leave()


def earlier_saves(cabinet, *labels):
    cabinet.menu("SERVICE", "EARLIER SAVES", *labels)


def test_a_deleted_player_comes_back_alone_with_all_that_was_theirs_after_a_power_cut():
    cabinet = household()
    cabinet.play_as("ANN")
    win(cabinet)
    ann = cabinet.saved.player
    delete(cabinet, "ANN")
    delete(cabinet, "BOB")
    win(cabinet)
    cabinet.power_cycle()
    earlier_saves(cabinet)
    assert cabinet.screen[1:3] == [">DELETED         BOB", " DELETED         ANN"]
    cabinet.choose("DELETED ANN", "BRING BACK ANN")
    assert cabinet.shows("ANN IS BACK")
    assert (cabinet.saved.roster, cabinet.bank) == ((ann,), 510)
    cabinet.leave()
    earlier_saves(cabinet)
    assert cabinet.screen[1:3] == [">DELETED         BOB", " DELETED         BOB"]


def test_a_whole_save_comes_back_and_the_one_in_play_is_kept_in_its_place():
    cabinet = household()
    before = cabinet.saved
    reset(cabinet)
    win(cabinet)
    since = cabinet.saved
    earlier_saves(cabinet, "RESET", "WHO IS IN IT")
    assert cabinet.read()[:2] == ["ANN             1194", "BOB              515"]
    cabinet.press("BACK")
    cabinet.choose("BRING IT ALL BACK")
    cabinet.confirm()
    assert cabinet.shows("THE SAVE IS BACK")
    assert replace(cabinet.saved, chance={}) == replace(before, chance={})
    assert loaded(cabinet.chip.aside[-1]) == since
    cabinet.press("DEAL")
    assert cabinet.shows("WHO IS PLAYING?")


def test_bringing_back_a_save_from_the_same_run_of_writes_is_a_fork():
    cabinet = household()
    delete(cabinet, "BOB")
    win(cabinet)
    left_behind = Ledger(cabinet.chip).snapshot
    earlier_saves(cabinet, "DELETED BOB", "BRING IT ALL BACK")
    cabinet.confirm()
    cabinet.press("DEAL", "DEAL")
    for _ in range(3):
        win(cabinet)
    assert not Ledger(cabinet.chip).snapshot.grew_from(left_behind)


def test_a_guest_who_cashed_out_comes_back_under_a_name(cabinet):
    win(cabinet)
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    cabinet.leave()
    cabinet.spell("A")
    earlier_saves(cabinet, "CASHED OUT GUEST", "BRING BACK GUEST")
    cabinet.spell("AL")
    assert banks(cabinet) == {"GUEST": 500, "AL": 510}
    assert len({one.id for one in cabinet.saved.everyone}) == 2


def test_a_returning_player_whose_name_and_id_are_taken_gets_new_ones():
    cabinet = Cabinet(saved=state(700, player("ANN", 20)))
    cabinet.chip.keep_aside(Reason.RESET, image_of(state(500, player("ANN", 900))))
    cabinet.press("DEAL")
    earlier_saves(cabinet, "RESET", "BRING BACK ANN")
    cabinet.spell("AN")
    assert banks(cabinet) == {"GUEST": 700, "ANN": 20, "AN": 900}
    assert len({one.id for one in cabinet.saved.everyone}) == 3


def test_a_full_roster_takes_nobody_back():
    cabinet = Cabinet(saved=state(500, *(player(f"P{at}", 9) for at in range(MOST_PLAYERS))))
    cabinet.chip.keep_aside(Reason.DELETED, image_of(state(500, player("ANN", 900))))
    cabinet.press("DEAL")
    earlier_saves(cabinet, "DELETED", "BRING BACK ANN")
    assert cabinet.shows("ROSTER IS FULL") and len(cabinet.saved.roster) == MOST_PLAYERS


def test_a_save_from_a_game_that_is_no_longer_offered_comes_back_at_one_that_is():
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.chip.keep_aside(Reason.BEFORE_UPGRADE, sample("v4-full-household"))
    earlier_saves(cabinet, "UPGRADED", "BRING IT ALL BACK")
    cabinet.confirm()
    assert (cabinet.saved.game, cabinet.saved.wrong_codes) == ("poker", 0)


def test_a_deleted_score_and_a_named_players_cash_out_are_kept_too():
    cabinet = household(scores=(HighScore(900, "EVE"),))
    before = [cabinet.saved]
    cabinet.menu("DELETE A SCORE", "EVE")
    cabinet.confirm()
    cabinet.leave()
    cabinet.play_as("ANN")
    before.append(cabinet.saved)
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    assert [*map(loaded, cabinet.chip.aside)] == before


def test_earlier_saves_needs_the_owners_code_and_waits_for_the_round_to_end():
    cabinet = household("cabinet.owner_code=1153")
    earlier_saves(cabinet)
    assert cabinet.shows("OWNER'S CODE?")
    cabinet.press(*map(Key, "1153"), "DEAL")
    assert cabinet.shows("NO EARLIER SAVES")
    cabinet.leave()
    cabinet.deal("TS 6H", "9C 7D")
    earlier_saves(cabinet)
    assert cabinet.shows("FINISH THIS ROUND")


@pytest.fixture
def crowded():
    """As many saves are kept as may be. The oldest is a household, and the rest are throwaways."""
    cabinet = household()
    reset(cabinet)
    for coins in range(1, MOST_KEPT):
        cabinet.chip.keep_aside(Reason.RESET, image_of(state(coins)))
    win(cabinet)
    return cabinet


def test_the_least_precious_save_makes_room_and_is_named_first(crowded):
    crowded.menu("SERVICE", "RESET")
    assert crowded.screen[:2] == ["AN OLD SAVE MUST GO ", "GUEST              1"]
    crowded.hold(Key.FIVE, 3)
    assert (crowded.shows("ERASE EVERYTHING?"), len(crowded.chip.aside)) == (True, MOST_KEPT)
    crowded.confirm()
    kept = [loaded(image) for image in crowded.chip.aside]
    assert (len(kept), len(kept[0].roster), state(1) in kept) == (MOST_KEPT, 2, False)


def test_nothing_is_pruned_until_the_erasing_has_been_saved(crowded):
    def refuse(image):
        raise OSError(errno.EIO, "Input/output error")

    crowded.menu("SERVICE", "RESET")
    crowded.press("OK")
    before, crowded.chip.replace = crowded.chip.aside, refuse
    crowded.confirm()
    assert (crowded.shows("CANNOT SAVE"), crowded.chip.aside) == (True, before)


def test_a_save_that_is_nobodys_last_copy_makes_room_unannounced():
    cabinet = household()
    cabinet.play_as("ANN")
    for _ in range(MOST_KEPT + 1):
        win(cabinet)
        cabinet.menu("CASH OUT")
        cabinet.confirm()
        cabinet.leave()
    assert len(cabinet.chip.aside) == MOST_KEPT


def test_a_guest_who_has_only_drilled_can_take_a_name_to_keep_it():
    cabinet = Cabinet(saved=state(500).with_player(progress={"PAIRS": 3}))
    cabinet.menu("PLAYERS", "GUEST TAKES A NAME")
    cabinet.spell("AL")
    assert (cabinet.saved.player.name, cabinet.saved.player.progress) == ("AL", {"PAIRS": 3})


def test_each_player_has_their_own_last_ten_rounds():
    cabinet = household()
    for name, rounds in (("ANN", 4), ("BOB", 11), ("ANN", 0)):
        cabinet.play_as(name)
        for _ in range(rounds):
            win(cabinet)
    cabinet.menu("LAST TEN ROUNDS")
    assert sum("BET 10" in row for row in cabinet.read()) == 4
    assert [len(one.last_rounds) for one in cabinet.saved.named_players] == [4, 10]


@pytest.mark.parametrize("image", [b"", b"\xff" * 999], ids=["missing", "blank"])
def test_any_cabinet_that_has_been_played_says_when_its_image_has_gone(cabinet, image):
    win(cabinet)
    cabinet.chip = Chip(image)
    cabinet.power_cycle()
    assert "THE SAVE WAS DAMAGED ALL OF IT IS LOST" in all_it_says(cabinet)


def test_earlier_saves_lists_the_newest_first_and_names_only_players_who_went():
    def lines():
        cabinet.leave()
        cabinet.menu("SERVICE", "EARLIER SAVES")
        return [tuple(item) for item in cabinet.frame.scene.items]

    cabinet = Cabinet(saved=HOUSEHOLD)
    cabinet.press("DEAL")
    cabinet.menu("PLAYERS", "DELETE A PLAYER", "BOB")
    cabinet.confirm()
    cabinet.leave()
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    cabinet.press("+", "OK")
    assert lines() == [("CASHED OUT", "GUEST"), ("DELETED", "BOB")]
    cabinet.leave()
    cabinet.menu("SERVICE", "RESET")
    cabinet.confirm()
    assert [label for label, _ in lines()] == ["RESET", "CASHED OUT", "DELETED"]
    assert all(in_full(value).endswith("ROUNDS") for _, value in lines())
