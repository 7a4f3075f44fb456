"""The twelve court figures: who wears what, and what each holds."""

from typing import NamedTuple

from PIL import Image

from appliance.picture.deck import figures
from appliance.picture.deck.pen import MIDDLE, Pen, ring
from appliance.picture.drawing.symbols import RED_SUITS


class Court(NamedTuple):
    hair: str
    held: str
    glance: float  # how far the features move sideways


COURTS = {
    "K♠": Court("silver", "sword", 0),
    "K♥": Court("bronze", "sceptre", 0),
    "K♦": Court("paper", "axe", 0),
    "K♣": Court("raven", "mace", 0),
    "Q♠": Court("raven", "lily", 0.8),
    "Q♥": Court("gold", "rose", 0.8),
    "Q♦": Court("bronze", "mirror", 0.8),
    "Q♣": Court("wine", "tulip", -0.8),
    "J♠": Court("gold", "spear", -1),
    "J♥": Court("bronze", "torch", 1),
    "J♦": Court("raven", "key", -1),
    "J♣": Court("wine", "pennant", 1),
}
# What is drawn behind the face, and what in front of it.
LAYERS = {
    "K": (figures.KING, figures.KING_FRONT),
    "Q": (figures.QUEEN, figures.QUEEN_FRONT),
    "J": (figures.JACK, figures.JACK_FRONT),
}
HAND_AT = (29.5, 0)


def upper_figure(face: str, size: tuple[int, int], rows: int) -> Image.Image:
    """Draw the top `rows` rows of a court card's figure, for a card of `size` pixels."""
    rank, suit = face[0], face[1]
    court = COURTS[face]
    behind, in_front = LAYERS[rank]
    robe, trim = ("red", "blue") if suit in RED_SUITS else ("blue", "red")
    roles = {"robe": robe, "trim": trim, "hair": court.hair}
    pen = Pen(size, rows, "ivory")
    pen.art(behind, roles)
    pen.suit("gold", suit, (-28, 61.4), 8.6)
    pen.art(figures.FACE)
    pen.art(figures.FEATURES, at=(court.glance, 0))
    if rank == "K":
        pen.art(figures.BEARDS[suit], roles)
    pen.art(figures.MOUTHS[rank], at=(court.glance, 0))
    pen.art(in_front, roles)
    pen.art(figures.HELD[court.held], roles, HAND_AT)
    pen.art(figures.HAND, roles, HAND_AT)
    pen.art(figures.BELT)
    # A clasp covers the place where the two ends meet.
    pen.beads("gold", MIDDLE, 6.6)
    pen.fill("navy", ring(16, 5.6, 2.8))
    pen.dots("paper", MIDDLE, 1.5)
    return pen.picture()
