"""Things that slide across the felt: chips on their way, and cards going to the tray."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from PIL import Image

from appliance.picture.drawing.chips import chips
from appliance.picture.layout import Layout, Piece, Pile, PileKind

Point: TypeAlias = tuple[int, int]

CHIP_SECONDS = 0.3
BETS = (PileKind.NEXT_BET, PileKind.STAKE)


class Slide(NamedTuple):
    image: Image.Image
    origin: Point
    destination: Point
    start: float
    seconds: float
    becomes: Pile | None = None  # a pile that is hidden until this slide has brought it

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def at(self, now: float) -> Piece:
        """Return the piece at the time `now`. It slows as it arrives."""
        left = (1 - (now - self.start) / self.seconds) ** 2
        x, y = self.destination
        return Piece(
            self.image,
            round(x + (self.origin[0] - x) * left),
            round(y + (self.origin[1] - y) * left),
        )


def chip_slides(
    layout: Layout, before: Sequence[Piece], after: Sequence[Piece], now: float
) -> Iterator[Slide]:
    """Yield a slide for each change in the chips between two pictures of a table."""
    bank = (layout.money.right - layout.px(50), layout.money.y)
    dealer = (layout.table.x, layout.table.top)
    old = {piece.pile: piece for piece in before if piece.pile}
    new = {piece.pile: piece for piece in after if piece.pile}
    lost = {pile.hand for pile in new if pile.kind is PileKind.LOST}
    # Chips that are in the circle already stay there, unless the dealer has just taken them.
    old_bets = {
        pile.hand: pile.amount
        for pile in old
        if pile.kind is PileKind.NEXT_BET or (pile.kind is PileKind.STAKE and pile.hand not in lost)
    }
    new_bets = {pile.hand for pile in new if pile.kind in BETS}

    for pile, piece in old.items():
        if pile in new:
            continue
        here = (piece.x, piece.y)
        if pile.kind is PileKind.STAKE and pile.hand in lost:
            yield Slide(piece.image, here, dealer, now, CHIP_SECONDS)
        elif pile.kind is PileKind.WINNINGS or (pile.kind in BETS and pile.hand not in new_bets):
            yield Slide(piece.image, here, bank, now, CHIP_SECONDS)

    for pile, piece in new.items():
        if pile in old or pile.kind is PileKind.LOST:
            continue
        here = (piece.x, piece.y)
        if pile.kind is PileKind.WINNINGS:
            yield Slide(piece.image, dealer, here, now, CHIP_SECONDS, becomes=pile)
        elif pile.hand not in old_bets:
            yield Slide(piece.image, bank, here, now, CHIP_SECONDS, becomes=pile)
        elif rise := pile.amount - old_bets[pile.hand]:
            image = chips(abs(rise), piece.image.width)
            origin, destination = (bank, here) if rise > 0 else (here, bank)
            yield Slide(image, origin, destination, now, CHIP_SECONDS)
