"""What poker returns under best play: `holds`, for the 134,459 deals that differ beyond suits."""

from itertools import combinations
from math import comb, perm
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from appliance.games.poker.coach.holds import DRAWS, EXCLUSIONS, RANK_KEYS, sums
from appliance.games.poker.engine import HAND, PayTable

Ints: TypeAlias = NDArray[np.intp]

SHAPES = ((5,), (4, 1), (3, 2), (3, 1, 1), (2, 2, 1), (2, 1, 1, 1))  # cards in each suit


def game_return(table: PayTable) -> float:
    plain, flush = sums(table)
    bags = np.array(sorted(plain), dtype=np.int64)
    by_suits = [
        np.array([plain[bag] + suited * flush.get(bag, 0) for bag in bags.tolist()])
        for suited in (False, True)
    ]
    # [bag, rank]: the row of the bag with that rank added. Five of a kind is never asked for.
    grown = np.searchsorted(bags, bags[:, None] + np.array(RANK_KEYS, dtype=np.int64))
    total = 0.0
    for shape in SHAPES:
        ranks, weights = _deals(shape)
        suits = [suit for suit, size in enumerate(shape) for _ in range(size)]
        rows, shared = [np.zeros(len(ranks), np.intp)], [0b1111]
        for card in range(HAND):
            rows += [grown[row, ranks[:, card]] for row in rows]
            shared += [bits & 1 << suits[card] for bits in shared]
        paid = [by_suits[bool(bits)][row] for row, bits in zip(rows, shared, strict=True)]
        for hold, more in EXCLUSIONS:
            paid[hold] -= paid[more]
        total += float((np.array(paid) / np.array(DRAWS)[:, None]).max(axis=0) @ weights)
    return total / comb(52, HAND)


def _deals(shape: tuple[int, ...]) -> tuple[Ints, Ints]:
    """Each deal of this shape once, as five ranks, and how many ways the suits can be named."""
    options = [np.array(list(combinations(range(13), size))) for size in shape]
    picks = np.indices([len(option) for option in options]).reshape(len(shape), -1)
    for suit in range(1, len(shape)):
        if shape[suit] == shape[suit - 1]:
            picks = picks[:, picks[suit - 1] <= picks[suit]]
    weights = np.full(picks.shape[1], perm(4, len(shape)))
    twins = np.ones_like(weights)
    for suit in range(1, len(shape)):
        same = (shape[suit] == shape[suit - 1]) & (picks[suit] == picks[suit - 1])
        twins = np.where(same, twins + 1, 1)
        weights //= twins
    return np.hstack([option[pick] for option, pick in zip(options, picks, strict=True)]), weights
