"""Players are more than their names, and a session keeps its money and its marks to itself."""

import json
from dataclasses import replace

import pytest

from appliance.model.challenge import Challenged
from appliance.model.party import Contestant, Party
from appliance.model.players import Options, Pace
from appliance.model.purse import Purse
from appliance.model.saved import HighScore, Saved
from appliance.model.sitting import Marks
from appliance.panel.frame import Mode
from appliance.panel.keys import Key
from tests.rig import Cabinet, saved_game
from tests.storage.states import player

DEE, EVE = player("DEE", 1200), player("EVE", 800)
DROWSY = "cabinet.attract_after=20", "cabinet.sleep_after=40"


def with_dee(*overrides, **rest):
    cabinet = Cabinet(*overrides, saved=Saved("blackjack", DEE, **{"roster": (EVE,), **rest}))
    cabinet.press("DEAL", "DEAL")
    return cabinet


def win(cabinet):
    cabinet.deal("TS TH", "9C TD")
    cabinet.press("STD")


def to_the_score(cabinet, marks=None):
    """A challenge whose twentieth round has just been played."""
    cabinet.stack("TS 9C TH TD")
    cabinet.menu("CHALLENGE")
    cabinet.press("GO", "STD")
    state = cabinet.daemon.state
    ending = state.saved.contest._replace(round=20, marks=marks or Marks(25))
    cabinet.daemon.state = replace(state, saved=replace(state.saved, contest=ending))
    cabinet.press("DEAL")


def names_on(lines):
    return [line.name for line in lines]


LEFT_HALF_DONE = {
    "a party": lambda cabinet: cabinet.menu("PARTY", "PEOPLE", "ROUNDS"),
    "a name": lambda cabinet: (cabinet.menu("PLAYERS", "NEW PLAYER"), cabinet.press("+", ">", "+")),
    "a table": lambda cabinet: (cabinet.menu("CHANGE TABLE"), cabinet.press("EDIT", "▼", "+")),
}


@pytest.mark.parametrize(("rest", "mode"), [(25, Mode.ATTRACT), (45, Mode.ASLEEP)])
@pytest.mark.parametrize("job", LEFT_HALF_DONE)
def test_waking_finds_a_menu_as_it_was_and_asks_who_is_playing_on_the_way_out(job, rest, mode):
    cabinet = with_dee(*DROWSY)
    LEFT_HALF_DONE[job](cabinet)
    before = cabinet.frame.scene
    for _ in range(2):
        cabinet.wait(rest)
        assert cabinet.frame.mode is mode
        cabinet.press(Key.HINT)
        assert cabinet.frame.scene == before
    for _ in cabinet.daemon.state.screens:
        cabinet.press("MENU")
    assert cabinet.shows("WHO IS PLAYING?")


def test_waking_keeps_the_bet_and_the_result():
    cabinet = with_dee()
    cabinet.bet_the_most()
    win(cabinet)
    cabinet.press("-", "-")
    before = cabinet.screen
    cabinet.wait(70)
    cabinet.press("DEAL", "DEAL")
    assert cabinet.screen == before


def test_a_guest_who_has_played_only_the_challenge_takes_a_name_and_the_line_follows(cabinet):
    to_the_score(cabinet)
    cabinet.close_the_report()
    cabinet.menu("PLAYERS", "GUEST TAKES A NAME")
    cabinet.spell("AB")
    assert names_on(cabinet.saved.challenges) == ["AB"]


def test_the_challenge_line_of_a_guest_who_has_cashed_out_stays_behind(cabinet):
    to_the_score(cabinet)
    cabinet.close_the_report()
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    win(cabinet)
    cabinet.menu("PLAYERS", "GUEST TAKES A NAME")
    cabinet.spell("AB")
    assert names_on(cabinet.saved.challenges) == ["GUEST"]


def test_a_guest_who_takes_a_name_is_seated_under_it():
    cabinet = with_dee(
        roster=(player(None, 0)._replace(purses={"bank": Purse(510, 1, 10, 20, 500)}),)
    )
    cabinet.menu("PLAYERS", "GUEST TAKES A NAME")
    cabinet.spell("AB")
    assert (cabinet.saved.player.name, cabinet.bank, cabinet.shows("AB 510")) == ("AB", 510, True)


def rename(cabinet, name):
    """With a letter more."""
    cabinet.menu("PLAYERS", "RENAME A PLAYER", name)
    cabinet.press(*[">"] * len(name), "+", "OK", "DEAL")


def test_a_rename_moves_its_players_scores_and_nobody_elses():
    scores = (HighScore(900, "EVE", EVE.id), HighScore(800, "EVE"))  # the second is a guest's
    cabinet = with_dee(scores=scores, challenges=(Challenged("EVE", "poker", 1.0, 20, EVE.id),))
    rename(cabinet, "EVE")
    assert names_on(cabinet.saved.scores + cabinet.saved.challenges) == ["EVEA", "EVE", "EVEA"]


def test_a_new_player_with_a_deleted_ones_name_gets_nothing_of_theirs():
    cabinet = with_dee(scores=(HighScore(900, "EVE", EVE.id),))
    cabinet.play_as("EVE")
    win(cabinet)
    cabinet.menu("PLAYERS", "DELETE A PLAYER", "EVE")
    cabinet.confirm()
    cabinet.choose("NEW PLAYER")
    cabinet.spell("EVE")
    rename(cabinet, "EVE")
    assert (cabinet.saved.player.name, names_on(cabinet.saved.scores)) == ("EVEA", ["EVE"])
    assert cabinet.saved.player.last_rounds == ()


def test_nobody_can_be_called_guest():
    cabinet = with_dee()
    cabinet.menu("PLAYERS", "NEW PLAYER")
    with pytest.raises(KeyError):  # there is no OK to press
        cabinet.spell("GUEST")
    assert cabinet.shows("THAT NAME IS TAKEN")


def test_an_accent_is_one_more_press_and_the_name_is_shown_and_kept():
    cabinet = with_dee()
    cabinet.menu("PLAYERS", "NEW PLAYER")
    cabinet.press(*["+"] * 5, "HINT", ">", "+", "HINT", "+", "OK")
    cabinet.power_cycle()
    assert names_on(cabinet.saved.named_players) == ["DEE", "EVE", "ÉB"]
    assert cabinet.shows("ÉB 500") and ">ÉB 500" in cabinet.frame.lines


def test_holding_a_key_in_the_speller_raises_no_alarm_until_no_finger_would():
    cabinet = with_dee("cabinet.attract_after=0")
    cabinet.menu("PLAYERS", "NEW PLAYER")
    cabinet.bench.switch(Key.TWO, True)
    cabinet.wait(20)
    assert cabinet.frame.notes == ()
    cabinet.wait(41)
    assert cabinet.frame.notes == ("Key 2 is stuck",)


def test_a_place_on_the_board_is_saved_before_it_is_shown(cabinet):
    to_the_score(cabinet)
    assert cabinet.shows("#1 ON THE BOARD") and len(cabinet.saved.challenges) == 1
    cabinet.power_cycle()
    cabinet.menu("ABANDON")
    cabinet.confirm()
    assert len(cabinet.saved.challenges) == 1


def test_a_challenge_with_an_unmarked_play_does_not_reach_the_board(cabinet):
    to_the_score(cabinet, Marks(25, unmarked=1))
    assert (cabinet.shows("NOT ON THE BOARD"), cabinet.saved.challenges) == (True, ())


def test_only_the_guest_signs_the_guests_score():
    cabinet = Cabinet(saved=saved_game(scores=(HighScore(900, player=0),), roster=(DEE,)))
    cabinet.choose("DEE")
    assert cabinet.shows("DEE 1200")
    cabinet.play_as("GUEST")
    assert cabinet.shows("INITIALS")


def test_a_change_of_player_starts_another_sitting():
    cabinet = with_dee()
    win(cabinet)
    cabinet.play_as("EVE")
    assert cabinet.saved.sitting.rounds == 0


def test_past_rounds_keep_their_house_edge_when_the_rules_change(cabinet, command, tmp_path):
    cabinet.bet_the_most()
    win(cabinet)
    cabinet.configure("blackjack.blackjack_pays=1:1")
    cabinet.power_cycle()
    cabinet.menu("THIS SITTING")
    assert cabinet.shows("HOUSE EDGE -1.7")
    (tmp_path / "image").write_bytes(cabinet.chip.image)
    flags = ["--json", "--eeprom", tmp_path / "image", "--set=blackjack.blackjack_pays=1:1"]
    assert json.loads(command("status", *flags).out)["sitting"]["edge"] == -1.7


def test_status_and_the_panel_agree_on_the_last_rounds(cabinet, command, tmp_path):
    win(cabinet)
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    (tmp_path / "image").write_bytes(cabinet.chip.image)
    said = command("status", "--json", "--eeprom", tmp_path / "image")
    assert (json.loads(said.out)["recall"], cabinet.saved.player.last_rounds) == ([], ())


def test_options_changed_in_a_party_are_the_partys():
    cabinet = with_dee()
    cabinet.menu("PARTY", "START THE PARTY")
    cabinet.menu("OPTIONS", "PACE")
    assert (cabinet.saved.contest.options.pace, cabinet.saved.player.options) == (
        Pace.SLOW,
        Options(),
    )


def won_party(*overrides):
    people = tuple(Contestant(name, Purse().restart(ord(name)), played=3) for name in "AB")
    rules = Cabinet().daemon.state.rules
    party = Party("blackjack", rules, 3, people, 10, 3, interrupted="poker")
    return Cabinet(*overrides, saved=saved_game(contest=party))


def test_a_game_that_has_been_withdrawn_has_no_rematch():
    assert won_party("cabinet.games=poker").lit == {"END", "MENU"}


def test_a_rematch_remembers_the_game_that_the_party_interrupted():
    cabinet = won_party()
    cabinet.press(Key.ONE)
    cabinet.menu("ABANDON")
    cabinet.confirm()
    assert cabinet.saved.game == "poker"


def test_party_chips_grow_with_the_tables_smallest_bet():
    cabinet = with_dee("blackjack.min_bet=100")
    cabinet.menu("PARTY", "START THE PARTY")
    assert [one.chips.balance for one in cabinet.saved.contest.people] == [5000, 5000]


@pytest.mark.parametrize(
    ("path", "keys"), [(["THE CHART"], ["MENU"] * 3), (["GAMES"], ["DEAL"])], ids=["chart", "game"]
)
def test_however_a_woken_page_is_left_the_cabinet_asks_who_is_playing(path, keys):
    cabinet = with_dee(*DROWSY)
    cabinet.menu(*path)
    cabinet.wait(45)
    cabinet.press("DEAL", *keys)
    assert cabinet.shows("WHO IS PLAYING?")


def test_the_cabinet_asks_who_is_playing_after_a_contest_that_outlasted_a_power_cut():
    cabinet = with_dee()
    cabinet.menu("PARTY", "START THE PARTY")
    cabinet.power_cycle()
    cabinet.menu("ABANDON")
    cabinet.confirm()
    assert cabinet.shows("WHO IS PLAYING?")


def test_a_withdrawn_game_cannot_be_started_again_by_another_way(cabinet):
    cabinet.deal("TS TH", "9C 8D")
    cabinet.configure("cabinet.games=poker")
    cabinet.power_cycle()
    cabinet.press("STD")
    for menu, closed in (("GAMES", "CHALLENGE"), ("LEARN", "COUNTING COURSE")):
        cabinet.menu(menu)
        assert closed not in [item.label for item in cabinet.frame.scene.items]
        cabinet.leave()


def test_the_next_guest_is_not_in_the_last_ones_training():
    cabinet = Cabinet(saved=saved_game(options=Options(pace=Pace.FAST, show_count=True)))
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    assert cabinet.saved.player.options == Options(pace=Pace.FAST)
