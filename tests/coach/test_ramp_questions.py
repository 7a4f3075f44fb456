"""Indices by worth, sitting out, the best ramp for a spread, and the risk for a trip."""

import json
from collections import Counter
from itertools import combinations_with_replacement
from math import hypot

import pytest

from appliance.games.blackjack.coach.chart import INSURANCE, Cell, hand_name
from appliance.games.blackjack.coach.counter import by_count
from appliance.games.blackjack.coach.index_gains import index_gains
from appliance.games.blackjack.coach.ramp import best_ramp, prospects, sitting_out
from appliance.games.blackjack.coach.trips import trip_risk
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.tables import TABLES
from appliance.games.blackjack.school.index_drill import index_questions
from appliance.model.syllabus import FIRST_RAMP, Syllabus
from tests.coach.index_trials import played_gains
from tests.coach.trip_trials import played_shoes, played_trip_risk
from tests.sweeps import sweep

RENO = TABLES["reno"].rules


@pytest.fixture
def odds(command):
    return lambda *words: json.loads(command("odds", "blackjack", "--json", *words).out)


def test_at_six_decks_the_best_are_much_the_same_as_the_illustrious_18_and_fab_4():
    """The hands are from Don Schlesinger's Blackjack Attack. Insurance is the eighteenth."""
    published = (
        "16v10 15v10 T,Tv5 T,Tv6 10v10 12v3 12v2 11v1 9v2 10v1 9v7 16v9 13v2 12v4 12v5 12v6 13v3 "
        "14v10 15v9 15v1"
    )
    best = index_gains(Rules(), FIRST_RAMP).best(24)
    hands = [f"{hand_name(index.line)}v{index.up}" for index in best]
    assert hands[0] == "16v10" and len(set(hands) & set(published.split())) >= 16


def test_an_indexs_gain_follows_the_ramp():
    flat, steep, doubled = (index_gains(Rules(), ramp) for ramp in ((1,), FIRST_RAMP, (2,)))
    assert doubled.by_index == pytest.approx({it: 2 * gain for it, gain in flat.by_index.items()})
    (low,) = (index for index in flat.by_index if index[:2] == (("hard", 13), 2))
    assert steep.by_index[low] == pytest.approx(flat.by_index[low], rel=0.2)
    assert steep.insurance > 8 * flat.insurance > 0


@sweep
def test_the_best_gains_are_what_the_real_engine_gains():
    """Too short to tell one index from the next, which the `indices` benchmark does."""
    gains = index_gains(RENO, (1, 2))
    played = played_gains(RENO, (1, 2), gains.best(10), 30_000, redeals=20)
    expected = sum(gains.by_index[index] for index in played)
    error = hypot(*(error for _, error in played.values()))
    assert sum(gain for gain, _ in played.values()) == pytest.approx(expected, abs=2.5 * error)
    assert error < expected / 4


def test_the_drill_asks_only_what_is_being_learnt_and_in_proportion_to_worth():
    gains = index_gains(Rules(), FIRST_RAMP)
    cells = [*map(Cell.from_key, index_questions(Rules(), Syllabus(indices=12)))]
    worth = {index[:2]: gains.by_index[index] for index in gains.best(12)}
    worth[INSURANCE, 1] = gains.insurance
    shares = {hand: len(cells) * gain / sum(worth.values()) for hand, gain in worth.items()}
    assert Counter(cell[:2] for cell in cells) == pytest.approx(shares, abs=1)
    assert len({cell[:2] for cell in cells[:20]}) >= 9


def test_top_lists_the_indices_that_gain_most_best_first(odds, command):
    every, top = (odds("--indices", *more)["indices"] for more in ([], ["--top", 5]))
    assert top == sorted(every, key=lambda index: -index["gain"])[:5]
    assert odds("--indices", "--top=1", "--ramp=1")["indices"][0]["gain"] < top[0]["gain"]
    text = command("odds", "blackjack", "--indices", "--top", 6).out
    assert "16 v T       surrender if allowed, else stand from 0, else hit" in text
    assert f"The best 6 bring 44% of what all {len(every)} would." in text


def test_a_zero_sits_out_and_the_figures_are_for_rounds_dealt(odds):
    assert sitting_out(FIRST_RAMP, 2)[:5] == (0, 0, 4, 8, 12)
    lost_at_low_counts = sum(100 * at.share * at.mean for at in by_count(Rules()) if at.true <= 0)
    playing, watching = (odds("--ramp", f"{first},2,4")["win_per_100"] for first in (1, 0))
    assert playing - watching == pytest.approx(lost_at_low_counts) and lost_at_low_counts < 0


@pytest.mark.parametrize("rules", [Rules(), RENO])
def test_no_ramp_of_a_spread_has_a_smaller_n0_than_the_best(rules):
    counts = by_count(rules)
    rivals = ((1, *rest) for rest in combinations_with_replacement(range(1, 7), 7))
    least = min(prospects(counts, ramp).n0 for ramp in rivals)
    best = best_ramp(counts, 6)
    assert (best[0], best[-1]) == (1, 6) and prospects(counts, best).n0 == pytest.approx(least)


def test_a_spread_gives_its_ramp_with_that_ramps_figures(odds):
    found = odds("--spread", "1-12", "--bankroll", 200, "--rounds", 1000)
    ramp = found.pop("ramp")
    assert found == odds("--ramp", *ramp, "--bankroll", 200, "--rounds", 1000)
    assert found["n0"] < odds("--ramp", *FIRST_RAMP)["n0"] and odds("--spread", 1)["ramp"] == [1]


def test_a_trips_risk_grows_with_its_length_towards_the_risk_of_ruin(odds):
    answers = [
        odds("--ramp=1,2,4,8,12", "--bankroll=300", "--rounds", rounds)
        for rounds in (50, 1000, 10_000, 10**12)
    ]
    risks = [answer["trip_risk"] for answer in answers]
    assert risks == sorted(set(risks)) and risks[0] < 1e-6
    assert trip_risk(Rules(), FIRST_RAMP, 300, 1) < 1e-9  # The command refuses so short a trip.
    assert risks[-1] == pytest.approx(answers[0]["risk_of_ruin"], rel=0.03)
    assert odds("--ramp=1", "--bankroll=1000", "--rounds", 10**9)["trip_risk"] > 0.99


@sweep
def test_a_trips_risk_is_within_a_tenth_of_what_the_real_engine_plays():
    shoes = played_shoes(RENO, 60_000)
    played = played_trip_risk(shoes, FIRST_RAMP, 50, 100, trips=20_000)
    assert trip_risk(RENO, FIRST_RAMP, 50, 100) == pytest.approx(played, rel=0.1)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--ramp 1-12", "--spread 12"),
        ("--ramp 1 to 12", "--ramp 1,12"),
        ("--ramp 0,0", "sits out every round"),
        ("--spread 0", "from 1 up to 50"),
        ("--spread 51", "from 1 up to 50"),
        ("--spread 8 --ramp 1,2", "Choose one"),
        ("--ramp 1,2 --rounds 100", "--bankroll"),
        ("--ramp 1,2 --bankroll 50 --rounds 0", "from 1 to"),
        ("--ramp 1,2 --bankroll 5 --rounds 49", "at least 50"),
        ("--ramp 10-80", "--spread 8`"),
        ("--top 5", "--indices"),
        ("--indices --top 0", "at least 1"),
    ],
)
def test_a_question_that_is_unclear_is_refused_with_the_reason(command, words, complaint):
    result = command("odds", "blackjack", *words.split())
    assert result.status == 2 and complaint in result.err
