"""How a blackjack hand lies on the felt, and the dealer's side of the table."""

from collections.abc import Iterator

from PIL import Image

from appliance.panel.scene_parts import Outcome, Seat, Tray
from appliance.picture.deck import faces
from appliance.picture.deck.on_felt import card_piece
from appliance.picture.drawing.palette import ALARM, GOLD, INK, IVORY, NIGHT
from appliance.picture.drawing.shapes import label
from appliance.picture.layout import Area, Landmark, Layout, Piece, from_left
from appliance.picture.scenes.shoe import discard_tray, shoe

DEALER = -1  # the number of the dealer's hand
SHOE_STEPS = 24  # The tray is what a counter reads, so the shoe need not be redrawn every round.
# In card widths, how much of a card must show for its index to be read: across, and downwards.
STEP = (faces.STRIP + 2) / 100
DROP = 1.4 * (faces.BAND + 2) / 100
VERDICTS: dict[Outcome | None, tuple[str, str]] = {
    Outcome.WIN: (INK, GOLD),
    Outcome.NATURAL: (INK, GOLD),
    Outcome.LOSS: (IVORY, ALARM),
    Outcome.BUST: (IVORY, ALARM),
}


def dealers_side(layout: Layout, area: Area, dealer: Seat, tray: Tray | None) -> Iterator[Piece]:
    """Yield the dealer's hand, between the discard tray and the shoe."""
    px = layout.px
    side = px(96 if layout.is_tall else 142)
    left, middle, right = area.columns(side, area.width - 2 * side, side)
    if layout.is_tall:
        left, right = (corner._replace(bottom=corner.top + px(120)) for corner in (left, right))
    yield from _shoe_and_tray(left.inset(px(4), px(2)), right.inset(px(4), px(2)), tray)
    if not dealer.cards:
        return
    if layout.is_tall:
        above, below = middle.rows(middle.height - px(38), px(38))
        yield from fanned(above, DEALER, dealer)
        if dealer.caption:
            yield Piece(total_label(dealer, px(17), below.width), below.x, below.y)
        return
    cards = list(fanned(middle.inset(px(112), px(2)), DEALER, dealer))
    yield from cards
    start = cards[-1].area.right + px(4)
    if dealer.caption:
        yield from_left(total_label(dealer, px(18), middle.right + px(10) - start), start, middle.y)


def _shoe_and_tray(left: Area, right: Area, tray: Tray | None) -> Iterator[Piece]:
    """Yield the tray and the shoe. A game that shuffles for every round has no discards."""
    if tray:
        height = left.height * 9 // 10
        image = discard_tray(tray.decks, tray.discarded, min(left.width, height * 3 // 4), height)
        yield Piece(image, left.x, left.top + height // 2, landmark=Landmark.TRAY)
    share_left = 1 - tray.discarded / tray.decks if tray else 1
    width = min(right.width, right.height * 5 // 4)
    image = shoe(round(share_left * SHOE_STEPS) / SHOE_STEPS, width, width * 3 // 4)
    yield Piece(image, right.x, right.top + image.height // 2, landmark=Landmark.SHOE)


def total_label(seat: Seat, height: int, widest: int) -> Image.Image:
    return label(seat.caption, height, *VERDICTS.get(seat.verdict, (IVORY, NIGHT)), widest)


def fanned(area: Area, number: int, seat: Seat, downwards: bool = False) -> Iterator[Piece]:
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
