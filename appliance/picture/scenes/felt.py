"""The background: green felt between two rails."""

from itertools import product
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageOps

from appliance.picture.drawing.palette import BRASS, FELT_DARK, FELT_LIGHT, RAIL, WOOD
from appliance.picture.layout import Layout

WEAVE = 64


def felt(layout: Layout) -> Image.Image:
    width, height = layout.whole.width, layout.whole.height
    size = (width, height)
    light = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    # The weave also hides the bands that a gradient has at 16 bits.
    tile = Image.frombytes(
        "L", (WEAVE, WEAVE), bytes(byte % 20 for byte in Random(0).randbytes(WEAVE**2))
    )
    weave = Image.new("L", size)
    for x, y in product(range(0, width, WEAVE), range(0, height, WEAVE)):
        weave.paste(tile, (x, y))
    image = ImageOps.colorize(ImageChops.add(light, weave, offset=-10), FELT_LIGHT, FELT_DARK)
    draw = ImageDraw.Draw(image, "RGBA")
    line = layout.px(2)
    shadow = layout.px(10)
    top, bottom = layout.money.bottom, layout.legends.top
    for depth in range(shadow):
        for y in (top + depth, bottom - 1 - depth):
            draw.line((0, y, width, y), (0, 0, 0, round(90 * (1 - depth / shadow) ** 2)))
    for start, end in ((0, top), (bottom, height)):
        shade = Image.linear_gradient("L").resize((WEAVE, end - start))
        grain = weave.crop((0, 0, WEAVE, end - start))
        shade = ImageChops.add(shade, grain.point(lambda level: 4 * level), offset=-40)
        wood = ImageOps.colorize(shade, *((RAIL, WOOD) if start == 0 else (WOOD, RAIL)))
        image.paste(wood.resize((width, end - start), Image.Resampling.BILINEAR), (0, start))
    for y in (top - line, bottom):
        draw.rectangle((0, y, width, y + line - 1), BRASS)
    return image
