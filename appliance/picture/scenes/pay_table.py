"""A poker pay table, with a column for each number of coins and the bet's column lit.

A screen too small for that shows only the bet's column, cut into lengths that stand side by side.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from appliance.panel.scene_parts import PayTable
from appliance.picture.drawing.lettering import LEGIBLE, SMALLEST, text_width, words
from appliance.picture.drawing.palette import BRASS, GOLD, INK, IVORY
from appliance.picture.drawing.shapes import plate
from appliance.picture.layout import Area, Layout, Piece, from_left, from_right

Pays: TypeAlias = tuple[tuple[str, int], ...]

MOST_COLUMNS = 3
LETTERS = 0.78  # the capitals' greatest share of a row's height
BOARD = "#0b1a52"
LIT_COLUMN = "#c01822"


def height_wanted(layout: Layout, table: PayTable) -> int:
    """Return the pixels of height that a pay table needs. A long table takes it from the cards."""
    if _has_room_for_every_column(layout, table):
        return _full_height(layout, table)
    return layout.px(40 + 18 * math.ceil(len(table.lines) / MOST_COLUMNS))


def _full_height(layout: Layout, table: PayTable) -> int:
    most = layout.table.height * (0.6 if layout.is_tall else 0.54)
    return int(min(most, len(table.lines) * layout.px(17)))


def _has_room_for_every_column(layout: Layout, table: PayTable) -> bool:
    return LETTERS * _full_height(layout, table) / len(table.lines) >= LEGIBLE


def pay_table(layout: Layout, area: Area, table: PayTable) -> Iterator[Piece]:
    px = layout.px
    area = area._replace(top=max(area.top, area.bottom - px(36) * len(table.lines)))
    yield Piece(plate(area.width, area.height, px(8), BOARD, BRASS, px(1)), area.x, area.y)
    if _has_room_for_every_column(layout, table):
        yield from _every_column(layout, area.inset(px(2), px(2)), table)
    else:
        yield from _bets_column(layout, area, table)


def _every_column(layout: Layout, area: Area, table: PayTable) -> Iterator[Piece]:
    px = layout.px
    height = int(min(px(17), 0.74 * area.height / len(table.lines)))
    while sum(widths := _column_widths(table, height)) > area.width and height > SMALLEST:
        height -= 1
    names, *columns = area.columns(*widths)
    lit = columns[table.column]
    yield Piece(plate(lit.width, lit.height, px(4), LIT_COLUMN), lit.x, lit.y)
    for column in columns:
        yield Piece(plate(px(1), area.height, 1, BRASS), column.left, area.y)
    rows = area.rows(*[1] * len(table.lines))
    for number, ((name, amounts), row) in enumerate(zip(table.lines, rows, strict=True)):
        is_made = number == table.made
        if is_made:
            yield Piece(plate(row.width, row.height, px(4), GOLD), row.x, row.y)
        hand = words(name, height, INK if is_made else IVORY, names.width)
        yield from_left(hand, names.left + height // 2, row.y)
        for amount, column in zip(amounts, columns, strict=True):
            colour = INK if is_made else GOLD
            if column is lit:
                colour = IVORY
                if is_made:
                    yield Piece(plate(lit.width, row.height, px(4), LIT_COLUMN), lit.x, row.y)
            figure = words(str(amount), height, colour, column.width)
            yield from_right(figure, column.right - height // 3, row.y)


def _column_widths(table: PayTable, height: int) -> list[int]:
    names = max(text_width(name, height) for name, _ in table.lines)
    columns = zip(*(amounts for _, amounts in table.lines), strict=True)
    figures = [text_width(str(max(column)), height) + height * 2 // 3 for column in columns]
    return [names + height, *figures]


def _bets_column(layout: Layout, area: Area, table: PayTable) -> Iterator[Piece]:
    px = layout.px
    pays = tuple((name, amounts[table.column]) for name, amounts in table.lines)
    lit = None if table.made is None else pays[table.made][0]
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
