"""Where things go on a screen of any shape."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image

from appliance.panel.intents import Touchable
from appliance.panel.keys import SOFT_KEYS, Key

# The case is cut for this screen, with a button under each fifth of its width.
CASE_SCREEN = (1024, 600)
FIXED_KEYS = (Key.MENU, Key.HINT, Key.DEAL)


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


class Landmark(Enum):
    """A place that cards come from or go to."""

    SHOE = auto()
    TRAY = auto()


class PileKind(Enum):
    NEXT_BET = auto()
    STAKE = auto()
    WINNINGS = auto()
    LOST = auto()  # the empty place where a stake was


class Pile(NamedTuple):
    """Which chips a piece is, so that they can be followed from one frame to the next."""

    hand: int
    kind: PileKind
    amount: int


@dataclass(frozen=True, eq=False)
class Piece:
    """An image, placed by its centre. Later pieces cover earlier pieces."""

    image: Image.Image
    x: int
    y: int
    card: Dealt | None = None
    target: Touchable | None = None  # what touching it presses or picks
    pile: Pile | None = None
    landmark: Landmark | None = None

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
        is_in_the_case = (self.whole.width, self.whole.height) == CASE_SCREEN
        money = self.px(44 if is_in_the_case else 34)
        prompt = self.px(52 if self.is_tall else 30)
        legends = 2 * self.finger if self.is_tall else max(self.px(48), self.finger * 3 // 4)
        table = height - money - prompt - legends
        self.money, self.table, self.prompt, self.legends = self.safe.rows(
            money, table, prompt, legends
        )

        if self.is_tall:
            upper, lower = self.legends.rows(1, 1)
            soft, fixed = upper.columns(*[1] * 5), lower.columns(1, 1, 2)
        elif is_in_the_case:
            self.money, corner = self.money.columns(2, 1)
            soft, fixed = self.legends.columns(*[1] * 5), corner.columns(1, 1, 1)
        else:
            menu, hint, middle, deal = self.legends.columns(8.5, 8.5, 69, 14)
            soft, fixed = middle.inset(self.px(5)).columns(*[1] * 5), [menu, hint, deal]
        self.keys = dict(zip((*SOFT_KEYS, *FIXED_KEYS), (*soft, *fixed), strict=True))

    def px(self, at_800_by_480: float) -> int:
        """Scale a length in pixels at 800x480 to this screen. The result is at least 1."""
        return max(1, round(at_800_by_480 * self._scale))
