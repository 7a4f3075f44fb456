"""A notice: its words on a panel, and beside them any cards or a second table."""

from collections.abc import Iterator
from functools import partial

from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, Tone
from appliance.picture.blocks import (
    Block,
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
from appliance.picture.drawing.palette import ALARM, BRASS, GOLD, INK, SHADE
from appliance.picture.drawing.shapes import plate
from appliance.picture.layout import Area, Layout, Piece, from_left
from appliance.picture.pages.parts import TONES, columns_for, hand, headline, sentence, table_row
from appliance.picture.scenes.shoe import discard_tray


def notice(layout: Layout, scene: Notice) -> Iterator[Piece]:
    area = page_area(layout, 800 if scene.cards or scene.more else 700)
    if scene.cards:
        # One long hand lies above the words, and the dealer's and the player's beside them.
        is_above = layout.is_tall or len(scene.cards) == 1
        side, area = area.rows(1, 1) if is_above else area.columns(2, 3)
        cards = partial(_cards, scene, side.width - layout.px(12))
        yield from fit_height(layout, side.height, cards, 20).centred_in(side)
    if scene.tray:
        side, area = area.rows(1, 1) if layout.is_tall else area.columns(1, 2)
        height = side.height - layout.px(16)
        yield Piece(
            discard_tray(scene.tray.decks, scene.tray.discarded, height * 3 // 5, height),
            side.x,
            side.y,
        )
    if scene.more:
        area, side = area.rows(4, 5) if layout.is_tall else area.columns(1, 1)
        area, side = area.inset(layout.px(3), layout.px(2)), side.inset(layout.px(3))
        room = inside(layout, side)
        table = fit_height(layout, room.height, partial(_table, scene.more, room.width), 17)
        yield from panel(layout, table).centred_in(side)
    room = inside(layout, area)
    if scene.more:
        largest = 17
    elif scene.cards:
        largest = 20
    else:
        largest = 24
    body = fit_height(layout, room.height, partial(_body, layout, scene, room), largest)
    if body.stamps:
        fill = ALARM if scene.tone is Tone.ALARM else SHADE
        yield from panel(layout, body, fill).centred_in(area)


def touch_target(layout: Layout, spot: tuple[float, float]) -> Iterator[Piece]:
    """Yield rings round a spot, which is given in shares of the picture's width and height."""
    x, y = round(spot[0] * layout.whole.width), round(spot[1] * layout.whole.height)
    for size, colour in ((72, GOLD), (54, INK), (36, GOLD), (12, INK)):
        width = layout.px(size)
        yield Piece(plate(width, width, width, colour), x, y)


def _cards(scene: Notice, width: int, size: int) -> Block:
    return stack(
        [hand(holding, width, size, round(4.6 * size)) for holding in scene.cards], size // 2
    )


def _table(facts: tuple[Fact, ...], width: int, size: int) -> Block:
    return stack(table_row(fact, width, size) for fact in facts)


def _body(layout: Layout, scene: Notice, room: Area, size: int) -> Block:
    width = room.width - 2 * (size // 2)
    count = 1 if scene.cards or scene.more else columns_for(layout, len(scene.details))
    column = (width - size * (count - 1)) // count
    # Sentences alone are centred. Beside a table they start where it does.
    anchor = from_left if any(isinstance(line, Fact) for line in scene.details) else Piece
    details = [
        table_row(line, column, size)
        if isinstance(line, Fact)
        else sentence(line, column, size, anchor)
        for line in scene.details
    ]
    blocks = [
        headline(scene.headline, width, round(1.4 * size), TONES[scene.tone]),
        in_columns(details, count, size),
    ]
    if scene.entry is not None:
        entry = text(scene.entry, width * 2 // 3, 2 * size, GOLD, Piece)
        blank = entry._replace(height=max(entry.height, round(3.2 * size)))
        blocks.append(on_plate(blank, size // 2, INK, BRASS, layout.px(2)))
    if scene.progress is not None:
        done = on_plate(Block(max(size, round(width * scene.progress)), size), size, GOLD)
        blocks.append(on_plate(done._replace(width=width), size, INK))
    return with_padding(stack(blocks, size // 2), size // 2, size // 2)
