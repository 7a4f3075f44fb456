"""A counter's bets, and what they should win. This loads no NumPy, so the panel can use it."""

from itertools import accumulate
from math import exp, floor, inf, log, sqrt
from typing import NamedTuple, TypeAlias

from appliance.games.blackjack.rules.house_rules import Rules

# The bet, in smallest bets, at a true count of 0 or less, +1, +2 and so on. The last holds above.
# A bet of 0 sits the round out.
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


def fit_ramp(ramp: Ramp, rules: Rules) -> Ramp:
    """Return the ramp with each bet held down to the table's largest bet."""
    return tuple(min(units, rules.max_bet // rules.min_bet) for units in ramp)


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
    if not prospects.sd_per_100:
        return 0.0 if prospects.win_per_100 >= 0 else 1.0
    if prospects.win_per_100 <= 0:
        return 1.0
    return exp(-2 * prospects.win_per_100 * bankroll / prospects.sd_per_100**2)


def bankroll_for(prospects: Prospects, risk: float) -> float:
    """Return the bankroll, in smallest bets, that holds the risk of ruin down to `risk`."""
    if prospects.win_per_100 <= 0:
        return inf
    return -log(risk) * prospects.sd_per_100**2 / (2 * prospects.win_per_100)


def best_ramp(by_count: ByCount, spread: int) -> Ramp:
    """Return the ramp from 1 to `spread` that has the least n0, or if none wins, loses least.

    The best bets are in proportion to each count's edge over its variance. So as that proportion
    grows, each bet rises at a known point, and the best ramp is one of those met on the way.
    """
    raised = [at for at in by_count if at.true > 0 and at.mean > 0]
    rises = sorted(
        ((units - 0.5) * at.square / at.mean, units, at)
        for at in raised
        for units in range(2, spread + 1)
    )
    win = sum(at.share * at.mean for at in by_count)
    square = sum(at.share * at.square for at in by_count)
    merits = [_merit(win, square)]
    for _, units, at in rises:
        win += at.share * at.mean
        square += at.share * at.square * (2 * units - 1)
        merits.append(_merit(win, square))
    bets = {at.true: units for _, units, at in rises[: merits.index(max(merits))]}
    # The highest counts are too rare for their edges to rise smoothly, but a ramp never falls.
    return trimmed(tuple(accumulate((bets.get(true, 1) for true in range(FURTHEST + 1)), max)))


def _merit(win: float, square: float) -> float:
    return win / sqrt(square) if win > 0 else win


def trimmed(ramp: Ramp) -> Ramp:
    """Return the ramp without repeats of its last bet, which holds at higher counts anyway."""
    while len(ramp) > 1 and ramp[-1] == ramp[-2]:
        ramp = ramp[:-1]
    return ramp


def sitting_out(ramp: Ramp, below: int) -> Ramp:
    """Return the ramp of someone who only watches while the true count is under `below`."""
    return (0,) * below + tuple(units_at(ramp, true) for true in range(below, len(ramp) + below))
