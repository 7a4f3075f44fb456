"""A whole strategy chart on one page."""

from collections.abc import Iterator
from itertools import groupby

from PIL import Image

from appliance.panel.scene import Chart
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import SMALLEST, words
from appliance.picture.drawing.palette import GOLD, INK, IVORY, SHADE
from appliance.picture.drawing.shapes import plate, with_text
from appliance.picture.layout import Layout, Piece

FILLS = {"H": "#f4f1e6", "S": "#ffd75e", "D": "#7fd99a", "P": "#8fcdf5", "R": "#c9b3e6"}
WEAK = "#c4161c"


def chart(layout: Layout, scene: Chart) -> Iterator[Piece]:
    """Yield the chart's blocks side by side, or on a tall screen one above another."""
    blocks = [list(strips) for _, strips in groupby(scene.strips, lambda strip: strip.block)]
    table = layout.table.inset(layout.px(4), layout.px(6))
    heights = [len(strips) + 1.4 for strips in blocks]
    areas = table.rows(*heights) if layout.is_tall else table.columns(*[1] * len(blocks))
    row_height = int(table.height / (sum(heights) if layout.is_tall else max(heights)))
    for strips, place in zip(blocks, areas, strict=True):
        area = place.inset(layout.px(2))._replace(bottom=place.top + row_height * (len(strips) + 1))
        size = max(SMALLEST, min(row_height * 3 // 5, area.width // 19))
        yield Piece(plate(area.width + 2, area.height + 2, 3, SHADE), area.x, area.y)
        top, *lines = (
            line.columns(2.2, *[1] * len(scene.columns))
            for line in area.rows(*[1] * (len(strips) + 1))
        )
        for name, cell in zip([strips[0].block, *scene.columns], top, strict=True):
            yield Piece(words(name, size, GOLD, cell.width - 1), cell.x, cell.y)
        for strip, (side, *cells) in zip(strips, lines, strict=True):
            yield Piece(words(strip.name, size, IVORY, side.width - 1), side.x, side.y)
            for column, (move, cell) in enumerate(zip(strip.cells, cells, strict=True)):
                image = _cell(move, column in strip.weak, cell.width - 1, row_height - 1, size)
                yield Piece(image, cell.left + image.width // 2, cell.y)


@cached_picture
def _cell(move: str, is_weak: bool, width: int, height: int, size: int) -> Image.Image:
    fill, ink = (WEAK, IVORY) if is_weak else (FILLS[move[0]], INK)
    return with_text(Image.new("RGBA", (width, height), fill), move, size, ink, width)
