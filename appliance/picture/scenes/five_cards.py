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
from appliance.picture.drawing.shapes import label, plate, tag
from appliance.picture.layout import Layout, Piece
from appliance.picture.scenes.pay_table import height_wanted, pay_table
from appliance.picture.scenes.surround import messages


def five_cards(layout: Layout, frame: Frame, scene: FiveCards) -> Iterator[Piece]:
    px = layout.px
    table = layout.table.inset(0, px(3))
    if scene.pays and layout.is_tall:  # a wide screen has room for this on its top rail
        strip, table = table.rows(px(30), table.height - px(30))
        yield Piece(
            words(in_full(scene.pays.game), px(17), GOLD, strip.width), strip.x, strip.y - px(2)
        )
    cells = [layout.keys[key] for key in SOFT_KEYS]
    band = px(92 if layout.is_tall else 46)
    for_pays = height_wanted(layout, scene.pays) if scene.pays else 0
    width = int(min(cells[0].width * 0.9, (table.height - band - for_pays - px(14)) / 1.4))
    height = faces.height_for(width)
    top, middle, bottom = table.rows(table.height - band - height - px(14), band, height + px(14))
    if scene.pays:
        yield from pay_table(layout, top.inset(px(6)), scene.pays)
    y = bottom.top + px(2) + height // 2
    for index, (card, cell) in enumerate(zip(scene.cards, cells, strict=True)):
        if card.held or card.advised:
            size = (width + 2 * px(4), height + 2 * px(4))
            yield Piece(plate(*size, width // 9, HINT if card.advised else GOLD), cell.x, y)
        hold_key = SOFT_KEYS[index] if card.face and not scene.settled else None
        yield replace(card_piece((0, index), card.face, width, cell.x, y), target=hold_key)
        if card.wild:
            yield Piece(label("WILD", px(14), IVORY, ALARM, cell.width), cell.x, y)
        tag_y = bottom.bottom - px(7)  # low enough to clear a small card's large rank
        if card.held:
            yield Piece(tag("HELD", px(14), INK, GOLD, cell.width), cell.x, tag_y)
        elif card.advised:
            yield Piece(tag("HOLD", px(14), INK, HINT, cell.width), cell.x, tag_y)
    name = f"{in_full(scene.name)} {scene.sum}".strip()
    about = scene.advice or (name, scene.tip)
    yield from messages(layout, middle, frame, scene.status, scene.settled, *about)
