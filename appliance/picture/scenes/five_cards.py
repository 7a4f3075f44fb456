"""A card over each soft key, under a pay table."""

from collections.abc import Iterator
from dataclasses import replace

from appliance.panel.frame import Frame
from appliance.panel.keys import SOFT_KEYS
from appliance.panel.scene import FiveCards
from appliance.panel.words import in_full
from appliance.picture.deck import faces
from appliance.picture.deck.on_felt import card_piece
from appliance.picture.drawing.lettering import words
from appliance.picture.drawing.palette import ALARM, GOLD, HINT, INK, IVORY
from appliance.picture.drawing.shapes import label, plate
from appliance.picture.layout import Layout, Piece
from appliance.picture.scenes.pay_table import height_wanted, pay_table
from appliance.picture.scenes.surround import messages


def five_cards(layout: Layout, frame: Frame, scene: FiveCards) -> Iterator[Piece]:
    px = layout.px
    table = layout.table.inset(0, px(6))
    if scene.pays and layout.is_tall:  # a wide screen has room for this on its top rail
        strip, table = table.rows(px(30), table.height - px(30))
        yield Piece(
            words(in_full(scene.pays.game), px(17), GOLD, strip.width), strip.x, strip.y - px(2)
        )
    band = px(96 if layout.is_tall else 48)
    tallest = (
        table.height - band - height_wanted(layout, scene.pays.lines if scene.pays else ()) - px(20)
    )
    width = int(min(table.width / 5 * 0.9, tallest / 1.4))
    hand_height = faces.height_for(width) + px(20)
    top, middle, bottom = table.rows(table.height - band - hand_height, band, hand_height)
    if scene.pays:
        yield from pay_table(layout, top.inset(px(2)), scene.pays)
    cells = bottom.columns(*[1] * 5)
    for index, (card, cell) in enumerate(zip(scene.cards, cells, strict=True)):
        height = faces.height_for(width)
        y = cell.top + px(2) + height // 2
        if card.advised:
            yield Piece(plate(width + 2 * px(5), height + 2 * px(5), width // 9, HINT), cell.x, y)
        hold_key = SOFT_KEYS[index] if card.face and not scene.settled else None
        yield replace(card_piece((0, index), card.face, width, cell.x, y), target=hold_key)
        if card.wild:
            yield Piece(label("WILD", px(14), IVORY, ALARM, cell.width), cell.x, y)
        tag_y = cell.bottom - px(10)  # low enough to clear a small card's large rank
        if card.held:
            yield Piece(label("HELD", px(14), INK, GOLD, cell.width), cell.x, tag_y)
        elif card.advised:
            yield Piece(label("HOLD", px(14), INK, HINT, cell.width), cell.x, tag_y)
    name = f"{in_full(scene.name)} {scene.sum}".strip()
    about = scene.advice or (name, scene.tip)
    yield from messages(layout, middle, frame, scene.status, scene.settled, *about)
