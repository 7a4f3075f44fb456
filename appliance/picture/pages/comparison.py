"""Two things to choose between."""

from collections.abc import Iterator, Sequence

from appliance.panel.keys import Key
from appliance.panel.scene import Comparison, Fact
from appliance.picture.blocks import (
    Block,
    beside,
    fitted,
    inside,
    level,
    page_area,
    panel,
    stack,
    touchable,
)
from appliance.picture.drawing.palette import BRASS, GOLD
from appliance.picture.layout import Layout, Piece
from appliance.picture.pages.parts import headline, rule, table_row


def comparison(layout: Layout, scene: Comparison) -> Iterator[Piece]:
    """Each side stands over the key that chooses it: the first, or the last."""
    area, gap = page_area(layout), layout.px(10)
    width = inside(layout, area._replace(right=area.left + (area.width - gap) // 2)).width

    def side(name: str, facts: Sequence[Fact], size: int) -> Block:
        rows = (table_row(fact, width, size) for fact in facts)
        return stack([headline(name, width, size, GOLD), rule(width, BRASS), *rows])

    def build(size: int) -> Block:
        first, last = level([side(name, facts, size) for name, facts in scene.sides])
        sides = [touchable(panel(layout, first), Key.ONE), touchable(panel(layout, last), Key.FIVE)]
        title = headline(scene.question, area.width, round(1.4 * size))
        return stack([title, beside(sides, gap)], size // 3)

    yield from fitted(layout, area.height, build, 20).centred_in(area)
