"""Measured blocks, which stack into pages. A size is the height of the capitals, in pixels.

Nothing is drawn until a block is placed, so it is cheap to try several arrangements.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from PIL import Image

from appliance.panel.intents import Touchable
from appliance.panel.words import Text, in_full
from appliance.picture.drawing.lettering import SMALLEST, words, wrap_lines
from appliance.picture.drawing.palette import BRASS, SHADE
from appliance.picture.drawing.shapes import plate
from appliance.picture.drawing.typeface import Weight
from appliance.picture.layout import Area, Layout, Piece, from_left, from_right

Anchor: TypeAlias = Callable[[Image.Image, int, int], Piece]  # from_left, Piece or from_right

SIZES = (24, 20, 17, 14, 12, 10, 8)  # at 800x480; few, because each has its letters drawn afresh
LEADING = 1.6  # from one line to the next, in sizes
ACCENTED_LEADING = 1.8  # or a capital's accent would touch a tail in the line above


class Stamp(NamedTuple):
    """An image that has yet to be drawn, and where it goes in its block."""

    draw: Callable[[], Image.Image]
    x: int
    y: int
    anchor: Anchor = Piece
    target: Touchable | None = None


class Block(NamedTuple):
    """A measured rectangle, and the stamps that fill it."""

    width: int
    height: int
    stamps: Sequence[Stamp] = ()

    def stamps_at(self, across: int, down: int) -> list[Stamp]:
        """Return the block's stamps, shifted by so many pixels."""
        return [
            Stamp(draw, x + across, y + down, anchor, target)
            for draw, x, y, anchor, target in self.stamps
        ]

    def centred_in(self, area: Area) -> Iterator[Piece]:
        """Draw the block in the middle of an area, and yield its pieces."""
        for stamp in self.stamps_at(area.x - self.width // 2, area.y - self.height // 2):
            piece = stamp.anchor(stamp.draw(), stamp.x, stamp.y)
            yield replace(piece, target=stamp.target) if stamp.target else piece


def text(
    content: Text,
    width: int,
    size: int,
    colour: str,
    anchor: Anchor = from_left,
    weight: Weight = Weight.BOLD,
    indent: int = 0,
) -> Block:
    """Return text wrapped to `width`. Every line but the first starts `indent` further in."""
    wording = in_full(content)
    lines = wrap_lines(wording, size, weight, width, indent)
    has_accents = any(char.isalpha() and not char.isascii() for char in wording)
    pitch = round(size * (ACCENTED_LEADING if has_accents and len(lines) > 1 else LEADING))
    if anchor is from_left:
        x = 0
    elif anchor is from_right:
        x = width
    else:
        x = width // 2
    stamps = []
    for number, line in enumerate(lines):
        inset = indent if number else 0
        draw = partial(words, line, size, colour, width - inset, weight)
        stamps.append(Stamp(draw, x + inset, number * pitch + pitch // 2, anchor))
    return Block(width, len(stamps) * pitch, stamps)


def stack(blocks: Iterable[Block], gap: int = 0) -> Block:
    """Return the blocks one above another, each centred. An empty block takes no gap."""
    filled = [block for block in blocks if block.height]
    width = max((block.width for block in filled), default=0)
    top = 0
    stamps = []
    for block in filled:
        stamps += block.stamps_at((width - block.width) // 2, top)
        top += block.height + gap
    return Block(width, max(0, top - gap), stamps)


def beside(blocks: Sequence[Block], gap: int = 0) -> Block:
    """Return the blocks side by side, each centred from top to bottom."""
    height = max(block.height for block in blocks)
    left = 0
    stamps = []
    for block in blocks:
        stamps += block.stamps_at(left, (height - block.height) // 2)
        left += block.width + gap
    return Block(left - gap, height, stamps)


def level(blocks: Sequence[Block]) -> list[Block]:
    """Return the blocks, each as tall as the tallest, so that side by side their tops line up."""
    height = max(block.height for block in blocks)
    return [block._replace(height=height) for block in blocks]


def in_columns(blocks: Sequence[Block], count: int, gap: int) -> Block:
    """Return the blocks in `count` columns, filling each column before the next."""
    length = math.ceil(len(blocks) / count)
    columns = [stack(blocks[index * length : (index + 1) * length]) for index in range(count)]
    return beside(level(columns), gap)


def with_padding(block: Block, across: int, down: int) -> Block:
    return Block(block.width + 2 * across, block.height + 2 * down, block.stamps_at(across, down))


def on_plate(block: Block, radius: int, fill: str, edge: str = "", line: int = 1) -> Block:
    """Return the block on a rounded plate of its own size."""
    width, height = block.width, block.height
    back = Stamp(partial(plate, width, height, radius, fill, edge, line), width // 2, height // 2)
    return Block(width, height, [back, *block.stamps])


def with_target(block: Block, target: Touchable | None) -> Block:
    """Return the block with every part of it standing for `target` when touched."""
    return block._replace(stamps=[stamp._replace(target=target) for stamp in block.stamps])


def panel(layout: Layout, block: Block, fill: str = SHADE) -> Block:
    """Return the block on a plate with a brass edge."""
    px = layout.px
    return on_plate(with_padding(block, px(14), px(7)), px(12), fill, BRASS, px(2))


def inside(layout: Layout, area: Area) -> Area:
    """Return the room for content in a panel that fills `area`."""
    return area.inset(layout.px(14), layout.px(7))


def page_area(layout: Layout, widest: int = 10_000) -> Area:
    """Return the area that a page may fill. `widest` is in pixels at 800x480."""
    spare = (layout.table.width - layout.px(widest)) // 2
    return layout.table.inset(max(layout.px(5), spare), layout.px(4))


def fit_height(
    layout: Layout, height: int, build: Callable[[int], Block], largest: int = 24
) -> Block:
    """Return what `build` makes at the greatest size of type that is no taller than `height`.

    `largest` is the size to start from, in pixels at 800x480.
    """
    for size in [layout.px(size) for size in SIZES if size <= largest]:
        if size > SMALLEST:
            block = build(size)
            if block.height <= height:
                return block
    return build(SMALLEST)
