"""Lettering and lines that follow a circle, as they do on a casino's felt."""

import math

from PIL import Image, ImageDraw

from appliance.picture.drawing.lettering import text_width
from appliance.picture.drawing.typeface import Weight, glyph

SPACING = 0.12  # between letters, in heights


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
        tile = Image.new("L", (2 * height, 2 * height))
        tile.paste(
            letter.mask, (height - letter.advance // 2 + letter.left, height * 3 // 2 + letter.top)
        )
        x = centre[0] + radius * math.sin(angle) - height
        y = centre[1] + radius * math.cos(angle) - height
        # Without the part of a pixel, small letters would wander up and down the line.
        tile = tile.rotate(math.degrees(angle), Image.Resampling.BICUBIC)
        nudge = (1, 0, -(x % 1), 0, 1, -(y % 1))
        tile = tile.transform(tile.size, Image.Transform.AFFINE, nudge, Image.Resampling.BICUBIC)
        mask.paste(255, (math.floor(x), math.floor(y)), tile)


def rule_arc(mask: Image.Image, centre: tuple[float, float], radius: float, weight: int) -> None:
    """Draw a smooth line along the foot of a circle, from one side of the mask to the other."""
    draw = ImageDraw.Draw(mask)
    for x in range(mask.width):
        top = centre[1] + math.sqrt(max(0, radius**2 - (x - centre[0]) ** 2))
        row, part = math.floor(top), top % 1
        fade = min(1, 8 * min(x, mask.width - 1 - x) / mask.width)
        draw.line((x, row, x, row + weight), round(150 * fade))
        draw.point((x, row), round(150 * fade * (1 - part)))
        draw.point((x, row + weight), round(150 * fade * part))
