"""How the dealer's hand ends, for many shoes at once.

A shoe is ten counts, aces first. The dealer's draws are listed once as multisets, each with its
number of orderings. A multiset's chance is a product of falling factorials, so the logarithms of
all of them, for all the shoes, are one matrix product.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from appliance.games.blackjack.engine import best_total

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]

ENDINGS = (17, 18, 19, 20, 21)  # a bust is whatever chance is left over
_IMPOSSIBLE = -80.0  # a logarithm that exp turns into as good as nothing
_CELLS = 100_000  # of the product at a time: it stays in the cache, and the daemon stays small


class Draws(NamedTuple):
    """Every way for the dealer to stand from one upcard, naturals left out."""

    uses: Floats  # [factor, multiset]: whether the multiset's chance has this factor
    kinds: Ints  # [factor]: the card value that it counts; 10 for the whole shoe
    before: Ints  # [factor]: how many such cards have gone before it
    orderings: Floats  # [multiset, ending]


@cache
def _draws(up: int, hits_soft_17: bool, naturals: bool) -> Draws:
    finished: list[tuple[tuple[int, ...], int, int]] = []
    drawing: dict[tuple[tuple[int, ...], int], int] = {((0,) * 10, up): 1}
    while drawing:
        following: Counter[tuple[tuple[int, ...], int]] = Counter()
        for (drawn, hard), ways in drawing.items():
            points = best_total(hard, up == 1 or drawn[0] > 0)
            if points < 17 or (hits_soft_17 and points == 17 != hard):
                for kind in range(10):
                    more = (*drawn[:kind], drawn[kind] + 1, *drawn[kind + 1 :])
                    following[more, hard + kind + 1] += ways
            elif points <= 21 and not (naturals and points == 21 and sum(drawn) == 1):
                finished.append((drawn, points - 17, ways))
        drawing = following
    counts = np.array([(*drawn, sum(drawn)) for drawn, _, _ in finished])
    factors = [(kind, gone) for kind in range(11) for gone in range(counts[:, kind].max())]
    kinds, before = np.array(factors).T
    orderings = np.zeros((len(finished), len(ENDINGS)))
    for row, (_, ending, ways) in enumerate(finished):
        orderings[row, ending] = ways
    return Draws(
        np.ascontiguousarray((counts[:, kinds] > before).T, float), kinds, before, orderings
    )


def endings(shoes: Ints, up: int, hits_soft_17: bool, naturals: bool) -> Floats:
    """[shoe, ending]: its chance. With `naturals`, a two-card 21 is none of the endings."""
    draws = _draws(up, hits_soft_17, naturals)
    left = np.column_stack([shoes, shoes.sum(axis=1)])[:, draws.kinds] - draws.before
    logs = np.log(np.maximum(left, 1))
    logs = np.where(left > 0, np.where(draws.kinds < 10, logs, -logs), _IMPOSSIBLE)
    chances = np.empty((len(shoes), len(ENDINGS)))
    batch = max(1, _CELLS // draws.uses.shape[1])
    for start in range(0, len(shoes), batch):
        product = logs[start : start + batch] @ draws.uses
        chances[start : start + batch] = np.exp(product, out=product) @ draws.orderings
    return chances
