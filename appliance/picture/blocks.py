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
from appliance.picture.drawing.lettering import SMALLEST, words, wrapped
from appliance.picture.drawing.palette import BRASS, SHADE
from appliance.picture.drawing.shapes import plate
from appliance.picture.drawing.typeface import Weight
from appliance.picture.layout import Area, Layout, Piece, from_left, from_right

Anchor: TypeAlias = Callable[[Image.Image, int, int], Piece]  # from_left, Piece or from_right

SIZES = (24, 20, 17, 14, 12, 10, 8)  # at 800x480; few, because each has its letters drawn afresh
LEADING = 1.6  # from one line to the next, in sizes
ACCENTED_LEADING = 1.8  # or a capital's accent would touch a tail in the line above


class Stamp(NamedTuple):
    draw: Callable[[], Image.Image]
    x: int
    y: int
    anchor: Anchor = Piece
    target: Touchable | None = None


class Block(NamedTuple):
    width: int
    height: int
    marks: Sequence[Stamp] = ()

    def moved(self, across: int, down: int) -> list[Stamp]:
        return [
            Stamp(draw, x + across, y + down, anchor, target)
            for draw, x, y, anchor, target in self.marks
        ]

    def centred_in(self, area: Area) -> Iterator[Piece]:
        for mark in self.moved(area.x - self.width // 2, area.y - self.height // 2):
            piece = mark.anchor(mark.draw(), mark.x, mark.y)
            yield replace(piece, target=mark.target) if mark.target else piece


def text(
    content: Text,
    width: int,
    size: int,
    colour: str,
    anchor: Anchor = from_left,
    weight: Weight = Weight.BOLD,
    indent: int = 0,
) -> Block:
    """Wrapped to the width. Every line but the first starts `indent` further in."""
    wording = in_full(content)
    lines, marks = wrapped(wording, size, weight, width, indent), []
    has_accents = any(char.isalpha() and not char.isascii() for char in wording)
    pitch = round(size * (ACCENTED_LEADING if has_accents and len(lines) > 1 else LEADING))
    x = 0 if anchor is from_left else width if anchor is from_right else width // 2
    for number, line in enumerate(lines):
        inset = indent if number else 0
        draw = partial(words, line, size, colour, width - inset, weight)
        marks.append(Stamp(draw, x + inset, number * pitch + pitch // 2, anchor))
    return Block(width, len(marks) * pitch, marks)


def stack(blocks: Iterable[Block], gap: int = 0) -> Block:
    """Downwards, each centred. An empty block takes no gap."""
    filled = [block for block in blocks if block.height]
    width = max((block.width for block in filled), default=0)
    top, marks = 0, []
    for block in filled:
        marks += block.moved((width - block.width) // 2, top)
        top += block.height + gap
    return Block(width, max(0, top - gap), marks)


def beside(blocks: Sequence[Block], gap: int = 0) -> Block:
    """Across, each centred."""
    height = max(block.height for block in blocks)
    left, marks = 0, []
    for block in blocks:
        marks += block.moved(left, (height - block.height) // 2)
        left += block.width + gap
    return Block(left - gap, height, marks)


def level(blocks: Sequence[Block]) -> list[Block]:
    """All as tall as the tallest, so that side by side their tops are in line."""
    height = max(block.height for block in blocks)
    return [block._replace(height=height) for block in blocks]


def in_columns(blocks: Sequence[Block], count: int, gap: int) -> Block:
    length = math.ceil(len(blocks) / count)
    return beside(level([stack(blocks[at * length :][:length]) for at in range(count)]), gap)


def padded(block: Block, across: int, down: int) -> Block:
    return Block(block.width + 2 * across, block.height + 2 * down, block.moved(across, down))


def backed(block: Block, radius: int, fill: str, edge: str = "", line: int = 1) -> Block:
    width, height, marks = block
    back = Stamp(partial(plate, width, height, radius, fill, edge, line), width // 2, height // 2)
    return Block(width, height, [back, *marks])


def touchable(block: Block, target: Touchable | None) -> Block:
    return block._replace(marks=[mark._replace(target=target) for mark in block.marks])


def panel(layout: Layout, block: Block, fill: str = SHADE) -> Block:
    """On a plate with a brass edge. `inside` gives the room that this leaves."""
    px = layout.px
    return backed(padded(block, px(14), px(7)), px(12), fill, BRASS, px(2))


def inside(layout: Layout, area: Area) -> Area:
    return area.inset(layout.px(14), layout.px(7))


def page_area(layout: Layout, widest: int = 10_000) -> Area:
    """`widest` is as at 800x480."""
    spare = (layout.table.width - layout.px(widest)) // 2
    return layout.table.inset(max(layout.px(5), spare), layout.px(4))


def fitted(layout: Layout, height: int, build: Callable[[int], Block], largest: int = 24) -> Block:
    """Built at the greatest size that is no taller than this. `largest` is as at 800x480."""
    for size in [layout.px(size) for size in SIZES if size <= largest]:
        if size > SMALLEST and (block := build(size)).height <= height:
            return block
    return build(SMALLEST)
