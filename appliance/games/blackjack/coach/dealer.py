"""How the dealer's hand ends, for many shoes at once.

A shoe is ten counts, aces first. Every ordering of a bag of cards is as likely as any other, so
the dealer's draws are listed once as bags, each with its number of orderings. A bag is a smaller
one and one more card, so its chance is one multiplication away from a chance already known.
Bags of one total all need the same last card, so they are added up before it is drawn.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from appliance.games.blackjack.coach.bags import Floats, Ints, multisets
from appliance.games.blackjack.rules.hands import best_total

ENDINGS = (17, 18, 19, 20, 21)  # a bust is whatever chance is left over
_CELLS = 40_000  # rows times shoes at a time: they stay in the cache, and the coach stays small


class Step(NamedTuple):
    """Some bags, each given as a bag that the dealer draws to and one more card."""

    parent: Ints  # its row
    card: Ints  # its place in `kinds` and `copies`


class Draws(NamedTuple):
    """Every way for the dealer to stand from one upcard, naturals left out."""

    rows: int  # one for each bag that the dealer draws to. Row 0 is the empty bag
    kinds: Ints  # [card]: each card that can be drawn without standing
    copies: Floats  # [card, 1]: how many of its kind the dealer holds by then
    drawing: list[tuple[slice, Step]]  # the rows of the bags of one card, of two cards...
    alike: list[tuple[Ints, Floats]]  # [total]: the rows that make it, and the orderings of each
    last: Ints  # [ending, total]: the kind of card that ends it so, or 10 if none does
    held: Floats  # [ending, row]: its orderings, times how many such cards are in its own bag


@cache
def _draws(up: int, hits_soft_17: bool, naturals: bool) -> Draws:
    """List every way in which the dealer can draw to this upcard. It holds for any shoe."""
    bags = multisets()
    hard, size = bags.hard + up, len(bags.hard)
    points = best_total(hard, (bags.counts[0] > 0) | (up == 1))
    hits = (points < 17) | (hits_soft_17 & (points == 17) & (hard != 17))
    orderings, parent, card = np.zeros(size), np.zeros(size, np.intp), np.zeros(size, np.intp)
    orderings[0] = 1
    drawing: list[tuple[slice, Step]] = []
    level, rows = np.zeros(1, np.intp), slice(0, 1)
    levels = [level]
    while True:
        kind, index = np.nonzero(bags.child[:, level] < size)
        before = level[index]
        after = bags.child[kind, before]
        # Where several draws lead to one bag, all add orderings, but any one gives its chance.
        reached, first = np.unique(after, return_index=True)
        orderings += np.bincount(after, orderings[before], size)
        parent[reached] = rows.start + index[first]
        card[reached] = (kind + 10 * bags.counts[kind, before])[first]
        level = reached[hits[reached]]
        if not len(level):
            break
        rows = slice(rows.stop, rows.stop + len(level))
        drawing.append((rows, Step(parent[level], card[level])))
        levels.append(level)
    natural = naturals & (points == 21) & (bags.counts.sum(axis=0) == 1)
    stands_on = np.append(np.where(hits | natural, 0, points), 0)  # the last is a bust
    bag = np.concatenate(levels)  # [row]
    ends = stands_on[bags.child[:, bag]] == np.array(ENDINGS)[:, None, None]  # [ending, kind, row]
    held = (ends * bags.counts[:, bag]).sum(axis=1) * orderings[bag]
    soft = (points != hard)[bag]
    _, example, total = np.unique(2 * hard[bag] + soft, return_index=True, return_inverse=True)
    members = [np.flatnonzero(total == each) for each in range(len(example))]
    last = np.where(ends.any(axis=1), ends.argmax(axis=1), 10)[:, example]
    alike = [(each, orderings[bag[each]]) for each in members]
    cards = np.flatnonzero(np.bincount(card[bag]))
    drawing = [(at, Step(step.parent, np.searchsorted(cards, step.card))) for at, step in drawing]
    copies = (cards[:, None] // 10).astype(float)
    return Draws(rows.stop, cards % 10, copies, drawing, alike, last, held)


def endings(shoes: Floats, up: int, hits_soft_17: bool, naturals: bool) -> Floats:
    """Return the chance that the dealer ends on each of 17 to 21, as [ending, shoe].

    `shoes` has counts, as [kind, shoe]. With `naturals`, a natural does not count as 21.
    """
    draws = _draws(up, hits_soft_17, naturals)
    batch = _CELLS // draws.rows
    starts = range(0, shoes.shape[1], batch)
    return np.hstack([_endings(shoes[:, start : start + batch], draws) for start in starts])


def _endings(shoes: Floats, draws: Draws) -> Floats:
    """Return what `endings` does, for one batch of shoes."""
    gone = np.arange(len(draws.drawing) + 1.0)[:, None]
    # A count passes through zero before it goes negative, so an impossible bag's chance is zero.
    left = shoes.take(draws.kinds, axis=0) - draws.copies  # [card, shoe]
    each = 1 / np.maximum(shoes.sum(axis=0) - gone, 1)  # [cards gone, shoe]
    # [row, shoe]: the chance of one ordering of the bag, and then of one particular card.
    onward = np.empty((draws.rows, shoes.shape[1]))
    onward[0] = each[0]
    for (rows, step), share in zip(draws.drawing, each[1:], strict=True):
        chances = onward.take(step.parent, axis=0)
        chances *= left.take(step.card, axis=0)
        np.multiply(chances, share, out=onward[rows])
    # The last card is any of its kind in the shoe, less those that the dealer already holds.
    by_total = np.array(
        [orderings.dot(onward.take(rows, axis=0)) for rows, orderings in draws.alike]
    )
    supply = np.concatenate([shoes, 0 * shoes[:1]]).take(draws.last, axis=0)
    ends: Floats = np.einsum("ets,ts->es", supply, by_total) - draws.held @ onward
    return ends
