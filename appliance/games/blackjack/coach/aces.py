"""What splitting aces is worth. Each gets one card, so every set of second cards can be followed.

Later cards do not change a finished hand's average, so each is valued as it is finished.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np

from appliance.games.blackjack.coach.bags import Counts, Floats, Ints
from appliance.games.blackjack.coach.values import standing
from appliance.games.blackjack.rules.house_rules import Rules

Position: TypeAlias = tuple[tuple[int, ...], int, int]  # the cards gone, hands waiting, and hands

KINDS = np.arange(10)[:, None]


class Level(NamedTuple):
    """The positions in which so many second cards have been drawn, and a hand still waits."""

    gone: Ints  # [kind, position]
    bag: Ints  # [kind, position]: all the second cards, once that kind has come too
    stood: Ints  # [kind, position]: the next level's position, or -1 if that was the last hand
    resplit: Ints  # [position]: the next level's, after splitting again; -1 if there is no room


@cache
def _levels(most_hands: int) -> tuple[list[Level], Floats]:
    """Return the positions after each number of second cards, and the bags of those cards.

    The bags are counts, as [kind, bag]. Bag 0 is empty.
    """
    bags: dict[tuple[int, ...], int] = {(0,) * 10: 0}
    levels = []
    positions: dict[Position, int] = {((0,) * 10, 2, 2): 0}
    while positions:
        after: dict[Position, int] = {}
        rows = []
        for gone, waiting, hands in positions:
            more = [(*gone[:kind], gone[kind] + 1, *gone[kind + 1 :]) for kind in range(10)]
            bag = [bags.setdefault(cards, len(bags)) for cards in more]
            stood = [
                after.setdefault((cards, waiting - 1, hands), len(after)) if waiting > 1 else -1
                for cards in more
            ]
            again = (more[0], waiting + 1, hands + 1)
            resplit = after.setdefault(again, len(after)) if hands < most_hands else -1
            rows.append((gone, bag, stood, resplit))
        levels.append(Level(*(np.array(column).T for column in zip(*rows, strict=True))))
        positions = after
    return levels, np.array(list(bags), float).T


def aces_value(rules: Rules, up: int, unseen: Counts, most_hands: int) -> float:
    """Return the average net of splitting aces, for one bet."""
    levels, bags = _levels(most_hands if rules.resplit_aces else 2)
    stand, clear = standing(rules, up, np.maximum(unseen[:, None] - bags, 0), 12 + KINDS)
    onward = np.zeros(1)  # by position, with a last place for "none"
    for level in reversed(levels):
        worth = stand[KINDS, level.bag] + onward[level.stood]
        np.maximum(worth[0], onward[level.resplit], out=worth[0], where=level.resplit >= 0)
        left = np.maximum(unseen[:, None] - level.gone, 0)
        onward = np.append((left * worth).sum(axis=0) / np.maximum(left.sum(axis=0), 1), 0)
    return float(onward[0] / clear[0])
