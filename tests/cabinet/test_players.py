from dataclasses import replace

import pytest

from appliance.model.players import MOST_PLAYERS, Options
from appliance.model.question import Training
from appliance.model.saved import Challenged, HighScore
from appliance.panel.keys import Key
from tests.rig import Cabinet, saved_game
from tests.storage.states import loaded, player, put, sample

ANN = player("ANN", 0).id


def household(*overrides, **rest):
    """The guest is at the table, and has said so."""
    saved = saved_game(roster=(player("BOB", 515), player("ANN", 1194)), **rest)
    cabinet = Cabinet(*overrides, saved=saved)
    cabinet.press("DEAL")
    return cabinet


def banks(cabinet):
    return {one.title: one.bank.balance for one in (cabinet.saved.player, *cabinet.saved.roster)}


def test_a_cabinet_with_no_named_players_never_asks_who_is_playing():
    cabinet = Cabinet("cabinet.attract_after=1", "cabinet.sleep_after=5")
    welcome = cabinet.screen
    for seconds in (2, 6):
        cabinet.wait(seconds)
        cabinet.press(Key.ONE)
        assert cabinet.screen == welcome


def test_named_players_are_asked_who_is_playing_at_power_on_and_waking_but_not_in_a_round():
    cabinet = household("cabinet.attract_after=1", "cabinet.sleep_after=5")
    cabinet.play_as("ANN")
    for rest in (cabinet.power_cycle, lambda: cabinet.wait(2), lambda: cabinet.wait(6)):
        rest()
        cabinet.press(
            *[Key.FIVE] * (not cabinet.shows("WHO IS") or cabinet.frame.mode.name != "AWAKE")
        )
        assert cabinet.screen[:3] == [
            "WHO IS PLAYING?     ",
            ">ANN            1194",
            " BOB             515",
        ]
        cabinet.press("DEAL")
    cabinet.deal("TS 6H", "9C 7D")
    cabinet.wait(6)
    cabinet.press(Key.ONE)
    cabinet.power_cycle()
    assert cabinet.screen[1:3] == ["YOU T♠ 6♥         16", "BET 10      ANN 1184"]


def test_two_people_swap_in_three_presses_and_each_keeps_what_is_theirs():
    cabinet = household()
    cabinet.play_as("ANN")
    cabinet.menu("OPTIONS", "TRAINING")
    cabinet.leave()
    cabinet.press("+")
    cabinet.deal("TS 6H", "6C TD", "KS")
    cabinet.press("HIT", "OK")
    ann = cabinet.saved.player
    cabinet.play_as("BOB")
    assert (cabinet.screen[3][:6], cabinet.saved.player.options) == ("BET 10", Options())
    cabinet.deal("AS KH", "9C 7D")
    cabinet.press("MENU", "DEAL", "DEAL")
    assert cabinet.saved.player == ann._replace(reviews=())
    assert (cabinet.screen[3][:6], cabinet.report.mistakes) == ("BET 20", 1)
    assert banks(cabinet) == {"ANN": 1174, "BOB": 530, "GUEST": 500}
    cabinet.menu("LAST TEN ROUNDS")
    assert [row for row in cabinet.read() if "BET" in row] == ["1. BET 20    LOST 20"]


def test_a_slow_coachs_mark_goes_to_whoever_made_the_play():
    cabinet = household(options=Options(training=Training.BASIC))
    cabinet.thinking_time = 6
    cabinet.deal("TS 6H", "6C TD", "KS")
    cabinet.press("HIT")
    cabinet.play_as("ANN")
    assert cabinet.shows("WORKING IT OUT")
    cabinet.wait(6)
    assert (cabinet.saved.player.name, cabinet.report.plays) == ("ANN", 0)
    assert cabinet.saved.roster[-1].reports["blackjack"].mistakes == 1


def test_a_new_player_starts_afresh_and_the_guest_is_kept(cabinet):
    cabinet.deal("AS KH", "9C 7D")
    cabinet.menu("PLAYERS", "NEW PLAYER")
    cabinet.spell("A B")
    assert (banks(cabinet), cabinet.shows("A B 500")) == ({"A B": 500, "GUEST": 515}, True)


def test_a_format_1_player_is_the_guest_and_can_take_a_name_and_keep_everything():
    cabinet = Cabinet(image=sample("v1-split-hand"))
    assert loaded(sample("v1-split-hand")).player.name is None
    cabinet.press("STD")
    guest, rounds = cabinet.saved.player, len(cabinet.saved.player.last_rounds)
    cabinet.menu("PLAYERS", "GUEST TAKES A NAME")
    cabinet.spell("BEA")
    assert cabinet.saved.player == guest._replace(name="BEA")
    assert len(cabinet.saved.player.last_rounds) == rounds > 0
    cabinet.play_as("GUEST")
    assert (cabinet.bank, cabinet.saved.player.last_rounds) == (500, ())


def test_a_name_that_is_taken_is_refused():
    cabinet = Cabinet(saved=saved_game(roster=(player("A", 600),)))
    cabinet.choose("NEW PLAYER")
    cabinet.press("+")
    assert (cabinet.shows("THAT NAME IS TAKEN"), {"OK", "DEAL"} & cabinet.lit) == (True, set())


def test_renaming_keeps_the_bank_and_the_scores():
    cabinet = household(scores=(HighScore(900, "ANN", ANN),))
    cabinet.menu("PLAYERS", "RENAME A PLAYER", "ANN")
    cabinet.press(">", ">", ">", "+", "OK")
    assert (banks(cabinet)["ANNA"], cabinet.saved.scores) == (1194, ((900, "ANNA", ANN),))


@pytest.mark.parametrize("at_the_table", ["ANN", "BOB"])
def test_deleting_takes_the_code_and_a_hold_and_touches_nobody_else(at_the_table):
    cabinet = household("cabinet.owner_code=1111")
    cabinet.play_as(at_the_table)
    cabinet.menu("PLAYERS", "DELETE A PLAYER")
    cabinet.press(*[Key.ONE] * 4, "DEAL")
    cabinet.choose("ANN")
    cabinet.press("YES")
    assert (cabinet.shows("BANK OF 1194 GOES"), "ANN" in banks(cabinet)) == (True, True)
    cabinet.confirm()
    assert banks(cabinet) == {"BOB": 515, "GUEST": 500}


def test_a_full_roster_says_so():
    cabinet = Cabinet(
        saved=saved_game(roster=tuple(player(f"P{n}", 600) for n in range(MOST_PLAYERS)))
    )
    cabinet.choose("NEW PLAYER")
    assert cabinet.shows("THE ROSTER IS FULL")


def test_one_score_can_be_deleted_from_either_board():
    scores, line = (HighScore(900, "ANN"), HighScore(800, "RUD")), Challenged("BOB", "poker", 1, 20)
    cabinet = household("cabinet.owner_code=1111", scores=scores, challenges=(line,))
    for name, left in (("RUD", (line,)), ("BOB", ())):
        cabinet.menu("DELETE A SCORE")
        cabinet.press(*[Key.ONE] * 4, "DEAL")
        cabinet.choose(name)
        cabinet.confirm()
        cabinet.leave()
        assert (cabinet.saved.scores, cabinet.saved.challenges) == (scores[:1], left)


def test_a_named_player_signs_nothing_and_keeps_what_was_learnt_when_broke_or_cashing_out():
    ann = player("ANN", 10)._replace(options=Options(training=Training.BASIC))
    cabinet = Cabinet(saved=replace(saved_game(), player=ann))
    cabinet.press("DEAL")
    cabinet.deal("TS 6H", "6C TD", "KS")
    cabinet.press("HIT", "OK", "DEAL")
    cabinet.deal("AS KH", "9C 7D")
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    assert cabinet.saved.scores == ((515, "ANN", ANN),)
    assert (cabinet.report.mistakes, cabinet.bank) == (1, 500)
    cabinet.press("OK")
    assert [row.strip() for row in cabinet.screen[1:3]] == ["HIGH SCORE #1", "ANN 515"]


def test_a_long_name_takes_a_turn_and_is_never_cut():
    cabinet = Cabinet(saved=replace(saved_game(), player=player("GRANDMAS", 12_000)))
    cabinet.press("DEAL")
    cabinet.deal("AS KH", "9C 7D")
    turns = [screen[2] for screen in cabinet.watch(2.1)]
    assert turns == ["WON 15         12015", "      GRANDMAS 12015"]


def test_the_title_greets_on_the_welcome_after_a_power_cut_and_in_attract_mode():
    cabinet = Cabinet("cabinet.title=Dad\u2019s #1 Casino # a gift")
    assert (cabinet.screen[1].strip(), cabinet.frame.lines[0]) == ("Dad's #1 Casino",) * 2
    cabinet.deal("AS KH", "9C 7D")
    cabinet.power_cycle()
    for seconds in (2, 58.5):
        cabinet.wait(seconds)
        assert cabinet.shows("Dad's #1 Casino")
    assert cabinet.shows("PRESS ANY KEY")


def test_a_cut_anywhere_in_a_change_of_player_leaves_everyone_their_own_bank():
    cabinet, batches = household(), []
    image, write, expected = cabinet.chip.read(), cabinet.chip.write, banks(cabinet)
    cabinet.chip.write = lambda blocks: (batches.append(blocks), write(blocks))
    cabinet.play_as("ANN")
    seated = set()
    for index, block in (item for batch in batches for item in batch.items()):
        for length in (*range(0, 700, 9), len(block)):
            saved = loaded(put(image, index, block[:length]))
            assert {
                one.title: one.bank.balance for one in (saved.player, *saved.roster)
            } == expected
            assert len(saved.roster) == 2
            seated.add(saved.player.title)
        image = put(image, index, block)
    assert seated == {"GUEST", "ANN"}
