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

from PIL import Image, ImageDraw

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
OUTLINE = 0.55
CURVE_STEPS = 6
MIDDLE = [(0.0, 70.0)]


class PenStroke(NamedTuple):
    verb: str
    size: float
    colour: str
    points: list[Point]


class Pen:
    def __init__(self, size: tuple[int, int], rows: int, ground: str) -> None:
        """Only the top `rows` of a card of `size` are drawn: most art repeats upside down."""
        # Drawn too big and then reduced, to smooth the edges. Small art needs the most of it.
        self._fine = 6 if size[0] < 70 else 4 if size[0] < 160 else 3
        self._across, self._down = self._fine * size[0] / 100, self._fine * size[1] / 140
        self._image = Image.new("RGB", (self._fine * size[0], self._fine * rows), COLOURS[ground])
        self._draw = ImageDraw.Draw(self._image)

    def picture(self) -> Image.Image:
        return self._image.reduce(self._fine)

    def art(self, text: str, roles: Mapping[str, str] | None = None, at: Point = (0, 0)) -> None:
        """`roles` gives the colour of names such as `hair`, which differ from card to card."""
        sized = {"line": self.line, "dots": self.dots, "beads": self.beads, "gems": self.gems}
        for verb, size, name, points in _marks(text):
            colour = roles.get(name, name) if roles else name
            moved = [(x + at[0], y + at[1]) for x, y in points] if any(at) else points
            if verb == "fill":
                self.fill(colour, moved)
            elif verb == "shape":
                self.fill(colour, moved)
                self.line("navy", [*moved, moved[0]], OUTLINE)
            else:
                sized[verb](colour, moved, size)

    def fill(self, colour: str, points: Sequence[Point]) -> None:
        self._draw.polygon(self._pixels(points), COLOURS[colour])

    def line(self, colour: str, points: Sequence[Point], width: float) -> None:
        self._draw.line(self._pixels(points), COLOURS[colour], max(1, round(width * self._across)))

    def dots(self, colour: str, points: Sequence[Point], radius: float) -> None:
        reach = radius * self._across
        for x, y in self._pixels(points):
            self._draw.ellipse((x - reach, y - reach, x + reach, y + reach), COLOURS[colour])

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
    """Points round the middle of the card, from the top. Radii are taken in turn, for a star."""
    spokes = ((radii[at % len(radii)], math.tau * at / count) for at in range(count))
    return [(reach * math.sin(angle), 70 - reach * math.cos(angle)) for reach, angle in spokes]


_suit_outline = lru_cache(maxsize=4)(outline)


@lru_cache(maxsize=64)
def _marks(text: str) -> list[PenStroke]:
    marks = []
    for line in text.strip().splitlines():
        words = line.split()
        mirror = words.pop(0) if words[0] in ("both", "whole") else None
        verb, _, size = words[0].partition(":")
        points = list(_path(words[2:]))
        mirrored = [(-x, y) for x, y in reversed(points)]
        paths = {None: [points], "both": [points, mirrored], "whole": [points + mirrored]}[mirror]
        marks += [PenStroke(verb, float(size or 0), words[1], path) for path in paths]
    return marks


def _path(words: list[str]) -> Iterator[Point]:
    # As complex numbers, points can be added and scaled.
    spots = [complex(*map(float, word.lstrip("~").split(","))) for word in words]
    pulls = [word.startswith("~") for word in words]
    for at, spot in enumerate(spots):
        if not pulls[at]:
            yield spot.real, spot.imag
            continue
        # Between two pulls the curve passes half way, which keeps it smooth.
        start, end = ((spots[n] + spot) / 2 if pulls[n] else spots[n] for n in (at - 1, at + 1))
        for t in (step / CURVE_STEPS for step in range(1, CURVE_STEPS + pulls[at + 1])):
            point = (1 - t) ** 2 * start + 2 * t * (1 - t) * spot + t * t * end
            yield point.real, point.imag
