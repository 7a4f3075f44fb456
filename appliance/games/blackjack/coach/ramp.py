"""A counter's bets, and what they can expect to win. It loads no NumPy, so the panel can use it."""

from math import exp, floor, inf, log, sqrt
from typing import NamedTuple, TypeAlias

# The bet, in smallest bets, at a true count of 0 or less, +1, +2 and so on. The last holds above.
Ramp: TypeAlias = tuple[int, ...]
FURTHEST = 20  # the coach takes the true counts beyond this together, so no ramp goes further


class AtCount(NamedTuple):
    """The rounds that are dealt at one true count, with one smallest bet on each."""

    true: int  # rounded down
    share: float  # of all rounds
    mean: float  # of the net
    square: float  # the mean of the net's square


ByCount: TypeAlias = tuple[AtCount, ...]


class Prospects(NamedTuple):
    """In smallest bets, over 100 rounds."""

    win_per_100: float
    sd_per_100: float
    n0: float  # the rounds until the expected win is one standard deviation; inf if it loses


def units_at(ramp: Ramp, true_count: float) -> int:
    return ramp[min(max(floor(true_count), 0), len(ramp) - 1)]


def prospects(by_count: ByCount, ramp: Ramp) -> Prospects:
    win = sum(at.share * at.mean * units_at(ramp, at.true) for at in by_count)
    square = sum(at.share * at.square * units_at(ramp, at.true) ** 2 for at in by_count)
    variance = max(square - win**2, 0)  # rounding can take a very short simulation's below zero
    return Prospects(100 * win, sqrt(100 * variance), variance / win**2 if win > 0 else inf)


def risk_of_ruin(prospects: Prospects, bankroll: float) -> float:
    """The chance of ever losing so many smallest bets."""
    if prospects.win_per_100 <= 0:
        return 1.0
    if not prospects.sd_per_100:
        return 0.0
    return exp(-2 * prospects.win_per_100 * bankroll / prospects.sd_per_100**2)


def bankroll_for(prospects: Prospects, risk: float) -> float:
    """The smallest bets that hold the risk of ruin down to this."""
    if prospects.win_per_100 <= 0:
        return inf
    return -log(risk) * prospects.sd_per_100**2 / (2 * prospects.win_per_100)
