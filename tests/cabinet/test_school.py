"""Drills, weak hands, the chart and the guided round, at the panel."""

import pytest

from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.wording import MOVES
from appliance.games.blackjack.school.drills import SUBJECT
from appliance.model.book import RecordBook
from appliance.model.misses import Miss
from appliance.model.syllabus import Syllabus
from appliance.panel.keys import SOFT_KEYS
from appliance.panel.words import in_full
from tests.rig import Cabinet, saved_game


def exercise(cabinet):
    """The one that is being asked."""
    asking = cabinet.daemon.state.screens[-1].screen
    return asking.args[0]


def answer(cabinet, rightly=True):
    right = [MOVES[move].key for move in exercise(cabinet).right]
    wrong = [key for key in SOFT_KEYS if key in cabinet.frame.live and key not in right]
    cabinet.press((right if rightly else wrong)[0])
    assert cabinet.screen[0].startswith("RIGHT" if rightly else "WRONG")
    cabinet.press("DEAL")


@pytest.mark.parametrize("drill", ["HARD TOTALS", "SOFT TOTALS", "PAIRS"])
def test_a_drill_is_twenty_hands_that_touch_no_money_and_brings_a_miss_back(drill):
    cabinet = Cabinet("cabinet.delay_scale=1")
    before, asked = cabinet.saved, []
    cabinet.drill(drill)
    first = exercise(cabinet)
    for number in range(20):
        assert f" {number + 1}/20" in cabinet.screen[2]
        asked.append(exercise(cabinet).hand)
        cabinet.wait(1)
        answer(cabinet, rightly=asked[-1] != asked[0])
    assert asked.count(asked[0]) == 6 and len(set(asked)) == 15
    cabinet.wait(0.5)
    rows = cabinet.read()
    assert rows[:4] == [
        "SCORE          14/20",
        "PACE      1.1 s EACH",
        f"WEAK:{in_full(first.topic):>15}",
        "18 of 20 is a pass.",
    ]
    assert (
        cabinet.saved.with_player(misses=(), progress={}, book=RecordBook()).player == before.player
    )
    assert (cabinet.saved.player.last_rounds, cabinet.saved.sitting) == ((), before.sitting)
    cabinet.power_cycle()
    cabinet.drill(drill)
    assert exercise(cabinet).hand not in asked


def test_a_mistake_in_real_play_with_training_off_is_drilled_until_it_is_mended(cabinet):
    cabinet.menu("DRILLS", "MY MISSES")
    assert cabinet.shows("NOTHING TO DRILL")
    cabinet.leave()
    cabinet.deal("AS 7H", "9C TD")
    cabinet.press("STD")
    cabinet.menu("THE CHART")
    cabinet.press(*["▼"] * 8)
    assert [screen[2] for screen in cabinet.watch(2.1)] == [
        "SOFT 18   SddddSS*HH",
        "SOFT 18   SddddSSHHH",
    ]
    assert "SOFT 18: S Ds Ds Ds Ds S S H* H H" in cabinet.frame.lines
    cabinet.leave()
    cabinet.drill("MY MISSES")
    cabinet.press("HIT")
    assert cabinet.screen[:2] == ["RIGHT    SOFT 18 v 9", "Hit. Per 100 bet,   "]
    assert "hitting loses 10 and standing 18" in " ".join(cabinet.frame.lines)
    cabinet.press("DEAL")
    answer(cabinet)
    answer(cabinet)
    assert (cabinet.shows("NO WEAK SPOTS"), cabinet.saved.player.misses) == (True, ())


def test_drills_follow_the_table_and_the_keys_answer_while_the_coach_prepares():
    cabinet = Cabinet(saved=saved_game().with_player(misses=(Miss("blackjack", "hard 11 10"),)))
    cabinet.sit_at("EUROPE")
    cabinet.thinking_time = 5
    cabinet.menu("DRILLS", "MY MISSES")
    assert (cabinet.shows("WORKING IT OUT"), "BACK" in cabinet.lit) == (True, True)
    cabinet.wait(5)
    cabinet.press("GO", "DBL")
    assert cabinet.screen[0] == "WRONG         11 v T"


def test_a_whole_drill_with_two_wrong_is_a_pass_and_a_stopped_one_shows_its_score(cabinet):
    cabinet.drill("PAIRS")
    answer(cabinet)
    cabinet.press("MENU")
    assert (
        cabinet.screen[0] == "SCORE            1/1"
        and "PAIRS" not in cabinet.saved.player.book.best
    )
    cabinet.press("MENU", "DEAL", "GO")
    for number in range(20):
        answer(cabinet, rightly=number < 18)
    assert cabinet.screen[0] == "PASSED         18/20" and "PAIRS" in cabinet.saved.player.book.best


def test_my_misses_counts_the_questions_that_it_will_really_ask():
    cabinet = Cabinet(saved=saved_game().with_player(misses=(Miss("blackjack", "hard 11 10"),)))
    cabinet.drill("MY MISSES")
    counters = []
    for rightly in (True, False, True, True, True):
        counters.append(cabinet.screen[2].split()[1])
        answer(cabinet, rightly)
    assert counters == ["1/3", "2/3", "3/5", "4/5", "5/5"] and cabinet.shows("SCORE 4/5")


def test_weak_hands_that_differ_have_different_names():
    keys = ("hard 16 10", "hard 16 10 6T HSDR", "hard 16 10 6T HSD", "hard 16 10 457 HS")
    exercises = SUBJECT.prepare(Rules(), Syllabus(), "MY MISSES", keys).exercises
    names = [in_full(exercises[key].name) for key in keys]
    assert names == ["16 v T", "T+6 v T", "T+6 v T NO SUR", "7+5+4 v T"]


def test_the_verdict_does_not_wait_for_the_coachs_reason(cabinet):
    cabinet.drill("PAIRS")
    cabinet.thinking_time = 5
    cabinet.press(MOVES[exercise(cabinet).right[0]].key)
    assert cabinet.screen[0].startswith("RIGHT") and not cabinet.screen[1].strip()
    cabinet.wait(5)
    assert "Per 100 bet" in " ".join(cabinet.frame.lines)


def test_a_lesson_pictures_the_cards_that_were_dealt(cabinet):
    cabinet.menu("OPTIONS", "TRAINING")
    cabinet.leave()
    cabinet.deal("KD 6C", "QH 9D")
    cabinet.press("STD")
    pictured = [[card.face for card in holding.cards] for holding in cabinet.frame.scene.cards]
    assert pictured == [["Q♥", None], ["K♦", "6♣"]]


def test_a_poker_mistake_comes_back_as_a_close_call_and_is_starred_on_the_list():
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.stack("4C 4D 5H 6S 7C")
    cabinet.press("DEAL", "DEAL", *SOFT_KEYS[1:], "DEAL")
    cabinet.menu("THE CHART")
    assert [row for row in cabinet.read() if row.startswith("*")] == ["* Pair: 2-4, 5-T"]
    cabinet.leave()
    cabinet.drill("MY MISSES")
    cabinet.press(
        *(key for at, key in enumerate(SOFT_KEYS) if cabinet.screen[2][4 * at] == "4"), "DEAL"
    )
    assert cabinet.screen[1:3] == ["Hold 4♣4♦. That     ", "averages 0.82 a     "]
    assert (cabinet.screen[0][:5], cabinet.saved.player.misses[0].run) == ("RIGHT", 1)


def missed(cabinet, cards, dealer, then, *moves):
    """Makes the moves under BASIC, and gives the last lesson's better play."""
    cabinet.menu("OPTIONS", "TRAINING")
    cabinet.leave()
    cabinet.deal(cards, dealer, then)
    cabinet.press(*moves)
    (better,) = (line for line in cabinet.frame.lines if line.startswith("Better"))
    cabinet.press("DEAL")
    cabinet.drill("MY MISSES")
    return better


@pytest.mark.parametrize(
    ("deal", "moves", "better", "keys"),
    [
        (("4S 5H", "9C TD", "2D"), ("HIT", "STD"), "HIT", {"HIT", "STD"}),
        (("8S 8H", "TC 7D", "6D 9D"), ("SPL", "STD"), "HIT", {"HIT", "STD", "DBL"}),
        (("TS 9H", "AC 7D", ""), ("YES",), "NO", {"YES", "NO"}),
    ],
)
def test_a_miss_comes_back_with_the_same_moves_available(cabinet, deal, moves, better, keys):
    assert missed(cabinet, *deal, *moves).startswith(f"Better {better}")
    assert cabinet.lit == {*keys, "MENU"}
    cabinet.press(better)
    assert cabinet.screen[0].startswith("RIGHT")


def test_a_weak_hand_belongs_to_the_table_where_it_was_met(cabinet):
    missed(cabinet, "5S 6H", "TC 9D", "", "STD")
    cabinet.leave()
    cabinet.sit_at("EUROPE")
    cabinet.menu("DRILLS", "MY MISSES")
    assert cabinet.shows("NOTHING TO DRILL") and len(cabinet.saved.player.misses) == 1


def test_a_hint_says_so_where_the_chart_is_right_too(cabinet):
    cabinet.deal("4S 5H", "TC 9D", "7D")
    cabinet.press("HIT", "HINT")
    assert {"HINT: STAND, KEY 2", "The chart's HIT is right too"} <= set(cabinet.frame.lines)


@pytest.mark.parametrize(
    ("game", "result"),
    [
        ("blackjack", "WON 10 CHIPS 510"),
        ("ten-point", "WON 1 CHIPS 11"),
        ("hundred-point", "WON 10 CHIPS 110"),
    ],
)
def test_the_first_round_is_for_the_games_own_stakes_and_ends_at_the_table(game, result):
    cabinet = Cabinet(f"cabinet.games={game}")
    before = cabinet.saved
    cabinet.menu("A FIRST ROUND")
    cabinet.press("DEAL", "DEAL", "DEAL")
    assert cabinet.lit == {"HIT", "MENU"}
    cabinet.press("HIT", "DEAL", "STD")
    assert cabinet.shows("K♣ BUST") and cabinet.shows(result)
    cabinet.press("DEAL", "DEAL", "DEAL")
    assert cabinet.shows("PRESS DEAL") and not cabinet.daemon.state.screens
    assert cabinet.saved == before
