"""The chips that belong to one hand: its stake, and whatever that has won."""

from collections.abc import Iterator

from appliance.panel.scene_parts import Seat
from appliance.picture.drawing.chips import chips
from appliance.picture.layout import Piece, Pile, PileKind


def pile(hand: int, kind: PileKind, amount: int, width: int, x: int, y: int) -> Piece:
    return Piece(chips(amount, width), x, y, pile=Pile(hand, kind, amount))


def stake_piles(hand: int, seat: Seat, width: int, x: int, y: int) -> Iterator[Piece]:
    """Yield the stake at (x, y), with any winnings to its right. A lost stake has been taken."""
    if seat.net < 0:
        yield pile(hand, PileKind.LOST, 0, width, x, y)
    elif seat.stake:
        yield pile(hand, PileKind.STAKE, seat.stake, width, x, y)
    if seat.net > 0:
        yield pile(hand, PileKind.WINNINGS, int(seat.net), width, x + width * 4 // 5, y)
