"""A poker pay table, in as many columns as make its letters largest."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from appliance.panel.scene import PayTable
from appliance.picture.drawing.lettering import SMALLEST, text_width, words
from appliance.picture.drawing.palette import BRASS, GOLD, INK, IVORY, SHADE
from appliance.picture.drawing.shapes import plate
from appliance.picture.layout import Area, Layout, Piece, from_left, from_right

Pays: TypeAlias = tuple[tuple[str, int], ...]

MOST_COLUMNS = 3
LETTERS = 0.78  # the capitals' greatest share of a row's height


def height_wanted(layout: Layout, pays: Pays) -> int:
    """Return the pixels of height that a pay table needs.

    A long table takes room from the cards, which can spare it.
    """
    rows = math.ceil(len(pays) / MOST_COLUMNS)
    return layout.px(40 + 18 * rows)


def pay_table(layout: Layout, area: Area, table: PayTable) -> Iterator[Piece]:
    px, pays = layout.px, table.lines
    lit = None if table.made is None else pays[table.made][0]
    yield Piece(plate(area.width, area.height, px(8), SHADE, BRASS, px(1)), area.x, area.y)
    inside = area.inset(px(2), px(4))
    height, columns = _largest_fit(pays, inside, px(19))
    places = inside.columns(*[_width(column, height) for column in columns])
    for place in places[1:]:
        yield Piece(plate(px(1), area.height - px(12), 1, BRASS), place.left, area.y)
    for column, place in zip(columns, places, strict=True):
        cells = place.rows(*[1] * len(columns[0]))
        for (name, amount), cell in zip(column, cells, strict=False):
            if name == lit:
                yield Piece(plate(cell.width, cell.height, px(5), GOLD), cell.x, cell.y)
            inner = cell.inset(_margin(height))
            figure = words(str(amount), height, INK if name == lit else GOLD)
            hand = words(name, height, INK if name == lit else IVORY, inner.width - figure.width)
            yield from_left(hand, inner.left, cell.y)
            yield from_right(figure, inner.right, cell.y)


@lru_cache(maxsize=8)
def _largest_fit(pays: Pays, area: Area, tallest: int) -> tuple[int, list[Pays]]:
    """Return the greatest letter height at which every line fits, and the columns that allow it."""
    for height in range(tallest, SMALLEST - 1, -1):
        for count in range(1, MOST_COLUMNS + 1):
            columns = _split(pays, count)
            if height > LETTERS * area.height / len(columns[0]):
                continue
            if sum(_width(column, height) for column in columns) <= area.width:
                return height, columns
    return SMALLEST, _split(pays, MOST_COLUMNS)


def _split(pays: Pays, columns: int) -> list[Pays]:
    rows = math.ceil(len(pays) / columns)
    return [pays[start : start + rows] for start in range(0, len(pays), rows)]


def _width(column: Pays, height: int) -> int:
    longest = max(text_width(f"{name} {amount}", height) for name, amount in column)
    return longest + 2 * _margin(height)


def _margin(height: int) -> int:
    return height // 3
