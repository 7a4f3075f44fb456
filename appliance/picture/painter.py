"""Turns frames into pictures of one size, and says what changed."""

from typing import NamedTuple, TypeAlias

from PIL import Image

from appliance.panel.frame import Frame
from appliance.picture.lettering import words

Box: TypeAlias = tuple[int, int, int, int]


class Painting(NamedTuple):
    image: Image.Image  # RGB; the painter draws on it again at the next call
    changed: Box | None  # since the last call: left, top, right, bottom
    moving: bool  # whether the same frame will look different a moment later


class Painter:
    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size

    def paint(self, frame: Frame, now: float) -> Painting:
        image = Image.new("RGB", self._size, "#0f4d33")
        for number, row in enumerate(frame.rows):
            line = words(row, self._size[1] // 16, "#ffffff")
            image.paste(line, (0, number * self._size[1] // 4), line)
        return Painting(image, (0, 0, *self._size), False)
