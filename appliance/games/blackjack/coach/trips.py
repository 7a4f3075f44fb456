"""The chance of losing a whole bankroll within so many rounds.

The usual formula takes every round to be alike. But a counter's large bets come in runs, so a short
trip may meet many of them or none. The formula is therefore applied to each of many shuffled
trips, with that trip's own bets, and the results are averaged.
"""

from functools import lru_cache
from math import erfc, exp, log, sqrt

import numpy as np

from appliance.cards.deck import DECK
from appliance.games.blackjack.coach.bags import Floats, Ints
from appliance.games.blackjack.coach.counter import by_count
from appliance.games.blackjack.coach.ramp import FURTHEST, Ramp, prospects, risk_of_ruin
from appliance.games.blackjack.coach.round_starts import cards_dealt
from appliance.games.blackjack.coach.strategy import full_shoe
from appliance.games.blackjack.rules.hi_lo import TAGS
from appliance.games.blackjack.rules.house_rules import Rules

SHOES = 4000  # A trip starts at each of them.
CARDS_A_ROUND = 5.4
# The formula is for a smooth walk. Over fewer rounds than this, it can miss by more than a tenth.
SHORTEST_TRIP = 50
# The last bet is seldom lost exactly, so the money runs out as if it were this many bets more.
# The figure is fitted to the real engine's trips, in the `trips` benchmark.
OVERSHOOT = 0.3


def trip_risk(rules: Rules, ramp: Ramp, bankroll: float, rounds: int) -> float:
    """Return the chance of losing `bankroll`, which is in smallest bets, within `rounds` rounds."""
    counts = by_count(rules)
    expected = prospects(counts, ramp)
    if not expected.sd_per_100:
        return 0.0
    trues = _true_counts(rules)
    known = [at.true for at in counts]
    bets = np.array(ramp, float)[trues.clip(0, len(ramp) - 1)]
    wins = bets * np.interp(trues, known, [at.mean for at in counts])
    variances = bets**2 * np.interp(trues, known, [at.square for at in counts])
    if not variances.any():  # It bets only at counts too rare to have come up.
        return 0.0
    # These shoes are a sample, so their averages are put right.
    wins += expected.win_per_100 / 100 - wins.mean()
    variances *= expected.sd_per_100**2 / 100 / variances.mean()
    trips = zip(*(_sums(it, rounds) for it in (wins, variances, variances * bets)), strict=True)
    risks = [
        _ruin_within(bankroll + OVERSHOOT * weighted_bets / variance, win, variance)
        for win, variance, weighted_bets in trips
        if variance > 1e-6
    ]
    return min(sum(risks) / SHOES, risk_of_ruin(expected, bankroll))


@lru_cache(maxsize=1)
def _true_counts(rules: Rules) -> Ints:
    """Return the true count before each round, as [shoe, round]. The shuffles are seeded."""
    tags = np.array([TAGS.get(value, 0) for value in full_shoe(rules)], np.int8)
    shoes = np.random.default_rng(0).permuted(np.tile(tags, (SHOES, 1)), axis=1)
    before_each_card = shoes.cumsum(axis=1, dtype=np.int16) - shoes
    gone = np.arange(0, cards_dealt(rules), CARDS_A_ROUND).astype(int)
    trues: Ints = len(DECK) * before_each_card[:, gone] // (len(tags) - gone)
    return trues.clip(-FURTHEST, FURTHEST)


def _sums(by_round: Floats, rounds: int) -> list[float]:
    """Return a figure's sum over each trip. A trip that passes the last shoe goes round again."""
    so_far = np.append(0, by_round.cumsum())
    starts = np.arange(SHOES) * by_round.shape[1]
    laps, ends = np.divmod(starts + rounds, by_round.size)
    sums: list[float] = (laps * so_far[-1] + so_far[ends] - so_far[starts]).tolist()
    return sums


def _ruin_within(bankroll: float, win: float, variance: float) -> float:
    """Return the chance that a smooth random walk with this end-point ever falls by `bankroll`."""

    def normal_below(limit: float) -> float:
        return erfc(-limit / sqrt(2 * variance)) / 2

    ends_broke = normal_below(-bankroll - win)
    mirrored = normal_below(-bankroll + win)
    # In logarithms, because for a losing ramp one factor is huge and the other tiny.
    recovers = exp(log(mirrored) - 2 * win * bankroll / variance) if mirrored else 0.0
    return min(1.0, ends_broke + recovers)
