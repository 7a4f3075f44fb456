"""Lettering and lines that follow a circle, as they do on a casino's felt."""

import math
from collections.abc import Iterable

from PIL import Image, ImageDraw, ImageOps

from appliance.picture.drawing.lettering import text_width
from appliance.picture.drawing.symbols import FINE
from appliance.picture.drawing.typeface import Weight, glyph

SPACING = 0.12  # between letters, in heights
SEGMENTS = 48  # straight pieces to a line


def arc_length(text: str, height: int) -> float:
    return text_width(text, height) + SPACING * height * len(text)


def largest_fit(text: str, height: int, length: float) -> int:
    """Return the height, at most `height`, at which the text is no longer than `length`."""
    while height > 5 and arc_length(text, height) > length:
        height -= 1
    return height


def write_on_arc(
    mask: Image.Image, text: str, height: int, centre: tuple[float, float], radius: float
) -> None:
    """Write upright text along a circle, with its middle straight below the centre.

    A negative `radius` puts the text above the centre instead.
    """
    along = -arc_length(text, height) / 2
    for char in text:
        letter = glyph(char, height, Weight.BOLD)
        angle = (along + letter.advance / 2) / radius
        along += letter.advance + SPACING * height
        if char.isspace():
            continue
        # This maps each pixel of a square tile back to the letter, which it turns and moves by a
        # part of a pixel. Without that part, small letters would wander up and down the line.
        x = centre[0] + radius * math.sin(angle)
        y = centre[1] + radius * math.cos(angle)
        left, top = round(x) - height, round(y) - height
        cos, sin = math.cos(angle), math.sin(angle)
        across = cos * (left - x) - sin * (top - y) + letter.advance / 2 - letter.left
        down = sin * (left - x) + cos * (top - y) - height / 2 - letter.top
        tile = ImageOps.expand(letter.mask, 1).transform(
            (2 * height, 2 * height),
            Image.Transform.AFFINE,
            (cos, -sin, across + 1, sin, cos, down + 1),
            Image.Resampling.BILINEAR,
        )
        mask.paste(255, (left, top), tile)


def arc_lines(
    size: tuple[int, int], centre: tuple[float, float], radii: Iterable[float], weight: float
) -> Image.Image:
    """Return a mask of lines along the foot of some circles. They taper at each side."""
    width, height = size
    # The lines are nearly level, so only the rows need to be drawn finely.
    mask = Image.new("L", (width, FINE * height))
    for radius in radii:
        upper, lower = [], []
        for step in range(SEGMENTS + 1):
            x = width * step / SEGMENTS
            y = centre[1] + math.sqrt(radius**2 - (x - centre[0]) ** 2)
            taper = min(1, 5 * min(step, SEGMENTS - step) / SEGMENTS)
            upper.append((x, FINE * y))
            lower.append((x, FINE * (y + weight * taper)))
        ImageDraw.Draw(mask).polygon([*upper, *reversed(lower)], 150)
    return mask.reduce((1, FINE))
