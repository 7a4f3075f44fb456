"""A dealer and the player's hands."""

from collections.abc import Iterator
from dataclasses import replace

from PIL import Image

from appliance.panel.frame import Frame
from appliance.panel.keys import Key
from appliance.panel.scene import Outcome, Seat, Seats
from appliance.picture.deck import faces
from appliance.picture.deck.on_felt import card_piece
from appliance.picture.drawing.palette import ALARM, FAINT, GOLD, INK, IVORY, SHADE
from appliance.picture.drawing.shapes import chips, label, plate
from appliance.picture.layout import Area, Layout, Piece, from_left, side_by_side
from appliance.picture.scenes.shoe import holder
from appliance.picture.scenes.surround import messages, raise_bet_key

# In card widths, how much of a card must show for its index to be read: across, and downwards.
STEP = (faces.STRIP + 2) / 100
DROP = 1.4 * (faces.BAND + 2) / 100
VERDICTS: dict[Outcome | None, tuple[str, str]] = {
    Outcome.WIN: (INK, GOLD),
    Outcome.NATURAL: (INK, GOLD),
    Outcome.LOSS: (IVORY, ALARM),
    Outcome.BUST: (IVORY, ALARM),
}


def seats(layout: Layout, frame: Frame, scene: Seats) -> Iterator[Piece]:
    px = layout.px
    several = len(scene.hands) > 1
    table = layout.table.inset(px(6), px(6))
    band = px(96 if layout.is_tall else 46)
    dealer_height = (table.height - band) * (0.42 if several or layout.is_tall else 0.5)
    top, middle, bottom = table.rows(dealer_height, band, table.height - band - dealer_height)
    for y in (middle.top + px(4), middle.bottom - px(4)):
        yield Piece(plate(middle.width - px(60), px(2), 1, FAINT), middle.x, y)
    yield from dealers_side(layout, top, scene)
    hands = scene.hands
    chips_key = None
    if scene.status.next_bet and not several:  # between rounds, the chips are the next bet
        hands = (hands[0]._replace(stake=scene.status.next_bet),)
        chips_key = raise_bet_key(frame)
    if several or layout.is_tall:
        for number, area in enumerate(bottom.columns(*[1] * len(hands))):
            yield from _hand_in_a_column(layout, area, number, hands[number], several, chips_key)
    else:
        yield from _lone_hand(layout, bottom, 0, hands[0], chips_key)
    yield from messages(layout, middle, frame, scene.status, scene.settled)


def dealers_side(layout: Layout, area: Area, scene: Seats) -> Iterator[Piece]:
    """Yield the dealer's hand, between the discard tray and the shoe."""
    if tray := scene.status.tray:
        side = layout.px(44 if layout.is_tall else 50)
        left, area, right = area.columns(side, area.width - 2 * side, side)
        yield from _holder(layout, left, tray.decks, tray.discarded)
        yield from _holder(layout, right, tray.decks, tray.decks - tray.discarded)
    yield from _lone_hand(layout, area, -1, scene.dealer)


def _holder(layout: Layout, area: Area, decks: int, filled: float) -> Iterator[Piece]:
    height = min(area.height - layout.px(12), decks * layout.px(48))
    yield Piece(holder(decks, filled, area.width - layout.px(8), height), area.x, area.y)


def _lone_hand(
    layout: Layout, area: Area, number: int, seat: Seat, chips_key: Key | None = None
) -> Iterator[Piece]:
    """Yield a hand that has a row to itself, with its chips to the left and total to the right."""
    px = layout.px
    if layout.is_tall:
        below = area._replace(top=area.bottom - px(40))
        area = area._replace(bottom=below.top)
    cards = list(_cards(area.inset(0 if layout.is_tall else area.width // 5, px(2)), number, seat))
    yield from cards
    if not cards:
        return
    caption = _caption(seat, px(18), area.width // (1 if layout.is_tall else 5) - px(6))
    if layout.is_tall:
        yield Piece(caption, below.x, below.y)
        return
    yield from_left(caption, min(cards[-1].area.right + px(8), area.right - caption.width), area.y)
    if seat.stake:
        x = cards[0].area.left - px(48)
        pile = chips(seat.stake, px(62))
        yield Piece(pile, x, area.y + px(14) - pile.height // 2, target=chips_key)
        yield Piece(label(str(seat.stake), px(13)), x, area.y + px(32))


def _hand_in_a_column(
    layout: Layout, area: Area, number: int, seat: Seat, several: bool, chips_key: Key | None
) -> Iterator[Piece]:
    """Yield a hand's cards, and under them its stake, its total and its result."""
    px = layout.px
    foot = px(84 if layout.is_tall else 38)
    if several and seat.active:
        ring = plate(area.width - px(2), area.height + px(4), px(12), "#ffe9a024", GOLD, px(3))
        yield Piece(ring, area.x, area.y + px(2))
    above, under = area.inset(px(6)).rows(area.height - foot, foot)
    yield from _cards(above.inset(0, px(5)), number, seat, downwards=several and layout.is_tall)
    colours = VERDICTS.get(seat.verdict, (INK, IVORY))
    if several and seat.result:
        yield Piece(label(seat.result, px(14), *colours, area.width), area.x, above.bottom - px(18))
    pile = chips(seat.stake, px(32))
    stake = label(str(seat.stake), px(12), widest=under.width // 2)
    if layout.is_tall:
        upper, lower = under.rows(1, 1)
        yield Piece(_caption(seat, px(17), under.width), upper.x, upper.y)
        row = side_by_side([pile, stake] if seat.stake else [], lower.x, lower.y, px(2))
    else:
        caption = _caption(seat, px(15), under.width - pile.width - stake.width - px(6))
        row = side_by_side([pile, stake, caption], under.x, under.y, px(3))
    yield from (replace(piece, target=chips_key) if piece.image is pile else piece for piece in row)


def _caption(seat: Seat, height: int, widest: int) -> Image.Image:
    return label(seat.caption, height, *VERDICTS.get(seat.verdict, (IVORY, SHADE)), widest)


def _cards(area: Area, number: int, seat: Seat, downwards: bool = False) -> Iterator[Piece]:
    """Yield a hand's cards, as large as will fit and overlapping no more than they must."""
    cards_after_first = len(seat.cards) - 1
    if downwards:
        across, down = 1.0, 1.4 + DROP * max(cards_after_first, 1)
    else:
        across, down = max(1.7, 1 + STEP * max(cards_after_first, 1)), 1.4
    width = max(12, int(min(area.width / across, area.height / down)))
    room = area.height - faces.height_for(width) if downwards else area.width - width
    step = min(width * (0.7 if downwards else 1.06), room / max(cards_after_first, 1))
    for index, card in enumerate(seat.cards):
        offset = round((index - cards_after_first / 2) * step)
        x, y = (area.x, area.y + offset) if downwards else (area.x + offset, area.y)
        yield card_piece((number, index), card.face, width, x, y)
