"""Drills, weak hands, the chart and the guided round, at the panel."""

import pytest

from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.wording import MOVES
from appliance.games.blackjack.school.drills import SUBJECT
from appliance.games.catalogue import GAMES
from appliance.games.poker import school as poker
from appliance.model.book import RecordBook
from appliance.model.misses import Miss
from appliance.panel.keys import SOFT_KEYS
from appliance.panel.words import in_full
from tests.rig import Cabinet, saved_game
from tests.sweeps import sweep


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
    assert rows == [
        "SCORE          14/20",
        "PACE      1.1 s EACH",
        f"WEAK:{in_full(first.topic):>15}",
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
    assert cabinet.screen[:2] == ["RIGHT    SOFT 18 v 9", "HIT. A 9 busts 23%  "]
    assert "One card cannot bust a soft hand" in " ".join(cabinet.frame.lines)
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


@sweep
@pytest.mark.parametrize("game", ["blackjack", "poker"])
def test_every_exercise_has_a_reason(game):
    if game == "poker":
        tables = [GAMES[game].tables[name].rules for name in ("double-double-bonus", "deuces-wild")]
        materials = [poker._prepare(rules, poker.CLOSE_CALLS, ()) for rules in tables]
    else:
        drills = ("HARD TOTALS", "SOFT TOTALS", "PAIRS", "TRUE COUNT", "INDEX PLAYS")
        materials = [SUBJECT.prepare(Rules(), drill, ()) for drill in drills]
        materials += [
            SUBJECT.prepare(GAMES[game].tables["reno"].rules, drill, ()) for drill in drills[:3]
        ]
    for material in materials:
        assert len(material.course) >= 60
        for one in material.exercises.values():
            assert one.reason.count(" ") > 2, one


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
    assert cabinet.screen[1:3] == ["Hold 4♣4♦ for three ", "of a kind (11%) or  "]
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


@pytest.mark.parametrize("game", ["blackjack", "ten-point", "hundred-point"])
def test_the_first_round_is_guided_to_a_win_and_touches_no_bank(game):
    cabinet = Cabinet(f"cabinet.games={game}")
    before = cabinet.saved
    cabinet.menu("A FIRST ROUND")
    cabinet.press("DEAL", "DEAL", "DEAL")
    assert cabinet.lit == {"HIT", "MENU"}
    cabinet.press("HIT", "DEAL", "STD")
    assert cabinet.shows("BUST 26") and cabinet.shows("WIN 10")
    cabinet.press("DEAL", "DEAL", "DEAL")
    assert cabinet.shows(">A FIRST ROUND") and cabinet.saved == before
