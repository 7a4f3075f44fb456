"""What poker returns under best play.

This does the sums of `holds.py` for all of the 134,459 deals that differ by more than their suits.
"""

from collections.abc import Iterator
from itertools import combinations
from math import comb, lcm, perm
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from appliance.games.poker.coach.holds import (
    ANY_SUIT,
    DRAWS,
    EXCLUSIONS,
    RANK_KEYS,
    counts,
    shares,
    sums,
)
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import HAND, Score

Ints: TypeAlias = NDArray[np.intp]

SHAPES = ((5,), (4, 1), (3, 2), (3, 1, 1), (2, 2, 1), (2, 1, 1, 1))  # cards in each suit
DEALS = comb(52, HAND)
_BATCH = 1280  # deals at a time: they stay in the cache, and the coach stays small


class Batch(NamedTuple):
    """Some deals of one shape, with the value of each of their holds."""

    bags: Ints  # [hold, deal]: the held ranks, as a row of `bag_keys`
    flushes: Ints  # [hold, deal]: in how many suits the held cards could be in a flush
    weights: Ints  # [deal]: how many real deals each stands for
    values: NDArray[np.float64]  # [hold, deal]


def game_return(rules: Rules) -> float:
    """Return what the machine pays back per coin bet, under best play."""
    return (
        sum(float(batch.values.max(axis=0) @ batch.weights) for batch in every_deal(rules)) / DEALS
    )


def game_chances(rules: Rules) -> dict[Score, float]:
    """Return how often a round ends as each score, under best play.

    This runs the exclusions backwards, to find how many times each bag's counts are wanted.
    """
    keys = bag_keys(rules)
    by_bag = counts(rules)
    plain, flush = np.zeros(len(keys)), np.zeros(len(keys))  # whole numbers, under 2**53
    per_draw = lcm(*DRAWS) // np.array(DRAWS, dtype=np.float64)  # so that all deals weigh alike
    for bags, flushes, weights, values in every_deal(rules):
        best = values.argmax(axis=0)
        times = np.zeros(values.shape)
        times[best, np.arange(len(best))] = weights * per_draw[best]
        for hold, more in EXCLUSIONS:
            times[more] -= times[hold]
        plain += np.bincount(bags.ravel(), times.ravel(), len(keys))
        flush += np.bincount(bags.ravel(), (times * flushes).ravel(), len(keys))
    counted = 0
    for key, as_plain, as_flush in zip(keys, plain, flush, strict=True):
        counted += int(as_plain) * by_bag.plain[key] + int(as_flush) * by_bag.flush.get(key, 0)
    return shares(rules, counted)


def bag_keys(rules: Rules) -> list[int]:
    """Return the key of every bag of up to five ranks, in rising order."""
    return sorted(sums(rules).plain)


def every_deal(rules: Rules) -> Iterator[Batch]:
    """Yield, in batches, every deal that differs by more than its suits."""
    by_bag = sums(rules)
    bags = np.array(bag_keys(rules), dtype=np.int64)
    plain, flush = (np.array([part.get(bag, 0) for bag in bags.tolist()]) for part in by_bag)
    # [13 * bag + rank]: the row of the bag with that rank added. Five alike is never asked for.
    grown = np.searchsorted(bags, bags[:, None] + np.array(RANK_KEYS, dtype=np.int64)).ravel()
    suit_counts = np.array([bits.bit_count() for bits in range(ANY_SUIT + 1)])
    for shape in SHAPES:
        deals, weights = _deals_of_shape(shape)
        suits = [suit for suit, size in enumerate(shape) for _ in range(size)]
        for start in range(0, len(deals), _BATCH):
            ranks = deals[start : start + _BATCH].T.astype(np.intp)
            held = np.zeros((len(DRAWS), ranks.shape[1]), np.intp)
            shared = np.full(held.shape, ANY_SUIT, np.uint8)
            for card, (rank, suit) in enumerate(zip(ranks, suits, strict=True)):
                without_card = slice(1 << card)
                with_card = slice(1 << card, 2 << card)
                allowed = np.where(rank == rules.game.wild, ANY_SUIT, 1 << suit)
                held[with_card] = grown.take(13 * held[without_card] + rank)
                shared[with_card] = shared[without_card] & allowed.astype(np.uint8)
            flushes = suit_counts.take(shared)
            paid = plain.take(held) + flush.take(held) * flushes
            for hold, more in EXCLUSIONS:
                paid[hold] -= paid[more]
            values = paid / np.array(DRAWS)[:, None]
            yield Batch(held, flushes, weights[start : start + _BATCH], values)


def _deals_of_shape(shape: tuple[int, ...]) -> tuple[Ints, Ints]:
    """Return each deal of this shape once, as five ranks, and the ways to name its suits."""
    options = [np.array(list(combinations(range(13), size)), np.int8) for size in shape]
    picks = np.zeros((0, 1), np.int16)  # [suit, deal]
    for suit, option in enumerate(options):
        # Of two suits with as many cards, the later never has the earlier pick.
        alike = suit > 0 and shape[suit] == shape[suit - 1]
        least = picks[-1] if alike else np.zeros(picks.shape[1], np.int16)
        deal, pick = np.nonzero(np.arange(len(option)) >= least[:, None])
        picks = np.vstack([picks[:, deal], pick.astype(np.int16)])
    weights = np.full(picks.shape[1], perm(4, len(shape)))
    twins = np.ones_like(weights)
    for suit in range(1, len(shape)):
        same = (shape[suit] == shape[suit - 1]) & (picks[suit] == picks[suit - 1])
        twins = np.where(same, twins + 1, 1)
        weights //= twins
    return np.hstack([option[pick] for option, pick in zip(options, picks, strict=True)]), weights
