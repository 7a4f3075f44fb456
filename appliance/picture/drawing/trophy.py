"""Prizes: a podium's steps, its cup, a medal, and the light behind them."""

import math

from PIL import Image, ImageChops, ImageDraw, ImageOps

from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import tint
from appliance.picture.drawing.palette import BRASS, GOLD, INK, IVORY, RAIL
from appliance.picture.drawing.symbols import FINE, suit_mask


@cached_picture
def step(width: int, height: int, colour: str) -> Image.Image:
    """Draw a podium's step: a block of metal, darker towards the floor, under a bright tread."""
    shade = Image.linear_gradient("L").resize((width, height)).point(lambda level: level // 4)
    image = ImageOps.colorize(shade, colour, INK).convert("RGBA")
    draw = ImageDraw.Draw(image)
    tread = max(2, width // 24)
    draw.rectangle((0, 0, width, tread), IVORY)
    draw.rectangle((0, 0, width - 1, height - 1), outline=RAIL)
    return image


@cached_picture
def trophy(size: int) -> Image.Image:
    image = Image.new("RGBA", (FINE * size,) * 2, GOLD + "00")
    draw = ImageDraw.Draw(image)

    def pixels(*hundredths: float) -> list[int]:
        return [round(length * image.width / 100) for length in hundredths]

    for handle in (pixels(4, 12, 40, 50), pixels(60, 12, 96, 50)):
        draw.ellipse(handle, outline=BRASS, width=image.width // 16)
    draw.polygon(pixels(45, 60, 55, 60, 54, 76, 66, 86, 34, 86, 46, 76), BRASS)
    draw.pieslice(pixels(22, -54, 78, 66), 0, 180, GOLD)
    draw.arc(pixels(27, -44, 73, 58), 125, 170, IVORY, image.width // 30)
    draw.rectangle(pixels(19, 2, 81, 8), "#ffe9a0")
    draw.rectangle(pixels(28, 86, 72, 98), RAIL, BRASS, image.width // 40)
    spade = suit_mask("♠", image.width // 4)
    image.paste(INK, ((image.width - spade.width) // 2, image.height // 5), spade)
    return image.reduce(FINE)


@cached_picture
def medal(size: int) -> Image.Image:
    """Draw a gold medal with a star on it, hanging from a striped ribbon."""
    image = Image.new("RGBA", (2 * size,) * 2, GOLD + "00")
    draw = ImageDraw.Draw(image)
    unit = image.width / 100

    def burst(points: int, outer: float, inner: float) -> list[tuple[float, float]]:
        corners = []
        for index in range(2 * points):
            reach, angle = inner if index % 2 else outer, math.pi * index / points
            x, y = 50 + reach * math.sin(angle), 63 - reach * math.cos(angle)
            corners.append((x * unit, y * unit))
        return corners

    for side, cloth in ((-1, "#a3161d"), (1, "#d3222a")):
        for start, end, colour in ((0, 22, cloth), (8, 14, IVORY)):
            band = [(10 + start, 0), (10 + end, 0), (end - 11, 42), (start - 11, 42)]
            draw.polygon([((50 + side * x) * unit, y * unit) for x, y in band], colour)
    draw.polygon(burst(28, 35, 32), BRASS)
    for radius, colour in ((30, "#ffe9a0"), (28, GOLD), (24, BRASS), (22.5, "#e9b232")):
        draw.ellipse(
            [edge * unit for edge in (50 - radius, 63 - radius, 50 + radius, 63 + radius)], colour
        )
    draw.polygon([(x + unit, y + unit) for x, y in burst(5, 20, 8)], "#a8761a")
    draw.polygon(burst(5, 20, 8), "#fff3c4")
    return image.reduce(2)


@cached_picture
def rays(size: int) -> Image.Image:
    """Draw rays of light that fade to nothing at the edge of the image."""
    mask = Image.new("L", (2 * size,) * 2, 50)
    for angle in range(0, 360, 24):
        ImageDraw.Draw(mask).pieslice((0, 0, *mask.size), angle, angle + 12, 190)
    fade = Image.radial_gradient("L").point(lambda level: max(0, 255 - level * 3 // 2))
    return tint(ImageChops.multiply(mask.reduce(2), fade.resize((size, size))), GOLD)
