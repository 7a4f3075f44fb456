"""A list to choose from. Each row is a button, as tall as a finger is wide."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from appliance.panel import intents
from appliance.panel.intents import Target
from appliance.panel.scene import Menu
from appliance.panel.scene_parts import Fact
from appliance.picture.blocks import (
    Block,
    beside,
    fit_height,
    in_columns,
    inside,
    on_plate,
    page_area,
    panel,
    stack,
    with_padding,
    with_target,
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
    buttons = _buttons(layout, scene, _cells_in_view(scene, grid), grid.width, grid.pitch)
    body = stack([grid.heading, in_columns(buttons, grid.columns, 0)])
    yield from panel(layout, body).centred_in(layout.table)


def columns_of(layout: Layout, scene: Menu) -> list[range]:
    """Return the items in each column of every page. Left and right move between the columns."""
    grid = _grid(layout, scene)
    items = range(len(scene.items))
    places = grid.length * grid.columns
    per_page = places if len(items) <= places else places - 1  # MORE takes the last place
    pages = (items[start : start + per_page] for start in items[::per_page])
    return [
        page[start : start + grid.length]
        for page in pages
        for start in range(0, len(page), grid.length)
    ]


def _grid(layout: Layout, scene: Menu) -> Grid:
    """Choose one column if that holds every item, or else two. The rest go on further pages."""
    room, narrow = (inside(layout, page_area(layout, widest)) for widest in (1000, 620))
    title = partial(headline, scene.heading, narrow.width, colour=HINT)
    heading = fit_height(layout, room.height // 4, title, 20)
    if heading.height:
        heading = with_padding(heading, 0, layout.px(2))
    height = room.height - heading.height
    length = int(height / layout.finger + SQUEEZE)
    pitch = min(layout.finger, height // length)
    is_wide = not layout.is_tall and room.width >= 2 * NARROWEST_COLUMN
    count = len(scene.items)
    if not is_wide or count <= length:
        return Grid(heading, length=min(length, count), columns=1, width=narrow.width, pitch=pitch)
    # Choosing a row that has a value may add rows, and evening the columns would move them all.
    if not any(item.value for item in scene.items):
        length = min(length, math.ceil(count / 2))
    return Grid(heading, length=length, columns=2, width=room.width // 2, pitch=pitch)


def _cells_in_view(scene: Menu, grid: Grid) -> list[Cell | None]:
    """Return the cells of the page that the cursor is on, with None for each empty place.

    If there are other pages, the last cell leads on to the next.
    """
    rows: list[Cell | None] = [(item, intents.row(index)) for index, item in enumerate(scene.items)]
    per_page = grid.length * grid.columns - 1
    if len(rows) <= per_page + 1:
        return rows + [None] * (per_page + 1 - len(rows))
    page = scene.at // per_page
    pages = math.ceil(len(rows) / per_page)
    next_page = (page + 1) % pages
    more = (Fact("MORE ▼", f"{page + 1} of {pages}"), intents.cursor(next_page * per_page))
    rows += [None] * per_page
    return [*rows[page * per_page : (page + 1) * per_page], more]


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
        face = with_padding(fit_height(layout, pitch - 2 * gap, words, 17), margin, 0)
        face = beside([Block(0, pitch - 2 * gap), face])
        button = on_plate(face, margin, GOLD if is_lit else BUTTON)
        buttons.append(with_padding(with_target(button, target), gap, gap))
    return buttons
