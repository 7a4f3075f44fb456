"""THE TEST at the panel, and the report that it shares with a practice and the challenge."""

import re
from itertools import pairwise

import pytest

from appliance.games.blackjack.coach.jobs import price_ramp
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.model.players import Options
from appliance.model.practice import Practice, Progress
from appliance.model.purse import Purse
from appliance.model.scorecard import JudgedBet, Scorecard, Tally
from appliance.model.sitting import Marks
from appliance.model.syllabus import FIRST_RAMP
from tests.rig import Cabinet, saved_game


def in_the_test(*overrides):
    cabinet = Cabinet(*overrides, saved=saved_game(options=Options(show_count=True)))
    cabinet.menu("COUNTING COURSE", "7 THE TEST")
    cabinet.press("GO", "GO")
    return cabinet


def get_past_any_count_check(cabinet):
    if cabinet.shows("COUNT CHECK"):
        cabinet.press("DEAL")
        cabinet.press_firmly("DEAL")
        cabinet.press("DEAL")


def test_the_test_has_company_and_no_totals_hints_lessons_count_or_chart():
    cabinet = in_the_test()
    cabinet.stack("TS TH 5S 6C TD TC 6H 9D TS")
    cabinet.press("DEAL")
    get_past_any_count_check(cabinet)
    assert cabinet.screen[:2] == ["DEALER 6♣ ▒         ", "YOU 5♠ 6♥           "]
    assert "HINT" not in cabinet.lit and not any("TRUE" in line for line in cabinet.frame.lines)
    cabinet.menu("LEARN")
    assert "THE CHART" not in " ".join(cabinet.frame.lines)
    cabinet.leave()
    cabinet.press("STD")
    cabinet.wait(1)
    assert cabinet.screen[0].endswith("T♠ BUST")
    assert not any("(" in line for line in cabinet.frame.lines)
    assert cabinet.daemon.state.saved.contest.marks.mistakes == 1


def test_after_a_power_cut_the_test_offers_the_other_seats_cards():
    cabinet = in_the_test()
    cabinet.power_cycle()
    assert cabinet.shows("PRESS DEAL")  # No card has been dealt yet.
    cabinet.stack("TS TH 5S 6C TD TC 6H 9D TS")
    cabinet.press("DEAL")
    cabinet.power_cycle()
    assert cabinet.shows("THE TEST GOES ON")
    cabinet.press("SEE")
    assert {"TS TD", "TH TC"} <= set(re.findall(r"T. T.", " ".join(cabinet.frame.lines)))


def test_a_test_that_is_ended_early_has_its_report_and_each_mistake_through_a_power_cut():
    cabinet = in_the_test()
    cabinet.stack("TS TH 5S 6C TD TC 6H 9D TS")
    cabinet.press("+", "+", "DEAL")
    get_past_any_count_check(cabinet)
    cabinet.wait(3)
    cabinet.press("STD")
    cabinet.menu("END THE TEST")
    cabinet.confirm()
    cabinet.power_cycle()
    cabinet.wait(1)
    lines = cabinet.frame.lines
    assert {"The test NOT PASSED", "Plays right 0/1", "Bets right 0/1"} <= set(lines)
    assert any(line.startswith("Pace 3.") for line in lines)
    cabinet.press("WHY")
    cabinet.choose("11 AGAINST 6")
    assert "Better DOUBLE" in cabinet.frame.lines
    cabinet.press("MENU")
    cabinet.choose("BET 30 AT 0")
    assert {"Your ramp says 10", "0 over 6 decks is a true count of 0."} <= set(cabinet.frame.lines)
    cabinet.leave()
    cabinet.close_the_report()
    assert (cabinet.bank, cabinet.saved.player.book.best.get("test")) == (500, None)


def test_the_count_is_asked_at_uneven_moments_in_and_between_rounds_and_at_the_end():
    cabinet, moments = in_the_test("blackjack.decks=8", "blackjack.penetration=0.9"), []
    while (practice := cabinet.saved.contest).progress is Progress.PLAYING:
        if "COUNT CHECK" in " ".join(cabinet.frame.lines).upper():
            moments.append((practice.chips.rounds, cabinet.saved.in_round))
            cabinet.press("DEAL")
            cabinet.press_firmly("DEAL")
        cabinet.press("STD" if "STD" in cabinet.offers else "DEAL")
    rounds = [round for round, _ in moments]
    assert {in_round for _, in_round in moments} == {True, False}
    assert len({later - earlier for earlier, later in pairwise(rounds)}) > 2
    assert moments[-1] == (practice.chips.rounds, False)
    assert practice.scorecard.counts.asked == len(moments)


def finished(**changes):
    card = Scorecard(counts=Tally(10, 10), bets=Tally(20, 20))
    practice = Practice("blackjack", Rules(), Purse().restart(100), is_test=True, scorecard=card)
    return practice._replace(progress=Progress.SHOE_FINISHED, marks=Marks(20))._replace(**changes)


def with_bets(*bets, true=4):
    card = finished().scorecard._replace(bets=Tally(20 - len(bets), 20 - len(bets)))
    for bet, right in bets:
        card = card.after_bet(JudgedBet(bet, right, 12, 3, true))
    return finished(scorecard=card)


@pytest.mark.parametrize(
    ("practice", "is_passed"),
    [
        (finished(), True),
        (finished(marks=Marks(20, 2)), True),
        (finished(marks=Marks(20, 3)), False),
        (finished(marks=Marks(10, unmarked=10)), False),
        (finished(progress=Progress.STOPPED), False),
        (finished(scorecard=Scorecard(counts=Tally(6, 5))), False),
        (with_bets((10, 20), (40, 20)), True),
        (with_bets((10, 20), (10, 20), (10, 20)), False),
        (with_bets((10, 40)), False),
        (with_bets((30, 10)), False),
    ],
)
def test_a_pass_is_nine_in_ten_of_each_thing_with_no_bet_far_off(practice, is_passed):
    assert practice.is_passed == is_passed


@pytest.mark.parametrize(("bet", "true", "chips"), [(10, 4, 110), (230, -2, -110), (230, 4, 0)])
def test_the_report_ends_on_the_ramps_win_less_what_the_mistakes_cost(bet, true, chips):
    practice = with_bets((bet, 120), true=true)._replace(marks=Marks(20, 1, cost=0.8))
    cabinet = Cabinet(saved=saved_game(contest=practice))
    cabinet.wait(1)
    worth = price_ramp(Rules(), FIRST_RAMP)
    wins, costs = round(worth.win_per_100), round(5 * (0.8 + chips * worth.edges[true]))
    assert [f"Your ramp wins {wins}", f"Mistakes cost {costs}"] == list(cabinet.frame.lines)[-5:-3]
    assert f"You would win {wins - costs}" in cabinet.frame.lines
    assert any("small sample" in line for line in cabinet.frame.lines)


def test_a_practice_that_ends_before_any_bet_has_nothing_to_report(cabinet):
    cabinet.menu("COUNTING COURSE", "6 AT")
    cabinet.press("GO", "DEAL")
    cabinet.menu("END PRACTICE")
    cabinet.confirm()
    assert cabinet.saved.contest is None
