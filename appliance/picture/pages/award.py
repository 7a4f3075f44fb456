"""A milestone: a medal in a burst of light, beside what it was given for."""

from collections.abc import Iterator

from appliance.panel.scene import Notice
from appliance.panel.scene_parts import plain_text
from appliance.picture.blocks import Block, fit_height, page_area, stack, text
from appliance.picture.drawing.palette import GOLD, IVORY
from appliance.picture.drawing.trophy import medal, rays
from appliance.picture.layout import Layout, Piece
from appliance.picture.pages.parts import sentence


def award(layout: Layout, scene: Notice) -> Iterator[Piece]:
    area = page_area(layout, 780).inset(layout.px(10))
    picture, side = area.rows(3, 2) if layout.is_tall else area.columns(3, 4)
    size = min(picture.width, picture.height)
    yield Piece(rays(size), picture.x, picture.y)
    yield Piece(medal(size * 4 // 5), picture.x, picture.y - size // 10)
    name, *task = map(plain_text, scene.details)

    def build(size: int) -> Block:
        return stack(
            [
                text(plain_text(scene.headline), side.width, size, IVORY, Piece),
                text(name, side.width, size * 3 // 2, GOLD, Piece),
                *(sentence(line, side.width, size * 4 // 5, Piece) for line in task),
            ],
            size // 3,
        )

    yield from fit_height(layout, side.height, build).centred_in(side)
