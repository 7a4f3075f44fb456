"""A counter's prospects: the arithmetic of a ramp, outside figures, and the real engine."""

import math
import pickle
from dataclasses import replace
from functools import partial

import pytest

from appliance import simulator
from appliance.games.blackjack.coach import counted_hands
from appliance.games.blackjack.coach.counted_shoe import CountedShoe
from appliance.games.blackjack.coach.counter import by_count
from appliance.games.blackjack.coach.indices import COUNTS, count_position, moves_by_count
from appliance.games.blackjack.coach.ramp import (
    AtCount,
    bankroll_for,
    prospects,
    risk_of_ruin,
    units_at,
)
from appliance.games.blackjack.coach.round_starts import round_starts
from appliance.games.blackjack.commands.autoplay import as_played, autoplay_counting
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.tables import TABLES
from tests.coach.test_against_reference import rows
from tests.sweeps import sweep

RENO = TABLES["reno"].rules
TWO_COUNTS = (AtCount(-1, 0.75, -0.02, 1.0), AtCount(2, 0.25, 0.02, 1.5))


def test_a_ramp_rounds_the_count_down_and_its_last_bet_holds_above():
    counts = -7, -0.1, 0.99, 1, 1.99, 2, 30
    assert [units_at((1, 2, 4), count) for count in counts] == [1, 1, 1, 2, 2, 4, 4]


def test_a_winning_ramps_prospects_and_risk_of_ruin_follow_the_formulas():
    winning, variance = prospects(TWO_COUNTS, (1, 2, 8)), 0.75 + 24 - 0.025**2
    assert winning == pytest.approx((2.5, math.sqrt(100 * variance), variance / 0.025**2))
    assert risk_of_ruin(winning, 1000) == pytest.approx(math.exp(-50 / variance))
    assert risk_of_ruin(winning, bankroll_for(winning, 0.05)) == pytest.approx(0.05)


def test_no_bankroll_saves_a_losing_ramp():
    losing = prospects(TWO_COUNTS, (1,))
    assert losing.n0 == bankroll_for(losing, 0.05) == math.inf
    assert risk_of_ruin(losing, 10**9) == 1


def test_the_figures_by_count_can_be_pickled_and_hashed():
    assert {by_count(RENO)} == {pickle.loads(pickle.dumps(by_count(RENO)))}


def test_a_shoe_shuffled_every_round_has_one_count():
    (only,) = by_count(replace(RENO, penetration=0))
    # A count of the cards in one round knows about as much as the cards of one hand.
    assert (only.true, 1 + only.mean) == (0, pytest.approx(TABLES["reno"].returns, abs=0.001))


def test_rounds_start_as_often_late_in_the_shoe_as_early():
    """Any leak in one round's chances would compound, and misjudge the high counts."""
    shoe = CountedShoe(312, 234)
    by_depth = round_starts(shoe, Rules(), 234).reshape(shoe.rows, -1).sum(axis=1)
    assert by_depth[230] == pytest.approx(by_depth[130], rel=0.002)


@sweep
@pytest.mark.parametrize("row", rows("blackjack_variances"), ids=lambda row: row["soft17"])
def test_a_flat_ramp_matches_the_reference_figures(row, monkeypatch):
    """They are for basic strategy, so this counter keeps to the plays of a neutral shoe."""
    monkeypatch.setattr(
        counted_hands,
        moves_by_count.__name__,
        lambda *asked: [moves_by_count(*asked)[count_position(0)]] * len(COUNTS),
    )
    rules = Rules(
        decks=int(row["decks"]),
        dealer_hits_soft_17=row["soft17"] == "H17",
        double_after_split=row["double_after_split"] == "yes",
        surrender=row["surrender"] == "yes",
        resplit_aces=row["resplit_aces"] == "yes",
        insurance=False,
    )
    flat = prospects(by_count.__wrapped__(rules), (1,))  # past the cache, which must not keep this
    assert flat.sd_per_100**2 / 100 == pytest.approx(float(row["variance"]), rel=0.01)
    assert flat.win_per_100 / 100 == pytest.approx(float(row["mean"]), abs=0.0003)


@sweep
def test_the_real_engine_meets_the_counts_that_the_coach_expects():
    """Too short to tell the win to a tenth, which the `ramps` benchmark does."""
    rounds, ramp = 60_000, (1, 2, 4, 8, 12)
    *_, last = simulator.simulate(partial(autoplay_counting, RENO), rounds, 1, 1)
    played, expected = as_played(last.net_counts), by_count(RENO)
    shares = {at.true: at.share for at in expected}
    for at in played:
        assert abs(at.true) > 8 or at.share == pytest.approx(shares[at.true], abs=0.005)
    real, coach = prospects(played, ramp), prospects(expected, ramp)
    assert real.sd_per_100 == pytest.approx(coach.sd_per_100, rel=0.03)
    assert abs(real.win_per_100 - coach.win_per_100) < 3 * real.sd_per_100 / (rounds / 100) ** 0.5
