"""An article, flowed into columns and pages."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

from appliance.panel.plot import Plot
from appliance.panel.scene import Article
from appliance.panel.scene_parts import Fact, Group, Heading, Holding
from appliance.panel.words import Worded
from appliance.picture.blocks import (
    Block,
    beside,
    fit_height,
    inside,
    level,
    page_area,
    panel,
    stack,
    with_padding,
)
from appliance.picture.drawing.lettering import LEGIBLE
from appliance.picture.drawing.palette import BRASS, GOLD
from appliance.picture.layout import Layout, Piece
from appliance.picture.pages.parts import TONES, hand, pair, rule, sentence, table_row
from appliance.picture.pages.plot import plot

# Each size of type, as at 800x480, and how many columns it may have on a wide screen.
STYLES = ((20, 1), (17, 2), (14, 2), (14, 3))
STYLES_WITH_CARDS = ((14, 2),)
GUTTER = 14
NARROWEST = 16  # a column, in sizes


class Flow(NamedTuple):
    """An article's groups, measured and divided into columns and pages."""

    blocks: list[Block]  # one for each group
    pages: list[list[range]]  # the groups in each column of each page
    width: int

    @property
    def parts(self) -> list[range]:
        """The indices of the groups on each page."""
        return [range(columns[0].start, columns[-1].stop) for columns in self.pages]


def article(layout: Layout, scene: Article) -> Iterator[Piece]:
    flow = flow_groups(layout, scene.groups)
    page = page_of(layout, scene)
    columns = [stack(flow.blocks[index] for index in column) for column in flow.pages[page]]
    body = beside(level(columns), layout.px(GUTTER))
    if len(flow.pages) > 1:  # the panel keeps still while its pages turn
        body = body._replace(width=flow.width, height=inside(layout, page_area(layout)).height)
    yield from panel(layout, body).centred_in(layout.table)


def page_of(layout: Layout, scene: Article) -> int:
    """Return the index of the page where the part that the keys have turned to begins."""
    parts = flow_groups(layout, scene.groups).parts
    return next((index for index, part in enumerate(parts) if scene.part.start in part), 0)


@lru_cache(maxsize=4)
def flow_groups(layout: Layout, groups: tuple[Group, ...]) -> Flow:
    """Lay the groups out in the largest type that takes the fewest pages."""
    flows = []
    for size, count in STYLES_WITH_CARDS if _has_cards(groups) else STYLES:
        flows.append(_flow_at_size(layout, groups, max(LEGIBLE, layout.px(size)), count))
        if len(flows[-1].pages) == 1:
            break
    return min(flows, key=lambda flow: len(flow.pages))


def _flow_at_size(layout: Layout, groups: Sequence[Group], size: int, count: int) -> Flow:
    """Lay the groups out in type of one size, in at most `count` columns to a page."""
    room = inside(layout, page_area(layout, 700 if count == 1 else 1000))
    count = 1 if layout.is_tall else max(1, min(count, room.width // (NARROWEST * size)))
    gutter = layout.px(GUTTER)
    width = (room.width + gutter) // count - gutter
    blocks = []
    for group in groups:
        block = _group_block(group, width, size)
        if block.height > room.height:
            block = fit_height(layout, room.height, partial(_group_block, group, width), 14)
        blocks.append(block)
    heights = [block.height for block in blocks]
    columns = _columns(groups, heights, room.height)
    if 1 < len(columns) <= count:  # a lone page's columns are evened out
        shorter = (
            _columns(groups, heights, limit) for limit in range(size, room.height, size // 2)
        )
        columns = next((even for even in shorter if len(even) <= len(columns)), columns)
    pages = [columns[start : start + count] for start in range(0, len(columns), count)]
    return Flow(blocks, pages, count * (width + gutter) - gutter)


def _columns(groups: Sequence[Group], heights: Sequence[int], room: int) -> list[range]:
    """Divide the groups into columns of at most `room` pixels, as ranges of their indices."""
    columns, start = [], 0
    for index in range(1, len(groups)):
        if sum(heights[start : index + _count_kept_together(groups, index)]) > room:
            columns.append(range(start, index))
            start = index
    return [*columns, range(start, len(groups))]


def _count_kept_together(groups: Sequence[Group], index: int) -> int:
    """Return how many groups, starting at `index`, must share a column.

    A heading stays with the next group, and a round of cards with the whole of its section.
    """
    if not _is_heading(groups[index]):
        return 1
    section = list(takewhile(lambda group: not _is_heading(group), groups[index + 1 :]))
    return 1 + len(section) if _has_cards(section) else 2


def _is_heading(group: Group) -> bool:
    return any(isinstance(part, Heading) for part in group)


def _has_cards(groups: Sequence[Group]) -> bool:
    return any(isinstance(part, Holding) for group in groups for part in group)


def _group_block(group: Group, width: int, size: int) -> Block:
    margin = size // 3
    width -= 2 * margin
    blocks = []
    for part in group:
        match part:
            case Heading(label, value, tone):
                title = pair(Fact(label, value), width, size, (GOLD, TONES[tone]))
                blocks.append(with_padding(stack([title, rule(width, BRASS)]), 0, size // 5))
            case Holding():
                blocks.append(hand(part, width, size, round(2.8 * size)))
            case Plot():
                blocks.append(plot(part, width, size))
            case Fact():
                blocks.append(table_row(part, width, size))
            case str() | Worded():
                blocks.append(sentence(part, width, size))
    return with_padding(stack(blocks), margin, 0)
