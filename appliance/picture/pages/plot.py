"""A plot, as a line through its points with the scale at its left."""

from functools import partial

from PIL import Image, ImageDraw

from appliance.panel.plot import Plot
from appliance.panel.scene_parts import Fact
from appliance.picture.blocks import Block, Stamp, beside, stack, text, with_padding
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import SMALLEST
from appliance.picture.drawing.palette import FAINT, GOLD, GREEN, IVORY
from appliance.picture.layout import from_right
from appliance.picture.pages.parts import pair

FINE = 3  # the line is drawn this many times too big and then reduced, to smooth it


def plot(scene: Plot, width: int, size: int) -> Block:
    small = max(SMALLEST, size * 2 // 3)
    height = 5 * size
    margin = 5 * small
    gap = size // 3
    high, low = (
        text(scene.figure(end), margin, small, IVORY, from_right) for end in (scene.high, scene.low)
    )
    scale = stack([high, low], height - high.height - low.height)
    across = width - margin - gap
    line = Stamp(partial(_line, scene, across, height, high.height // 2), across // 2, height // 2)
    title = pair(Fact(scene.label, scene.value), width, size, (GOLD, GREEN))
    return with_padding(
        stack([title, beside([scale, Block(across, height, [line])], gap)]), 0, size // 5
    )


@cached_picture
def _line(scene: Plot, width: int, height: int, inset: int) -> Image.Image:
    """Draw the line and its rules.

    `inset` brings the outer rules level with the scale's figures.
    """
    image = Image.new("RGBA", (FINE * width, FINE * height))
    draw = ImageDraw.Draw(image)
    edge = FINE * inset
    bottom = image.height - edge
    rise = image.height - 2 * edge
    for rule in (edge, image.height // 2, bottom):
        draw.line((0, rule, image.width, rule), FAINT, FINE)
    step = image.width / len(scene.points)
    spots = [
        (step * (index + 0.5), bottom - rise * scene.height(point))
        for index, point in enumerate(scene.points)
        if point is not None
    ]
    radius = max(2 * FINE, edge * 2 // 5)
    draw.line(spots, GREEN, radius * 2 // 3)
    for x, y in spots:
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), GOLD)
    return image.reduce(FINE)
