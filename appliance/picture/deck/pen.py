"""Draws the art on the cards, at any size, from lines of text.

A card is 100 wide and 140 high. x counts from its centre line, and y from its top.

A line of art is `verb colour points`. `x,y` is a point, and `~x,y` pulls a curve towards itself.

    fill      a shape                dots:2    at each point, a disc of that radius
    shape     with an outline        beads:2   with outlines
    line:0.5  a stroke that wide     gems:2    lozenges in place of discs

Before the verb, `both` adds the mirror image, and `whole` joins it on to make one shape.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

from appliance.picture.drawing.symbols import Point, outline

COLOURS = {
    "paper": "#fffdf7",
    "ivory": "#f7ecd0",
    "skin": "#ffe9cf",
    "blush": "#f6bba2",
    "gold": "#ecb53c",
    "bronze": "#b47a22",
    "red": "#cc2231",
    "wine": "#94172a",
    "blue": "#2b4a86",
    "raven": "#454560",
    "navy": "#141d3b",
    "silver": "#d5dae3",
}
INKS = {name: ImageColor.getrgb(colour) for name, colour in COLOURS.items()}
OUTLINE = 0.55
CURVE_STEPS = 6
# At each step along a curve, the weights of its start, of the point that pulls it, and of its end.
CURVE_WEIGHTS = [
    ((1 - t) ** 2, 2 * t * (1 - t), t * t)
    for t in (step / CURVE_STEPS for step in range(1, CURVE_STEPS + 1))
]
MIDDLE = [(0.0, 70.0)]


class PenStroke(NamedTuple):
    verb: str
    size: float
    colour: str
    points: list[Point]


class Pen:
    def __init__(self, size: tuple[int, int], rows: int, ground: str) -> None:
        """Begin the top `rows` rows of a card of `size` pixels. Most art repeats upside down."""
        # Art is drawn too big and then reduced, to smooth the edges. Small art needs that most.
        width, height = size
        if width < 70:
            self._fine = 6
        elif width < 160:
            self._fine = 4
        else:
            self._fine = 3
        self._across = self._fine * width / 100
        self._down = self._fine * height / 140
        self._image = Image.new("RGB", (self._fine * width, self._fine * rows), COLOURS[ground])
        self._draw = ImageDraw.Draw(self._image)

    def picture(self) -> Image.Image:
        return self._image.reduce(self._fine)

    def art(self, text: str, roles: Mapping[str, str] | None = None, at: Point = (0, 0)) -> None:
        """Draw lines of art, shifted by `at`.

        `roles` gives the colour of names such as `hair`, which differ from card to card.
        """
        sized = {"line": self.line, "dots": self.dots, "beads": self.beads, "gems": self.gems}
        for verb, size, name, points in _parse_art(text):
            colour = roles.get(name, name) if roles else name
            moved = [(x + at[0], y + at[1]) for x, y in points] if any(at) else points
            if verb == "fill":
                self.fill(colour, moved)
            elif verb == "shape":
                self.shape(colour, moved)
            else:
                sized[verb](colour, moved, size)

    def fill(self, colour: str, points: Sequence[Point]) -> None:
        self._draw.polygon(self._pixels(points), INKS[colour])

    def shape(self, colour: str, points: Sequence[Point]) -> None:
        pixels = self._pixels(points)
        self._draw.polygon(pixels, INKS[colour])
        self._draw.line([*pixels, pixels[0]], INKS["navy"], max(1, round(OUTLINE * self._across)))

    def line(self, colour: str, points: Sequence[Point], width: float) -> None:
        self._draw.line(self._pixels(points), INKS[colour], max(1, round(width * self._across)))

    def dots(self, colour: str, points: Sequence[Point], radius: float) -> None:
        reach = radius * self._across
        for x, y in self._pixels(points):
            self._draw.ellipse((x - reach, y - reach, x + reach, y + reach), INKS[colour])

    def beads(self, colour: str, points: Sequence[Point], radius: float) -> None:
        self.dots("navy", points, radius + OUTLINE / 2)
        self.dots(colour, points, radius - OUTLINE / 2)

    def gems(self, colour: str, points: Sequence[Point], radius: float) -> None:
        waist = 0.7 * radius
        for x, y in points:
            self.fill(colour, [(x, y - radius), (x + waist, y), (x, y + radius), (x - waist, y)])

    def suit(self, colour: str, suit: str, centre: Point, size: float) -> None:
        left, top = centre[0] - size / 2, centre[1] - size / 2
        self.fill(colour, [(left + x * size, top + y * size) for x, y in _suit_outline(suit)])

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        across, down = self._across, self._down
        return [((x + 50) * across, y * down) for x, y in points]


def ring(count: int, *radii: float) -> list[Point]:
    """Return `count` points round the middle of the card, starting from the top.

    The radii are taken in turn, so that two of them make a star.
    """
    spokes = ((radii[index % len(radii)], math.tau * index / count) for index in range(count))
    return [(reach * math.sin(angle), 70 - reach * math.cos(angle)) for reach, angle in spokes]


_suit_outline = lru_cache(maxsize=4)(outline)


@lru_cache(maxsize=64)
def _parse_art(text: str) -> list[PenStroke]:
    strokes = []
    for line in text.strip().splitlines():
        words = line.split()
        mirror = words.pop(0) if words[0] in ("both", "whole") else None
        verb, _, size = words[0].partition(":")
        points = list(_path(words[2:]))
        mirrored = [(-x, y) for x, y in reversed(points)] if mirror else []
        paths = {None: [points], "both": [points, mirrored], "whole": [points + mirrored]}[mirror]
        strokes += [PenStroke(verb, float(size or 0), words[1], path) for path in paths]
    return strokes


def _path(words: list[str]) -> Iterator[Point]:
    """Yield the points of a path, with each curve broken into short straight steps."""
    # As complex numbers, points can be added and scaled.
    spots = [complex(*map(float, word.lstrip("~").split(","))) for word in words]
    pulls = [word.startswith("~") for word in words]
    for index, spot in enumerate(spots):
        if not pulls[index]:
            yield spot.real, spot.imag
            continue
        # Between two pulls the curve passes half way, which keeps it smooth.
        start = (spots[index - 1] + spot) / 2 if pulls[index - 1] else spots[index - 1]
        end = (spots[index + 1] + spot) / 2 if pulls[index + 1] else spots[index + 1]
        # A plain point that ends the curve is yielded in its own turn.
        for of_start, of_pull, of_end in CURVE_WEIGHTS if pulls[index + 1] else CURVE_WEIGHTS[:-1]:
            point = of_start * start + of_pull * spot + of_end * end
            yield point.real, point.imag
