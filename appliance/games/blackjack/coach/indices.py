"""Hi-Lo indices: the true count at which one play overtakes another.

Every first two cards are valued on a typical shoe of a few counts. For each row of the chart, a
curve through those values then gives each move's worth at any count.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import pairwise
from math import floor
from typing import NamedTuple

import numpy as np

from appliance.cards.deck import DECK
from appliance.games.blackjack.coach.bags import VALUES, Floats, count_by_value
from appliance.games.blackjack.coach.chart import FIRST_TWO_ONLY, LINES, UPCARDS, Line, line_of
from appliance.games.blackjack.coach.strategy import after_the_upcard, chart_move, full_shoe, solve
from appliance.games.blackjack.rules.hi_lo import TAGS
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move
from appliance.model.question import rank_plays

COUNTS = range(-8, 9)  # beyond these, the play is the same as at the nearest
LATER_MOVES = tuple(move for move in Move if move not in FIRST_TWO_ONLY)  # after a third card
SAMPLES = (-8.0, -3.0, 3.0, 8.0)
_TAGS = np.array([TAGS.get(int(value), 0) for value in VALUES])


class Index(NamedTuple):
    """The true count at which the play changes, in one cell of the chart."""

    line: Line
    up: int
    below: Move
    at_or_above: Move
    true: int  # the true count


def true_count(unseen: Floats) -> float:
    return float(-len(DECK) * (unseen @ _TAGS) / unseen.sum())


def typical_shoe(rules: Rules, up: int, count: float) -> Floats:
    """Return the unseen cards of a shoe that is typical of this true count.

    As many low cards are taken out as high cards are put in, each kind in proportion.
    """
    unseen = after_the_upcard(rules, up)
    full = count_by_value(full_shoe(rules))
    tilt = -_TAGS * full / (abs(_TAGS) @ full)
    shoe: Floats = unseen + tilt * (count - true_count(unseen)) * unseen.sum() / len(DECK)
    return shoe


@lru_cache(maxsize=10)
def _curves(rules: Rules, up: int) -> dict[Line, dict[Move, Floats]]:
    """Return, for each row and move, the move's worth at each of `COUNTS`.

    The worth is taken at the middle of each whole count, which is where the play is decided.
    """
    points: dict[tuple[Line, Move], Floats] = defaultdict(lambda: np.zeros((3, len(SAMPLES))))
    for sample, count in enumerate(SAMPLES):
        unseen = typical_shoe(rules, up, count)
        _, starting_hands = solve(rules, up, unseen)
        for hand, chance, clear, values in starting_hands:
            # The player's own two cards are counted too.
            count_after_deal = true_count(unseen - count_by_value(hand))
            weight = chance * clear
            for move, value in values.items():
                point = weight * np.array([1, count_after_deal, value])
                if Move.SPLIT in values:
                    points[("pair", hand[0]), move][:, sample] += point
                if move is not Move.SPLIT:
                    points[line_of(hand), move][:, sample] += point
    curves: dict[Line, dict[Move, Floats]] = defaultdict(dict)
    for (line, move), (weights, counts, values) in points.items():
        curve = np.polyfit(counts / weights, values / weights, len(SAMPLES) - 1)
        curves[line][move] = np.polyval(curve, np.array(COUNTS) + 0.5)
    return dict(curves)


def count_position(count: float) -> int:
    """Return the position in `COUNTS` of the whole count that this true count is played as."""
    return min(max(floor(count), COUNTS[0]), COUNTS[-1]) - COUNTS[0]


def row_curves(rules: Rules, line: Line, up: int) -> Mapping[Move, Floats]:
    """Return the worth of each move of one cell of the chart, at each of `COUNTS`."""
    return _curves(rules, up)[line]


def row_values_at(
    rules: Rules, line: Line, up: int, count: float, moves: Collection[Move]
) -> dict[Move, float]:
    """Return the worth at this true count of each of `moves` that the chart's row has."""
    curves = _curves(rules, up)[line]
    place = count_position(count)
    return {move: float(curves[move][place]) for move in moves if move in curves}


def hand_values_at(
    rules: Rules, hand: bytes, up: int, count: float, moves: Collection[Move]
) -> dict[Move, float]:
    """Return each move's worth to a counter who holds this hand at this true count."""
    curves = _hand_curves(rules, hand, up, moves)
    return {move: float(curve[count_position(count)]) for move, curve in curves.items()}


def moves_by_count(rules: Rules, hand: bytes, up: int, moves: tuple[Move, ...]) -> list[Move]:
    """Return the counter's move at each of `COUNTS`."""
    curves = _hand_curves(rules, hand, up, moves)
    offered = list(curves)
    return [offered[best] for best in np.argmax(list(curves.values()), axis=0)]


def _hand_curves(rules: Rules, hand: bytes, up: int, moves: Collection[Move]) -> dict[Move, Floats]:
    """Return each move's worth for this hand, at each of `COUNTS`.

    A pair's row decides whether to split, and the row for its total decides the other moves.
    """
    rows = _curves(rules, up)
    row = rows[line_of(hand)]
    curves = {move: row[move] for move in moves if move in row}
    if Move.SPLIT in moves:
        pair = rows["pair", hand[0]]
        unsplit = [pair[move] for move in moves if move in pair and move is not Move.SPLIT]
        gain = pair[Move.SPLIT] - np.max(unsplit, axis=0)
        curves[Move.SPLIT] = np.max(list(curves.values()), axis=0) + gain
    return curves


def _changes(rules: Rules, line: Line, up: int, moves: Collection[Move]) -> list[Index]:
    """Return every change in a cell's best play among `moves`, from the lowest count up."""
    best = [rank_plays(row_values_at(rules, line, up, count, moves))[0] for count in COUNTS]
    return [
        Index(line, up, below=below, at_or_above=above, true=count)
        for count, (below, above) in zip(COUNTS[1:], pairwise(best), strict=True)
        if below is not above
    ]


def departures(
    rules: Rules, line: Line, up: int, moves: Collection[Move]
) -> tuple[list[Index], list[Index]]:
    """Return the indices that lead away from the chart's play: as the count falls, and rises.

    Each list starts with the index that is met first.
    """
    by_the_chart = chart_move(rules, line, up, moves)
    changes = _changes(rules, line, up, moves)

    def is_unlike_the_chart(count: int) -> bool:
        return rank_plays(row_values_at(rules, line, up, count, moves))[0] is not by_the_chart

    home = min(COUNTS, key=lambda count: (is_unlike_the_chart(count), abs(count + 0.5)))
    downwards = [index for index in reversed(changes) if index.true <= home]
    return downwards, [index for index in changes if index.true > home]


def indices_of(rules: Rules, line: Line, up: int) -> list[Index]:
    """Return one cell's indices: with every move allowed, and then as if after a third card."""
    if line not in _curves(rules, up):
        return []
    changes = _changes(rules, line, up, list(Move))
    if line[0] == "pair":  # Its other plays go by its total.
        return [index for index in changes if Move.SPLIT in (index.below, index.at_or_above)]
    return list(dict.fromkeys(changes + _changes(rules, line, up, LATER_MOVES)))


def all_indices(rules: Rules) -> list[Index]:
    """Return the indices of the whole chart, row by row."""
    by_upcard = [[indices_of(rules, line, up) for line in LINES] for up in UPCARDS]
    return [index for cells in zip(*by_upcard, strict=True) for cell in cells for index in cell]
