"""The four suits, and the other signs that a typeface lacks, each in a square."""

from functools import cache
from typing import TypeAlias

from PIL import Image, ImageDraw

from appliance.picture.drawing.cache import cached_picture

Point: TypeAlias = tuple[float, float]

RED_SUITS = "♥♦"

# The right half of each suit, in a square from (0, 0) to (1, 1). It runs from top to bottom:
# a start, and then the three points of each curve.
_HALVES: dict[str, list[Point]] = {
    "♥": [
        (0.5, 0.24), (0.56, -0.08), (0.98, -0.04), (0.98, 0.3),
        (0.98, 0.56), (0.64, 0.72), (0.5, 1),
    ],
    "♦": [(0.5, 0), (0.6, 0.18), (0.74, 0.36), (0.9, 0.5), (0.74, 0.64), (0.6, 0.82), (0.5, 1)],
    "♠": [
        (0.5, 0), (0.62, 0.22), (0.96, 0.36), (0.96, 0.6), (0.96, 0.84), (0.64, 0.88), (0.54, 0.68),
        (0.54, 0.84), (0.6, 0.94), (0.68, 1), (0.6, 1), (0.55, 1), (0.5, 1),
    ],
    "♣": [
        (0.5, 0), (0.74, 0), (0.8, 0.26), (0.62, 0.41), (0.82, 0.28), (1, 0.42), (1, 0.58),
        (1, 0.84), (0.66, 0.9), (0.54, 0.64), (0.54, 0.84), (0.6, 0.94), (0.68, 1),
        (0.6, 1), (0.55, 1), (0.5, 1),
    ],
}  # fmt: skip
SUITS = "".join(_HALVES)
FINE = 4  # shapes are drawn this many times too big and then reduced, to smooth their edges
SYMBOLS = frozenset(SUITS + "▲▼▒█")


@cache
def outline(suit: str) -> list[Point]:
    """Return the points round a suit's edge, in a square from (0, 0) to (1, 1)."""
    half = _HALVES[suit]
    points = []
    for start in range(0, len(half) - 1, 3):  # Each four points are a cubic Bézier curve.
        for t in (step / 16 for step in range(17)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            x = y = 0.0
            for weight, (across, down) in zip(weights, half[start:], strict=False):
                x += weight * across
                y += weight * down
            points.append((x, y))
    return points + [(1 - x, y) for x, y in reversed(points)]


@cached_picture
def suit_mask(suit: str, size: int) -> Image.Image:
    mask = Image.new("L", (4 * size, 4 * size))
    ImageDraw.Draw(mask).polygon(
        [(x * (4 * size - 1), y * (4 * size - 1)) for x, y in outline(suit)], 255
    )
    return mask.reduce(4)


def symbol_mask(symbol: str, size: int) -> Image.Image:
    match symbol:
        case "▲":
            return _triangle(size)
        case "▼":
            return _triangle(size).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        case "▒":
            return _chequers(size)
        case "█":
            return Image.new("L", (size, size), 255)
        case _:
            return suit_mask(symbol, size)


def _triangle(size: int) -> Image.Image:
    side = FINE * size
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).polygon([(0, 0.9 * side), (side / 2, 0.1 * side), (side, 0.9 * side)], 255)
    return mask.reduce(FINE)


def _chequers(size: int) -> Image.Image:
    squares = size // max(1, size // 6)
    mask = Image.new("L", (squares, squares))
    mask.putdata([0 if (x + y) % 2 else 255 for y in range(squares) for x in range(squares)])
    return mask.resize((size, size), Image.Resampling.NEAREST)
