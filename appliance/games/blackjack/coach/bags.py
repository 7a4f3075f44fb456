"""The cards that a hand can draw, without their order. The player and the dealer share the list."""

from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Counts: TypeAlias = NDArray[Any]  # [kind]: a shoe. A typical one has parts of cards

VALUES = np.arange(1, 11)  # [kind]


class Multisets(NamedTuple):
    """Every bag of cards with a hard total up to 21, lowest total first."""

    counts: Ints  # [kind, bag]
    hard: Ints
    child: Ints  # [kind, bag]: the bag with one more such card, or past the end for a bust
    starts: list[int]  # [total]: its first bag


@cache
def multisets() -> Multisets:
    """Return every bag of cards that adds up to 21 or less. A bag is a hand without its order."""
    places = 22 ** np.arange(10, dtype=np.int64)[:, None]  # a bag's key has a digit for each kind
    keys, hard = np.zeros(1, np.int64), np.zeros(1, np.intp)
    for value, place in zip(VALUES, places, strict=True):
        count, bag = np.nonzero(hard + value * np.arange(22)[:, None] <= 21)
        keys, hard = keys[bag] + count * place, hard[bag] + count * value
    # The keys come out in rising order, so search them before sorting the bags by total.
    found = np.array([np.searchsorted(keys, keys + place) for place in places])
    order = np.argsort(hard, kind="stable")
    rank = np.append(np.argsort(order), len(keys))
    child = rank[np.where(hard + VALUES[:, None] <= 21, found, len(keys))]
    counts = (keys[order] // places % 22).astype(np.intp)
    starts = np.searchsorted(hard[order], range(23)).tolist()
    return Multisets(counts, hard[order], child.take(order, axis=1), starts)


def count_by_value(points: bytes) -> Ints:
    """Return how many of the cards have each value, from ace (1) to ten."""
    return np.array([points.count(value) for value in range(1, 11)])
