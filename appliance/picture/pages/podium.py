"""The end of a party: the first three on their steps, with the others and the awards nearby."""

from collections.abc import Iterator

from appliance.panel.scene import Board, Standing
from appliance.panel.scene_parts import plain_text
from appliance.picture.blocks import Block, fit_height, inside, page_area, panel, stack, text
from appliance.picture.drawing.lettering import words
from appliance.picture.drawing.palette import BRASS, GOLD, INK, IVORY, PEOPLE, SHADE
from appliance.picture.drawing.shapes import tag
from appliance.picture.drawing.trophy import rays, step, trophy
from appliance.picture.layout import Area, Layout, Piece
from appliance.picture.pages.board import MEDALS, advice, rows
from appliance.picture.pages.parts import rule

STEPS = 3
HEIGHTS = {1: 0.52, 2: 0.43, 3: 0.36}  # of each place's step, as a share of the stage


def podium(layout: Layout, scene: Board) -> Iterator[Piece]:
    px, area = layout.px, page_area(layout)
    if scene.advice or len(scene.standings) > STEPS:
        area, side = area.rows(3, 2) if layout.is_tall else area.columns(4, 3)
        yield from _side_panel(layout, side.inset(px(4), px(4)), scene)
    area = area.inset(px(6), max(px(2), (area.height - px(400)) // 2))
    title, stage = area.rows(px(52), area.height - px(52))
    yield from _stage(layout, stage, scene.standings[:STEPS])
    yield Piece(words(plain_text(scene.headline), px(30), GOLD, title.width), title.x, title.y)


def _stage(layout: Layout, area: Area, leaders: tuple[Standing, ...]) -> Iterator[Piece]:
    """Yield the steps, with the winner in the middle and the runner-up to the left."""
    px = layout.px
    width = min(px(190), area.width // max(1, len(leaders)))
    order = [*leaders[1:2], *leaders[:1], *leaders[2:]]
    left = area.x - width * len(order) // 2
    steps = []
    for index, standing in enumerate(order):
        top = area.bottom - round(area.height * HEIGHTS[standing.place])
        steps.append(Area(left + index * width, top, left + (index + 1) * width, area.bottom))
    # The rays spread over the neighbours, so every cup is drawn before any step.
    for standing, block in zip(order, steps, strict=True):
        if standing.place == 1:
            cup = area._replace(left=block.left, right=block.right, bottom=block.top - px(36))
            yield Piece(rays(cup.height + px(110)), cup.x, cup.y)
            yield Piece(trophy(min(cup.width, cup.height)), cup.x, cup.y)
    for standing, block in zip(order, steps, strict=True):
        yield from _step_with_name(layout, block, standing)


def _step_with_name(layout: Layout, area: Area, standing: Standing) -> Iterator[Piece]:
    px, widest = layout.px, area.width - layout.px(10)
    yield Piece(step(area.width, area.height, MEDALS[standing.place]), area.x, area.y)
    height = px(21 if standing.place == 1 else 18)
    fill, ink = PEOPLE[standing.colour] if standing.colour else (SHADE, IVORY)
    name = tag(standing.name, height, ink, fill, widest)
    yield Piece(name, area.x, area.top - px(18))
    lines = [
        text(str(standing.place), widest, area.height // 4, INK, Piece),
        text(standing.score, widest, px(15 if standing.note else 19), INK, Piece),
        text(standing.note, widest, px(11), INK, Piece),
    ]
    yield from stack(lines).centred_in(area._replace(top=area.top + px(6)))


def _side_panel(layout: Layout, area: Area, scene: Board) -> Iterator[Piece]:
    """Yield a panel that lists the people who have no step, and the awards."""
    room = inside(layout, area)

    def build(size: int) -> Block:
        others = stack(rows(scene, room.width, size)[STEPS:])
        awards = advice(scene.advice, room.width, size)
        if others.height and awards.height:
            return stack([others, rule(room.width, BRASS), awards], size // 2)
        return stack([others, awards])

    largest = 17 if room.width >= layout.px(290) else 14  # or most lines would wrap
    yield from panel(layout, fit_height(layout, room.height, build, largest)).centred_in(area)
