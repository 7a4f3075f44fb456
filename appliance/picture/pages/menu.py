"""A list to choose from. Each row is a button, as tall as a finger is wide."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from appliance.panel import intents
from appliance.panel.intents import Target
from appliance.panel.scene import Fact, Menu
from appliance.picture.blocks import (
    Block,
    backed,
    beside,
    fitted,
    in_columns,
    inside,
    padded,
    page_area,
    panel,
    stack,
    touchable,
)
from appliance.picture.drawing.palette import BUTTON, GOLD, HINT, INK, IVORY
from appliance.picture.layout import Layout, Piece
from appliance.picture.pages.parts import headline, pair

NARROWEST_COLUMN = 220  # pixels
SQUEEZE = 0.35  # of a row: rows shrink a little to make room for one more

Cell: TypeAlias = tuple[Fact, Target]


class Grid(NamedTuple):
    heading: Block
    length: int  # rows in a column
    columns: int
    width: int  # of a column
    pitch: int


def menu(layout: Layout, scene: Menu) -> Iterator[Piece]:
    grid = _grid(layout, scene)
    cells = _on_the_page(scene, grid)
    buttons = _buttons(layout, scene, cells, grid.width, grid.pitch)
    rows = in_columns(buttons, grid.columns, 0)
    # Choosing a row that has a value may add rows. It must stay under the finger all the same.
    if grid.columns > 1 and any(item.value for item in scene.items):
        rows = rows._replace(height=grid.length * grid.pitch)
    yield from panel(layout, stack([grid.heading, rows])).centred_in(layout.table)


def columns_of(layout: Layout, scene: Menu) -> list[range]:
    """The items in each column, on every page. Left and right move between these."""
    grid, count = _grid(layout, scene), len(scene.items)
    if count <= grid.length * grid.columns:
        length = math.ceil(count / grid.columns)
        return [range(count)[start:][:length] for start in range(0, count, length)]
    each = grid.length * grid.columns - 1
    pages = (range(count)[start:][:each] for start in range(0, count, each))
    return [page[at:][: grid.length] for page in pages for at in range(0, len(page), grid.length)]


def _grid(layout: Layout, scene: Menu) -> Grid:
    """One column if that holds it all, or else two. What is left over is on further pages."""
    room, narrow = (inside(layout, page_area(layout, widest)) for widest in (1000, 620))
    title = partial(headline, scene.heading, narrow.width, colour=HINT)
    heading = fitted(layout, room.height // 4, title, 20)
    if heading.height:
        heading = padded(heading, 0, layout.px(2))
    height = room.height - heading.height
    length = int(height / layout.finger + SQUEEZE)
    pitch = min(layout.finger, height // length)
    is_wide = not layout.is_tall and room.width >= 2 * NARROWEST_COLUMN
    if is_wide and len(scene.items) > length:
        return Grid(heading, length, 2, room.width // 2, pitch)
    return Grid(heading, length, 1, narrow.width, pitch)


def _on_the_page(scene: Menu, grid: Grid) -> list[Cell | None]:
    """The rows around the cursor. If there are others, the last place leads on to them."""
    rows: list[Cell | None] = [(item, intents.row(at)) for at, item in enumerate(scene.items)]
    each = grid.length * grid.columns - 1
    if len(rows) <= each + 1:
        return rows
    page, pages = scene.at // each, math.ceil(len(rows) / each)
    more = Fact("MORE ▼", f"{page + 1} of {pages}"), intents.cursor((page + 1) % pages * each)
    rows += [None] * each
    return [*rows[page * each :][:each], more]


def _buttons(
    layout: Layout, scene: Menu, cells: Sequence[Cell | None], width: int, pitch: int
) -> list[Block]:
    gap, margin = layout.px(2), layout.px(10)
    buttons = []
    for cell in cells:
        if cell is None:
            buttons.append(Block(width, pitch))
            continue
        fact, target = cell
        is_lit = target == intents.row(scene.at)
        colours = (INK, INK) if is_lit else (IVORY, GOLD)
        words = partial(pair, fact, width - 2 * (gap + margin), colours=colours)
        face = padded(fitted(layout, pitch - 2 * gap, words, 17), margin, 0)
        face = beside([Block(0, pitch - 2 * gap), face])
        button = backed(face, margin, GOLD if is_lit else BUTTON)
        buttons.append(padded(touchable(button, target), gap, gap))
    return buttons
