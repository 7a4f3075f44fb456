"""Two things to choose between."""

from collections.abc import Iterator, Sequence

from appliance.panel.keys import Key
from appliance.panel.scene import Comparison
from appliance.panel.scene_parts import Fact
from appliance.picture.blocks import (
    Block,
    beside,
    fit_height,
    inside,
    level,
    page_area,
    panel,
    stack,
    with_target,
)
from appliance.picture.drawing.palette import BRASS, GOLD
from appliance.picture.layout import Layout, Piece
from appliance.picture.pages.parts import headline, rule, table_row


def comparison(layout: Layout, scene: Comparison) -> Iterator[Piece]:
    """Yield two panels, each over the key that chooses it: the first key, or the last."""
    area = page_area(layout)
    gap = layout.px(10)
    width = inside(layout, area._replace(right=area.left + (area.width - gap) // 2)).width

    def side(name: str, facts: Sequence[Fact], size: int) -> Block:
        rows = (table_row(fact, width, size) for fact in facts)
        return stack([headline(name, width, size, GOLD), rule(width, BRASS), *rows])

    def build(size: int) -> Block:
        first, last = level([side(name, facts, size) for name, facts in scene.sides])
        sides = [
            with_target(panel(layout, first), Key.ONE),
            with_target(panel(layout, last), Key.FIVE),
        ]
        title = headline(scene.question, area.width, round(1.4 * size))
        return stack([title, beside(sides, gap)], size // 3)

    yield from fit_height(layout, area.height, build, 20).centred_in(area)
