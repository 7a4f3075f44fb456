"""A ranked list of holds that a person can play by, and exactly what playing by it returns.

The player takes the highest entry that the deal has. Deals that have the same entries are played
alike, so they are added up first, and only a few thousand kinds of deal are left to rank for.
Entries are ranked greedily, by what each gives up.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from appliance.cards.deck import Cards
from appliance.games.poker.coach.deals import DEALS, Ints, bag_keys, every_deal
from appliance.games.poker.coach.holds import HOLDS, RANK_KEYS
from appliance.games.poker.engine import kept
from appliance.games.poker.hold_names import HoldName, hold_name, name_of
from appliance.games.poker.rules import Rules

Floats: TypeAlias = NDArray[np.float64]
NOT_WORTH_A_LINE = 1e-5  # of the return


class Ranking(NamedTuple):
    names: list[HoldName]  # best first
    returns: float  # taking the worse, where two holds have the same name


@lru_cache(maxsize=1)
def ranking(rules: Rules) -> Ranking:
    names, table = _names(rules)
    paid, weights = _kinds_of_deal(rules, names, table)
    order = _pruned(paid, _greedy(paid, weights))
    order = _by_worth(paid, weights, order, names)
    order, whole = _simplified(paid, order, names)
    listed = (names[one]._replace(detail="") if one in whole else names[one] for one in order)
    return Ranking(list(dict.fromkeys(listed)), _returns(paid, order))


def chart_holds(rules: Rules, cards: Cards) -> list[int]:
    """The holds that fit the first entry that this deal has."""
    wilds = sum(map(rules.is_wild, cards))
    fitting: dict[HoldName, list[int]] = {}
    for hold in HOLDS:
        if (name := name_of(rules, kept(cards, hold))) and name.wilds == wilds:
            for entry in {name, name._replace(detail="")}:
                fitting.setdefault(entry, []).append(hold)
    return next(fitting[entry] for entry in ranking(rules).names if entry in fitting)


def _names(rules: Rules) -> tuple[list[HoldName], Ints]:
    """Every name, and by [bag, suited] which of them a hold has; past the end if it has none."""
    found = []
    for key in bag_keys(rules):
        ranks = tuple(one for one, place in enumerate(RANK_KEYS) for _ in range(key // place % 5))
        tame = [one for one in ranks if one != rules.game.wild]
        may_suit = len(set(tame)) == len(tame)
        found.append([hold_name(rules, ranks, False), may_suit and hold_name(rules, ranks, True)])
    names = sorted({name for pair in found for name in pair if name})
    places = {name: at for at, name in enumerate(names)}
    return names, np.array(
        [[places[name] if name else len(names) for name in pair] for pair in found]
    )


def _kinds_of_deal(rules: Rules, names: list[HoldName], table: Ints) -> tuple[Floats, Floats]:
    """[kind, name]: what such deals pay by that hold, or -inf without it; and their number."""
    wilds = np.array([*(name.wilds for name in names), -1])
    totals: dict[bytes, Floats] = {}
    for bags, flushes, weights, values in every_deal(rules):
        entries, deals = table[bags, np.minimum(flushes, 1)], np.arange(len(weights))
        # A wild card is never thrown away.
        entries[wilds[entries] < wilds[entries].max(axis=0)] = len(names)
        worst = np.full((len(weights), len(names) + 1), np.inf)
        for entry, value in zip(entries, values, strict=True):
            worst[deals, entry] = np.minimum(worst[deals, entry], value)
        worst[:, -1] = 1  # which counts the deals
        worst *= weights[:, None]
        for kind, row in zip(
            map(bytes, np.packbits(np.isfinite(worst), axis=1)), worst, strict=True
        ):
            totals[kind] = totals.get(kind, 0) + row
    summed = np.array([totals.popitem()[1] for _ in range(len(totals))])
    summed[np.isinf(summed)] = -np.inf
    return summed[:, :-1], summed[:, -1]


def _greedy(paid: Floats, weights: Floats) -> list[int]:
    """Each time, the entry that gives up least on the deals that no earlier one has taken."""
    has = np.isfinite(paid)
    kind, entry = np.nonzero(has)
    regret = paid.max(axis=1)[kind] - paid[kind, entry]
    order, left = [], np.ones(len(paid), bool)
    while left.any():
        met, lost = (np.bincount(entry, part * left[kind]) for part in (weights[kind], regret))
        order.append(int(np.argmin(np.where(met > 0, lost / np.maximum(met, 1), np.inf))))
        left &= ~has[:, order[-1]]
    return order


def _taken(paid: Floats, order: list[int]) -> Ints:
    """[kind]: the entry that it is played by."""
    taken: Ints = np.array(order)[np.isfinite(paid)[:, order].argmax(axis=1)]
    return taken


def _returns(paid: Floats, order: list[int]) -> float:
    return float(paid[np.arange(len(paid)), _taken(paid, order)].sum()) / DEALS


def _pruned(paid: Floats, order: list[int]) -> list[int]:
    for entry in order[::-1]:
        shorter = [other for other in order if other != entry]
        if _returns(paid, order) - _returns(paid, shorter) < NOT_WORTH_A_LINE:
            order = shorter
    return order


def _by_worth(paid: Floats, weights: Floats, order: list[int], names: list[HoldName]) -> list[int]:
    """The same play, with entries that never compete put richest first, and families together."""
    taken, has = _taken(paid, order), np.isfinite(paid)
    beats = {entry: has[taken == entry].any(axis=0) for entry in order}
    worth = {
        entry: paid[taken == entry, entry].sum() / weights[taken == entry].sum() for entry in order
    }
    left, result = list(order), list[int]()
    while left:
        free = [one for one in left if not any(beats[other][one] for other in left if other != one)]
        family = names[result[-1]].family if result else ""
        result.append(
            max(free, key=lambda one: (names[one].wilds, names[one].family == family, worth[one]))
        )
        left.remove(result[-1])
    return result


def _simplified(
    paid: Floats, order: list[int], names: list[HoldName]
) -> tuple[list[int], set[int]]:
    """Finds the families that need no details: one place suits them, and they never compete."""
    whole: set[int] = set()
    for plain in dict.fromkeys(names[one]._replace(detail="") for one in order):
        family = [at for at, name in enumerate(names) if name._replace(detail="") == plain]
        first = next(at for at, one in enumerate(order) if one in family)
        joined = [*order[:first], *family, *(one for one in order[first:] if one not in family)]
        met = np.isfinite(paid[:, family])[np.isin(_taken(paid, joined), family)].sum(axis=1)
        if met.max() == 1 and _returns(paid, order) - _returns(paid, joined) < NOT_WORTH_A_LINE:
            order, whole = joined, whole | {*family}
    return order, whole
