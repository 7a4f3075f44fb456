"""Training, with a coach that is quick, slow and very slow."""

import pytest

from appliance.games.blackjack.coach.decision import Decision
from appliance.model.players import LAST_ROUNDS_KEPT, Options
from appliance.model.purse import Purse
from appliance.model.question import Training
from appliance.panel.keys import Key
from appliance.table.training import MOST_REVIEWS
from tests.rig import Cabinet, saved_game

SPEEDS = pytest.mark.parametrize("seconds", [0, 6, 60])
HIT_11 = ["11 AGAINST 9", "YOU CHOSE HIT", "BETTER DOUBLE", "▼ 1/5 DEAL:OK"]


def training(seconds=0, game="blackjack", coins=500):
    saved = saved_game(game, Purse().restart(coins), options=Options(training=Training.BASIC))
    cabinet = Cabinet("cabinet.attract_after=0", saved=saved)
    cabinet.thinking_time = seconds
    return cabinet


def words(cabinet):
    return [" ".join(row.split()) for row in cabinet.screen]


def hit_eleven(cabinet):
    """A mistake that ends the round, and wins."""
    cabinet.deal("5S 6H", "9C TD", "KS")
    cabinet.press("HIT")


def test_training_is_switched_on_at_the_panel(cabinet):
    cabinet.menu("OPTIONS", "TRAINING")
    assert cabinet.shows("TRAINING      BASIC")
    cabinet.press("MENU", "MENU")
    hit_eleven(cabinet)
    assert (words(cabinet), cabinet.lit) == (HIT_11, {"▼", "DEAL", "MENU"})
    cabinet.press("▼")
    assert words(cabinet)[:2] == ["11 AGAINST 9", "COSTS 0.73 COINS"]
    cabinet.press("DEAL")
    assert cabinet.shows("WON 10")


@SPEEDS
def test_a_lesson_names_its_own_hand_and_none_of_the_next_hands_keys_is_live(seconds):
    cabinet = training(seconds)
    cabinet.deal("TS KH", "AC 7D", "3S")
    cabinet.press("NO", "SPL")
    cabinet.wait(2 * seconds)
    assert words(cabinet)[:3] == ["T,T AGAINST ACE", "YOU CHOSE SPLIT", "BETTER STAND"]
    assert cabinet.lit == {"▼", "DEAL", "MENU"}
    cabinet.press("OK")
    assert cabinet.shows("1/2 T♠ 3♠")


@pytest.mark.parametrize("seconds", [6, 60])
def test_a_late_lesson_waits_for_the_next_round_to_end(seconds):
    cabinet = training(seconds)
    hit_eleven(cabinet)
    cabinet.deal("TS TH", "9C TD")
    hand = cabinet.frame.scene
    cabinet.wait(seconds)
    assert (cabinet.frame.scene, cabinet.report.mistakes) == (hand, 1)
    cabinet.press("STD")
    assert words(cabinet) == HIT_11


@SPEEDS
def test_the_next_player_gets_neither_the_lesson_nor_the_mistake(seconds):
    cabinet = training(seconds)
    hit_eleven(cabinet)
    cabinet.menu("CASH OUT")
    cabinet.wait(seconds)
    cabinet.confirm()
    cabinet.press("OK", "+", "OK")
    cabinet.wait(seconds)
    assert (cabinet.shows("SET BET"), cabinet.saved.player.reports) == (True, {})


@SPEEDS
@pytest.mark.parametrize("cuts", [1, 3])
def test_a_power_cut_loses_no_lesson_and_counts_none_twice(seconds, cuts):
    cabinet = training(seconds)
    hit_eleven(cabinet)
    for _ in range(cuts):
        cabinet.power_cycle()
        cabinet.wait(seconds + 0.1)
    assert (words(cabinet), cabinet.report[:2]) == (HIT_11, (1, 1))
    cabinet.press("OK")
    cabinet.power_cycle()
    assert cabinet.shows("LAST +10")


def test_a_lesson_that_comes_up_just_before_a_press_is_not_dismissed_unread():
    cabinet = training(6)
    cabinet.configure("cabinet.delay_scale=0.01")
    cabinet.power_cycle()
    cabinet.deal("5S 6H", "9C TD", "KS")
    cabinet.settle()
    cabinet.touch(Key.DEAL, after=6.2)
    cabinet.press("HIT")
    cabinet.wait(7)
    assert words(cabinet) == HIT_11


def test_a_hint_does_not_wait_behind_the_marking():
    cabinet = training(6)
    cabinet.deal("2S 2H", "9C TD", "2C 2D 3S")
    cabinet.press("HIT", "HIT", "HIT", "HINT")
    cabinet.wait(12)
    assert cabinet.shows("HINT: HIT")


@SPEEDS
def test_a_poker_lesson_shows_the_hand_as_dealt(seconds):
    cabinet = training(seconds, "poker")
    cabinet.stack("KD AH TD 8H 2H")
    cabinet.press("DEAL", "MAX", "DEAL", Key.TWO, "DEAL")
    cabinet.wait(seconds)
    assert words(cabinet)[:3] == ["DEALT K♦ A♥ T♦ 8♥ 2♥", "YOU CHOSE HOLD A♥", "BETTER HOLD K♦A♥"]
    assert {"COSTS     0.11 COINS", "Hold K♦A♥. That"} <= set(cabinet.read())


def test_each_game_has_its_own_report_in_its_own_unit():
    cabinet = training()
    hit_eleven(cabinet)
    cabinet.menu("GAMES", "HUNDRED-POINT")
    cabinet.press("OK")
    cabinet.stack("2S 6C 3H TD KS")
    cabinet.press("DEAL", "STD")
    assert "Costs, this time 1.24 POINTS" in cabinet.frame.lines
    cabinet.menu("YOUR BOOK", "TRAINING")
    assert cabinet.read() == [
        "BLACKJACK         0%",
        "MISTAKES         1/1",
        "COSTING   0.73 COINS",
        "HUNDRED-POINT     0%",
        "MISTAKES         1/1",
        "COSTING  1.24 POINTS",
    ]


def test_going_broke_says_so_and_keeps_what_was_learnt():
    cabinet = training(coins=10)
    cabinet.deal("5S 6H", "9C TD")
    cabinet.press("STD", "OK")
    assert words(cabinet)[2:] == ["OUT OF COINS", "DEAL: NEW 500 COINS"]
    cabinet.press("DEAL")
    assert (cabinet.bank, cabinet.report.mistakes) == (500, 1)


def test_plays_that_the_coach_has_no_room_for_or_fails_on_are_counted_as_unmarked(monkeypatch):
    cabinet = training(60)
    for _ in range(MOST_REVIEWS + 2):
        cabinet.deal("TS TH", "9C TD")
        cabinet.press("STD")
    assert (len(cabinet.saved.player.reviews), cabinet.report.unmarked) == (MOST_REVIEWS, 2)
    monkeypatch.setattr(Decision, "answer", lambda self: 1 / 0)
    cabinet.thinking_time = 0
    cabinet.power_cycle()
    cabinet.wait(1)
    cabinet.menu("YOUR BOOK", "TRAINING")
    assert f"NOT MARKED        {MOST_REVIEWS + 2}" in cabinet.read()


def test_lessons_that_have_been_read_make_room():
    cabinet = training()
    for _ in range(15):
        hit_eleven(cabinet)
        cabinet.press("OK")
    assert len(cabinet.saved.player.reviews) == LAST_ROUNDS_KEPT + 1


def test_a_lesson_gives_the_same_cost_as_the_hint():
    cabinet = training()
    cabinet.deal("2S 3H", "6C TD", "KS 2D")
    cabinet.press("HIT", "HINT", "HINT")
    cost = cabinet.screen[2].split()[1]
    cabinet.press("HIT")
    assert f"Costs, this time {cost} COINS" in cabinet.frame.lines
