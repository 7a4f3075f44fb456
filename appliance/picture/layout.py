"""Where things go on a screen of any shape."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image

from appliance.panel.intents import Touchable


class Area(NamedTuple):
    """A rectangle in pixels. `x` and `y` are its centre."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def x(self) -> int:
        return (self.left + self.right) // 2

    @property
    def y(self) -> int:
        return (self.top + self.bottom) // 2

    def inset(self, across: int, down: int = 0) -> "Area":
        return Area(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def columns(self, *shares: float) -> list["Area"]:
        """Divide the area into columns, whose widths are in proportion to `shares`."""
        return [
            self._replace(left=left, right=right)
            for left, right in _cuts(self.left, self.right, shares)
        ]

    def rows(self, *shares: float) -> list["Area"]:
        """Divide the area into rows, whose heights are in proportion to `shares`."""
        return [
            self._replace(top=top, bottom=bottom)
            for top, bottom in _cuts(self.top, self.bottom, shares)
        ]


def _cuts(start: int, end: int, shares: Sequence[float]) -> Iterator[tuple[int, int]]:
    return pairwise(
        start + round((end - start) * so_far / sum(shares))
        for so_far in accumulate(shares, initial=0)
    )


class Dealt(NamedTuple):
    """Which card a piece is, so that it can be followed from one frame to the next."""

    place: tuple[int, int]  # its hand, and its position there
    face: str | None
    width: int


@dataclass(frozen=True, eq=False)
class Piece:
    """An image, placed by its centre. Later pieces cover earlier pieces."""

    image: Image.Image
    x: int
    y: int
    card: Dealt | None = None
    target: Touchable | None = None  # what touching it presses or picks

    @cached_property
    def area(self) -> Area:
        left, top = self.x - self.image.width // 2, self.y - self.image.height // 2
        return Area(left, top, left + self.image.width, top + self.image.height)


def from_left(image: Image.Image, left: int, y: int) -> Piece:
    return Piece(image, left + image.width // 2, y)


def from_right(image: Image.Image, right: int, y: int) -> Piece:
    return from_left(image, right - image.width, y)


def side_by_side(images: Sequence[Image.Image], x: int, y: int, gap: int) -> Iterator[Piece]:
    """Yield the images in a row that is centred on (x, y)."""
    left = x - (sum(image.width + gap for image in images) - gap) // 2
    for image in images:
        yield from_left(image, left, y)
        left += image.width + gap


class Layout:
    """A screen's four bands, from the top: `money`, `table`, `prompt` and `legends`."""

    def __init__(self, width: int, height: int, margin: float = 0.0) -> None:
        """`margin` is the share of each edge in which nothing may be drawn that matters."""
        self.whole = Area(0, 0, width, height)
        self.safe = self.whole.inset(math.ceil(margin * width), math.ceil(margin * height))
        width, height = self.safe.width, self.safe.height
        self.is_tall = height > width
        # A small screen is read from no nearer, so its words shrink less than it does.
        scale = min(math.sqrt(width * height / (800 * 480)), height / 440, width / 440)
        self._scale = max(scale, 0.25 + 0.6 * scale)
        self.finger = round(min(width, height) / 7.2)  # 44 CSS pixels on the smallest phone
        fixed_keys = max(self.px(54), self.finger * 9 // 10)
        prompt = fixed_keys + (self.px(38) if self.is_tall else 0)
        money = self.px(42)
        legends = max(self.px(58), self.finger)
        table = height - money - prompt - legends
        self.money, self.table, self.prompt, self.legends = self.safe.rows(
            money, table, prompt, legends
        )

    def px(self, at_800_by_480: float) -> int:
        """Scale a length in pixels at 800x480 to this screen. The result is at least 1."""
        return max(1, round(at_800_by_480 * self._scale))
