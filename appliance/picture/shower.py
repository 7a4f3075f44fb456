"""The confetti for a win, a milestone or a podium. It has no chips, which would seem to be won."""

import math
from collections.abc import Iterator
from math import inf
from random import Random
from typing import NamedTuple

from PIL import Image

from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.palette import GOLD, HINT, IVORY, RED
from appliance.picture.layout import Layout, Piece

FLIGHT = 1.1  # seconds that a scrap is in the air
CONFETTI = (GOLD, IVORY, RED, HINT, GOLD)


class Shower(NamedTuple):
    start: float
    seconds: float  # for how long they are thrown
    pieces: int

    @property
    def end(self) -> float:
        """The time at which the last piece lands."""
        return self.start + self.seconds + FLIGHT

    def at(self, layout: Layout, now: float) -> Iterator[Piece]:
        """Yield what is in the air. It is thrown from both bottom corners, clear of the cards."""
        whole, px = layout.whole, layout.px
        chance = Random(0)
        for number in range(self.pieces if now < self.end else 0):
            x, drift = chance.uniform(0, 0.14), chance.uniform(0, 0.2)
            height = chance.uniform(0.5, 1)
            done = (now - self.start - self.seconds * number / self.pieces) / FLIGHT
            if not 0 < done < 1:
                continue
            spin = max(1, round(px(14) * abs(math.cos(number + 9 * done))))
            image = _scrap(spin, px(14), CONFETTI[number % len(CONFETTI)])
            across = round(whole.width * (x + drift * done))
            y = round(whole.bottom + px(20) - whole.height * height * 4 * done * (1 - done))
            yield Piece(image, across if number % 2 else whole.right - across, y)


NO_SHOWER = Shower(start=-inf, seconds=0.0, pieces=0)


@cached_picture
def _scrap(width: int, height: int, colour: str) -> Image.Image:
    return Image.new("RGBA", (width, height), colour)
