"""A table of figures with several columns, and its notes."""

from functools import lru_cache, partial

from appliance.panel.scene import Figures
from appliance.panel.scene_parts import Fact, Line
from appliance.picture.blocks import (
    Block,
    beside,
    fit_height,
    inside,
    level,
    page_area,
    panel,
    stack,
    text,
)
from appliance.picture.drawing.lettering import LEGIBLE, measure
from appliance.picture.drawing.palette import BRASS, GOLD, HINT, IVORY
from appliance.picture.drawing.typeface import Weight
from appliance.picture.layout import Layout, from_left, from_right
from appliance.picture.pages.parts import rule, sentence, table_row

COLUMN_COLOURS = (IVORY, GOLD, HINT)


@lru_cache(maxsize=2)
def fit_figures(layout: Layout, figures: Figures | None) -> Block | None:
    """Return the table and its notes on one panel, or None if they would be too small to read."""
    if figures is None:
        return None
    room = inside(layout, page_area(layout, 1000))
    gap = layout.px(18)
    for size in range(layout.px(18), LEGIBLE - 1, -1):
        widths = _column_widths(figures, size)
        if sum(widths) > (room.width if layout.is_tall else room.width * 2 // 3):
            continue
        if layout.is_tall:
            widths[0] += room.width - sum(widths)
        table = _table(figures, widths, size)
        if layout.is_tall:
            width, height = room.width, room.height - table.height - gap
        else:
            width, height = room.width - table.width - gap, room.height
        notes = fit_height(layout, height, partial(_notes, figures.notes, width), 14)
        both = stack([table, notes], gap) if layout.is_tall else beside(level([table, notes]), gap)
        if both.height <= room.height:
            return panel(layout, both)
    return None


def _column_widths(figures: Figures, size: int) -> list[int]:
    columns = zip(*figures.rows, strict=True)
    return [max(measure(cell, size, Weight.BOLD) for cell in column) + size for column in columns]


def _table(figures: Figures, widths: list[int], size: int) -> Block:
    blocks = []
    for number, row in enumerate(figures.rows):
        cells = [
            text(cell, width, size, colour if number else BRASS, from_right if index else from_left)
            for index, (cell, width, colour) in enumerate(
                zip(row, widths, COLUMN_COLOURS, strict=True)
            )
        ]
        blocks += [beside(cells), rule(sum(widths)) if number else rule(sum(widths), BRASS)]
    return stack(blocks)


def _notes(lines: tuple[Line, ...], width: int, size: int) -> Block:
    return stack(
        table_row(line, width, size) if isinstance(line, Fact) else sentence(line, width, size)
        for line in lines
    )
