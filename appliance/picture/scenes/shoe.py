"""The shoe and the discard tray. Both are to scale, so that a counter can judge the decks."""

from PIL import Image, ImageDraw

from appliance.picture.deck.pen import COLOURS
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.palette import BRASS, IVORY, RAIL, WOOD

SMOOTH = 2  # Both are drawn this many times too large, and reduced.
EDGES = "#b9b19b"  # between the cards of a pile
SHADED = "#cfc7b0"  # the side of a pile that is out of the light
GLASS = "#d8f3ff2a"
GLASS_EDGE = "#d8f3ff90"
BACK = COLOURS["red"]


class _Sketch:
    """An image to draw on, in hundredths of its width and of its height."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGBA", (SMOOTH * width, SMOOTH * height), RAIL + "00")
        self._draw = ImageDraw.Draw(self._image)

    def shape(self, points: list[tuple[float, float]], fill: str, edge: str | None = None) -> None:
        self._draw.polygon(self._pixels(points), fill)
        if edge:
            self.line([*points, points[0]], edge)

    def line(self, points: list[tuple[float, float]], colour: str, weight: float = 1.5) -> None:
        pixels = max(1, round(weight * min(self._image.size) / 100))
        self._draw.line(self._pixels(points), colour, pixels)

    def finish(self) -> Image.Image:
        return self._image.reduce(SMOOTH)

    def _pixels(self, points: list[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(x * self._image.width / 100, y * self._image.height / 100) for x, y in points]


@cached_picture
def discard_tray(decks: int, filled: float, width: int, height: int) -> Image.Image:
    """Draw a clear tray that holds all the decks, with `filled` of them in it.

    The front corner has a notch for each deck.
    """
    sketch = _Sketch(width, height)
    floor, deck = 90, 74 / decks

    def level(y: float, inset: float = 0) -> list[tuple[float, float]]:
        """Return the corners of a card that lies at this height, from its front left."""
        across, back = 2.2 * inset, inset
        return [
            (8 + 2 * across, y - back),
            (70, y - back),
            (92 - 2 * across, y - 13 + back),
            (30, y - 13 + back),
        ]

    sketch.shape([(2, 93), (73, 93), (99, 76), (28, 76)], WOOD)
    sketch.shape([(73, 93), (99, 76), (99, 82), (73, 99)], RAIL, BRASS)
    sketch.shape([(2, 93), (73, 93), (73, 99), (2, 99)], RAIL, BRASS)
    sketch.shape([(8, floor), (8, 15), (30, 2), (92, 2), (92, 77), (30, 77)], GLASS, GLASS_EDGE)
    sketch.line([(30, 2), (30, 77)], GLASS_EDGE)
    if filled:
        top = floor - deck * filled
        sketch.shape([(8, floor), (70, floor), (70, top), (8, top)], IVORY)
        sketch.shape([(70, floor), (92, floor - 13), (92, top - 13), (70, top)], SHADED)
        for y in range(floor, round(top), -2):
            sketch.line([(8, y), (70, y), (92, y - 13)], EDGES, 0.6)
        sketch.shape(level(top), IVORY)
        sketch.shape(level(top, 1.4), BACK)
    sketch.line([(8, floor), (8, 15)], BRASS, 3)
    for number in range(1, decks + 1):
        sketch.line([(1, floor - deck * number), (17, floor - deck * number)], BRASS, 2.5)
    return sketch.finish()


@cached_picture
def shoe(share_left: float, width: int, height: int) -> Image.Image:
    """Draw a shoe with its mouth to the left, and a wedge behind the cards that are left."""
    sketch = _Sketch(width, height)
    front, lean = 26, 16  # where the first card stands, and how far back its top leans
    last = front + 44 * share_left

    def roof(x: float) -> list[tuple[float, float]]:
        """Return the near and far top corners of a card that stands at x."""
        return [(x + lean, 40), (x + lean - 14, 10)]

    sketch.shape([(front + lean - 14, 12), (85, 12), (99, 42), (99, 92), (front, 92)], "#120b07")
    sketch.shape([*roof(last), *reversed(roof(last + 9))], WOOD, BRASS)
    sketch.shape([(last, 86), (last + lean, 40), (last + lean + 9, 40), (last + 27, 86)], WOOD)
    sketch.shape([*roof(front), *reversed(roof(last))], SHADED)
    sketch.shape([(front, 86), (front + lean, 40), (last + lean, 40), (last, 86)], IVORY)
    for x in range(front, round(last), 2):
        sketch.line([(x, 86), *roof(x)], EDGES, 0.7)
    sketch.shape([(front, 86), *roof(front), (front - 14, 56)], IVORY)
    sketch.shape([(front - 0.5, 79), (front + 13, 40), (front + 2, 17), (front - 11, 56)], BACK)
    sketch.shape([(front + 1, 62), (front + 6, 46), (front + 1, 35), (front - 4, 51)], IVORY)
    sketch.shape([(front - 14, 60), (front, 90), (13, 96), (0, 66)], RAIL, BRASS)
    sketch.shape([(13, 96), (front, 88), (front + 9, 64), (99, 54), (99, 96)], RAIL, BRASS)
    sketch.line([(34, 86), (92, 86)], WOOD, 3)
    sketch.line([(front + lean - 14, 10), (85, 10), (99, 40), (99, 54)], BRASS)
    return sketch.finish()
