"""A counter's bets, and what they should win. This loads no NumPy, so the panel can use it."""

from math import exp, floor, inf, log, sqrt
from typing import NamedTuple, TypeAlias

# The bet, in smallest bets, at a true count of 0 or less, +1, +2 and so on. The last holds above.
Ramp: TypeAlias = tuple[int, ...]
FURTHEST = 20  # The coach lumps together the true counts beyond this, so no ramp goes further.


class AtCount(NamedTuple):
    """The rounds that are dealt at one true count, with one smallest bet on each."""

    true: int  # rounded down
    share: float  # of all rounds
    mean: float  # of the net
    square: float  # the mean of the net's square


ByCount: TypeAlias = tuple[AtCount, ...]


class Prospects(NamedTuple):
    """What a ramp wins over 100 rounds, and how widely that varies, in smallest bets."""

    win_per_100: float
    sd_per_100: float
    n0: float  # the rounds until the expected win is one standard deviation; inf if it loses


def units_at(ramp: Ramp, true_count: float) -> int:
    """Return the ramp's bet at this true count, in smallest bets."""
    return ramp[min(max(floor(true_count), 0), len(ramp) - 1)]


def prospects(by_count: ByCount, ramp: Ramp) -> Prospects:
    """Return the expected win and its spread for a counter who bets by this ramp."""
    win = sum(rounds.share * rounds.mean * units_at(ramp, rounds.true) for rounds in by_count)
    square = sum(
        rounds.share * rounds.square * units_at(ramp, rounds.true) ** 2 for rounds in by_count
    )
    variance = max(square - win**2, 0)  # Rounding can make it negative in a very short simulation.
    return Prospects(
        win_per_100=100 * win,
        sd_per_100=sqrt(100 * variance),
        n0=variance / win**2 if win > 0 else inf,
    )


def risk_of_ruin(prospects: Prospects, bankroll: float) -> float:
    """Return the chance of ever losing `bankroll`, which is in smallest bets."""
    if prospects.win_per_100 <= 0:
        return 1.0
    if not prospects.sd_per_100:
        return 0.0
    return exp(-2 * prospects.win_per_100 * bankroll / prospects.sd_per_100**2)


def bankroll_for(prospects: Prospects, risk: float) -> float:
    """Return the bankroll, in smallest bets, that holds the risk of ruin down to `risk`."""
    if prospects.win_per_100 <= 0:
        return inf
    return -log(risk) * prospects.sd_per_100**2 / (2 * prospects.win_per_100)
