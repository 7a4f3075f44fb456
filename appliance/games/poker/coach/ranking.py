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
from appliance.games.poker.engine import held_cards
from appliance.games.poker.hold_names import HoldName, hold_name, name_of
from appliance.games.poker.rules import Rules

Floats: TypeAlias = NDArray[np.float64]
NOT_WORTH_A_LINE = 1e-5  # of the return


class Ranking(NamedTuple):
    """The ranked list of holds, and what playing by it returns."""

    names: list[HoldName]  # best first
    returns: float  # taking the worse, where two holds have the same name


@lru_cache(maxsize=1)
def ranking(rules: Rules) -> Ranking:
    """Return the ranked list of holds for this machine."""
    names, table = _name_table(rules)
    paid, weights = _kinds_of_deal(rules, names, table)
    order = _prune(paid, _rank_greedily(paid, weights))
    order = _sort_by_worth(paid, weights, order, names)
    order, whole = _join_families(paid, order, names)
    listed = (
        names[entry]._replace(detail="") if entry in whole else names[entry] for entry in order
    )
    return Ranking(list(dict.fromkeys(listed)), _returns(paid, order))


def chart_holds(rules: Rules, cards: Cards) -> list[int]:
    """Return the holds that fit the highest entry of the list that this deal has."""
    wilds = sum(map(rules.is_wild, cards))
    fitting: dict[HoldName, list[int]] = {}
    for hold in HOLDS:
        name = name_of(rules, held_cards(cards, hold))
        if name and name.wilds == wilds:
            for entry in {name, name._replace(detail="")}:
                fitting.setdefault(entry, []).append(hold)
    return next(fitting[entry] for entry in ranking(rules).names if entry in fitting)


def _name_table(rules: Rules) -> tuple[list[HoldName], Ints]:
    """Return every hold's name, and a table of the index of the name for each [bag, suited].

    A hold with no name has the index just past the last name.
    """
    found = []
    for key in bag_keys(rules):
        ranks = tuple(rank for rank, place in enumerate(RANK_KEYS) for _ in range(key // place % 5))
        tame = [rank for rank in ranks if rank != rules.game.wild]
        may_suit = len(set(tame)) == len(tame)
        found.append([hold_name(rules, ranks, False), may_suit and hold_name(rules, ranks, True)])
    names = sorted({name for pair in found for name in pair if name})
    places = {name: index for index, name in enumerate(names)}
    return names, np.array(
        [[places[name] if name else len(names) for name in pair] for pair in found]
    )


def _kinds_of_deal(rules: Rules, names: list[HoldName], table: Ints) -> tuple[Floats, Floats]:
    """Return what each kind of deal pays by each entry, and how many deals are of each kind.

    The payouts are indexed [kind, name], and are -inf where the kind has no hold of that name.
    """
    wilds = np.array([*(name.wilds for name in names), -1])
    totals: dict[bytes, Floats] = {}
    for bags, flushes, weights, values in every_deal(rules):
        entries = table[bags, np.minimum(flushes, 1)]
        deals = np.arange(len(weights))
        # A wild card is never thrown away.
        entries[wilds[entries] < wilds[entries].max(axis=0)] = len(names)
        worst = np.full((len(weights), len(names) + 1), np.inf)
        for entry, value in zip(entries, values, strict=True):
            worst[deals, entry] = np.minimum(worst[deals, entry], value)
        worst[:, -1] = 1  # The last column counts the deals.
        worst *= weights[:, None]
        for kind, row in zip(
            map(bytes, np.packbits(np.isfinite(worst), axis=1)), worst, strict=True
        ):
            totals[kind] = totals.get(kind, 0) + row
    summed = np.array([totals.popitem()[1] for _ in range(len(totals))])
    summed[np.isinf(summed)] = -np.inf
    return summed[:, :-1], summed[:, -1]


def _rank_greedily(paid: Floats, weights: Floats) -> list[int]:
    """Return the entries in order, each giving up least on the deals that are not yet taken."""
    has = np.isfinite(paid)
    kind, entry = np.nonzero(has)
    regret = paid.max(axis=1)[kind] - paid[kind, entry]
    order = []
    left = np.ones(len(paid), bool)
    while left.any():
        met, lost = (np.bincount(entry, part * left[kind]) for part in (weights[kind], regret))
        order.append(int(np.argmin(np.where(met > 0, lost / np.maximum(met, 1), np.inf))))
        left &= ~has[:, order[-1]]
    return order


def _entries_played(paid: Floats, order: list[int]) -> Ints:
    """Return, for each kind of deal, the entry that it is played by."""
    taken: Ints = np.array(order)[np.isfinite(paid)[:, order].argmax(axis=1)]
    return taken


def _returns(paid: Floats, order: list[int]) -> float:
    """Return what playing by this order pays back, per coin bet."""
    return float(paid[np.arange(len(paid)), _entries_played(paid, order)].sum()) / DEALS


def _prune(paid: Floats, order: list[int]) -> list[int]:
    """Return the order without the entries that add too little to be worth a line."""
    for entry in order[::-1]:
        shorter = [other for other in order if other != entry]
        if _returns(paid, order) - _returns(paid, shorter) < NOT_WORTH_A_LINE:
            order = shorter
    return order


def _sort_by_worth(
    paid: Floats, weights: Floats, order: list[int], names: list[HoldName]
) -> list[int]:
    """Return an order that plays the same, but reads better.

    Among entries that never compete, the richest come first and families stay together.
    """
    taken = _entries_played(paid, order)
    has = np.isfinite(paid)
    beats = {entry: has[taken == entry].any(axis=0) for entry in order}
    worth = {
        entry: paid[taken == entry, entry].sum() / weights[taken == entry].sum() for entry in order
    }
    left = list(order)
    result: list[int] = []
    while left:
        free = [
            entry
            for entry in left
            if not any(beats[other][entry] for other in left if other != entry)
        ]
        family = names[result[-1]].family if result else ""
        result.append(
            max(
                free,
                key=lambda entry: (names[entry].wilds, names[entry].family == family, worth[entry]),
            )
        )
        left.remove(result[-1])
    return result


def _join_families(
    paid: Floats, order: list[int], names: list[HoldName]
) -> tuple[list[int], set[int]]:
    """Join the families that need no details. Return the new order, and the joined entries.

    A family needs no details if one place in the order suits all of its entries, and they never
    compete.
    """
    whole: set[int] = set()
    for plain in dict.fromkeys(names[entry]._replace(detail="") for entry in order):
        family = [index for index, name in enumerate(names) if name._replace(detail="") == plain]
        first = next(index for index, entry in enumerate(order) if entry in family)
        joined = [
            *order[:first],
            *family,
            *(entry for entry in order[first:] if entry not in family),
        ]
        played_by_family = np.isin(_entries_played(paid, joined), family)
        met = np.isfinite(paid[:, family])[played_by_family].sum(axis=1)
        if met.max() == 1 and _returns(paid, order) - _returns(paid, joined) < NOT_WORTH_A_LINE:
            order, whole = joined, whole | {*family}
    return order, whole
