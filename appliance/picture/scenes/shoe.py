"""The shoe and the discard tray. Both are to scale, so that a counter can judge the decks."""

from PIL import Image, ImageDraw

from appliance.picture.deck import faces
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.palette import BRASS, IVORY, RAIL, WOOD

SMOOTH = 2  # Both are drawn this many times too large, and reduced.
EDGES = "#b9b19b"  # between the cards of a pile
SHADED = "#cfc7b0"  # the side of a pile that is out of the light
GLASS = "#d8f3ff2a"
GLASS_EDGE = "#d8f3ff90"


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

    def card_back(self, corners: list[tuple[float, float]]) -> None:
        """Draw a card's back at a slant, given its top left, top right and bottom left corners."""
        (x, y), (across_x, across_y), (down_x, down_y) = self._pixels(corners)
        across_x, across_y, down_x, down_y = across_x - x, across_y - y, down_x - x, down_y - y
        back = _back(min(self._image.size) // 2)
        # Pillow asks where on the card each of our pixels comes from, so the mapping is inverted.
        area = across_x * down_y - across_y * down_x
        a, b = back.width * down_y / area, -back.width * down_x / area
        d, e = -back.height * across_y / area, back.height * across_x / area
        mapping = (a, b, -a * x - b * y, d, e, -d * x - e * y)
        self._image.alpha_composite(
            back.transform(self._image.size, Image.Transform.AFFINE, mapping)
        )

    def finish(self) -> Image.Image:
        return self._image.reduce(SMOOTH)

    def _pixels(self, points: list[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(x * self._image.width / 100, y * self._image.height / 100) for x, y in points]


@cached_picture
def _back(width: int) -> Image.Image:
    return faces.card(None, width)


@cached_picture
def discard_tray(decks: int, filled: float, width: int, height: int) -> Image.Image:
    """Draw a clear tray that holds all the decks, with `filled` of them in it.

    The front corner has a notch for each deck.
    """
    sketch = _Sketch(width, height)
    floor, deck = 90, 74 / decks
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
        sketch.shape([(8, top), (70, top), (92, top - 13), (30, top - 13)], IVORY)
        sketch.card_back([(8, top), (30, top - 13), (70, top)])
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
    near, far = roof(front)
    sketch.card_back([far, near, (front - 14, 56)])
    sketch.shape([(front - 14, 60), (front, 90), (13, 96), (0, 66)], RAIL, BRASS)
    sketch.shape([(13, 96), (front, 88), (front + 9, 64), (99, 54), (99, 96)], RAIL, BRASS)
    sketch.line([(34, 86), (92, 86)], WOOD, 3)
    sketch.line([(front + lean - 14, 10), (85, 10), (99, 40), (99, 54)], BRASS)
    return sketch.finish()
