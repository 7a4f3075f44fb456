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
    buttons = _buttons(layout, scene, _on_the_page(scene, grid), grid.width, grid.pitch)
    body = stack([grid.heading, in_columns(buttons, grid.columns, 0)])
    yield from panel(layout, body).centred_in(layout.table)


def columns_of(layout: Layout, scene: Menu) -> list[range]:
    """The items in each column, on every page. Left and right move between these."""
    grid, items = _grid(layout, scene), range(len(scene.items))
    places = grid.length * grid.columns
    each = places if len(items) <= places else places - 1
    pages = (items[start:][:each] for start in items[::each])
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
    count = len(scene.items)
    if not is_wide or count <= length:
        return Grid(heading, min(length, count), 1, narrow.width, pitch)
    # Choosing a row that has a value may add rows, and evening the columns would move them all.
    if not any(item.value for item in scene.items):
        length = min(length, math.ceil(count / 2))
    return Grid(heading, length, 2, room.width // 2, pitch)


def _on_the_page(scene: Menu, grid: Grid) -> list[Cell | None]:
    """The rows around the cursor. If there are others, the last place leads on to them."""
    rows: list[Cell | None] = [(item, intents.row(at)) for at, item in enumerate(scene.items)]
    each = grid.length * grid.columns - 1
    if len(rows) <= each + 1:
        return rows + [None] * (each + 1 - len(rows))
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
