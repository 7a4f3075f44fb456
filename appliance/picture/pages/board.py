"""People in order of their scores."""

from collections.abc import Iterator, Sequence

from appliance.panel.scene import Board, Standing
from appliance.panel.scene_parts import Fact, Line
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
    text,
    with_padding,
)
from appliance.picture.drawing.lettering import measure
from appliance.picture.drawing.palette import BRASS, FAINT, GOLD, HINT, INK, IVORY, PEOPLE
from appliance.picture.drawing.typeface import Weight
from appliance.picture.layout import Layout, Piece, from_right
from appliance.picture.pages.parts import columns_for, headline, item, pair, rule

MEDALS = {1: "#f2b632", 2: "#d5dae0", 3: "#d9925a"}


def board(layout: Layout, scene: Board) -> Iterator[Piece]:
    count = columns_for(layout, len(scene.standings))
    room = inside(layout, page_area(layout, 600 * count))

    def build(size: int) -> Block:
        width = (room.width - size * (count - 1)) // count
        ranks = in_columns(rows(scene, width, size), count, size)
        title = headline(scene.headline, room.width, round(1.2 * size))
        return stack(
            [title, rule(room.width, BRASS), ranks, advice(scene.advice, room.width, size)],
            size // 3,
        )

    yield from panel(layout, fit_height(layout, room.height, build, 20)).centred_in(layout.table)


def rows(scene: Board, width: int, size: int) -> list[Block]:
    """Return a block for each person: a medal or a number, the name, any note and the score."""
    blocks = []
    for index, standing in enumerate(scene.standings):
        fill = MEDALS.get(standing.place)
        place = text(str(standing.place), 2 * size, size, INK if fill else IVORY, Piece)
        swatch = _swatch(standing, size)
        rest = width - 2 * size - size // 2 - (swatch.width + size // 2 if standing.colour else 0)
        if standing.note:
            row = _row_with_note(standing, scene.standings, rest, size, index == scene.lit)
        else:
            row = item(Fact(standing.name, standing.score), rest, size, index == scene.lit)
        badge = on_plate(place, size, fill or FAINT)
        blocks.append(beside([badge, swatch, row] if standing.colour else [badge, row], size // 2))
    return blocks


def _swatch(standing: Standing, size: int) -> Block:
    """Return a bar of the person's own colour."""
    bar = Block(size * 3 // 4, size * 3 // 2)
    return on_plate(bar, size // 4, PEOPLE[standing.colour][0]) if standing.colour else bar


def _row_with_note(
    standing: Standing, everyone: Sequence[Standing], width: int, size: int, is_lit: bool
) -> Block:
    """Return a row that has a note. Every row has the same columns, so that the notes line up."""
    gap, small = size // 2, round(0.8 * size)
    score = max(measure(other.score, size, Weight.BOLD) for other in everyone) + gap
    note = min(width // 3, max(measure(other.note, small, Weight.BOLD) for other in everyone))
    cells = [
        text(standing.name, width - score - note - 4 * gap, size, INK if is_lit else IVORY),
        text(standing.note, note, small, INK if is_lit else HINT, from_right),
        text(standing.score, score, size, INK if is_lit else GOLD, from_right),
    ]
    row = with_padding(beside(cells, gap), gap, size // 6)
    return on_plate(row, gap, GOLD) if is_lit else row


def advice(lines: Sequence[Line], width: int, size: int) -> Block:
    return stack(
        pair(line, width, size, (HINT, IVORY))
        if isinstance(line, Fact)
        else headline(line, width, size, HINT)
        for line in lines
    )
