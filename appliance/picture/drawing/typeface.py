"""One character as a mask, from Clear Sans. A height is that of the capitals, in pixels."""

import math
from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from appliance.picture.drawing.symbols import SYMBOLS, symbol_mask

FONTS = Path(__file__).with_name("fonts")  # bundled, since a Pi OS Lite has none
CAPITALS = 0.676  # their height, as a share of the font's size
SPACE = 0.36  # between words, as a share of that height
DIGITS = "0123456789"


class Weight(Enum):
    REGULAR = "ClearSans-Regular.ttf"
    BOLD = "ClearSans-Bold.ttf"


class Glyph(NamedTuple):
    mask: Image.Image
    left: int  # of the mask, from where the character starts
    top: int  # of the mask, from the baseline, so usually negative
    advance: int  # to where the next character starts


@lru_cache(maxsize=4096)
def glyph(char: str, height: int, weight: Weight) -> Glyph:
    """Return a character's mask and spacing. A character that the typeface lacks is a box."""
    if char in SYMBOLS:
        gap = max(1, height // 12)
        return Glyph(symbol_mask(char, height), gap, -height, height + 2 * gap)
    if char.isspace():
        # The width is rounded up, or small words run together.
        return Glyph(Image.new("L", (0, 0)), 0, 0, math.ceil(SPACE * height))
    font = _font(height, weight)
    left, top, right, bottom = map(int, font.getbbox(char, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), char, 255, font, anchor="ls")
    # Every figure is as wide as the nought, so that columns line up and a count does not jiggle.
    advance = font.getlength("0" if char in DIGITS else char)
    return Glyph(mask, left, top, round(advance))


@lru_cache(maxsize=32)
def _font(height: int, weight: Weight) -> ImageFont.FreeTypeFont:
    """Return the font whose capitals are nearest to `height` pixels tall.

    Hinting moves the capitals to a whole pixel, so the sizes on either side are tried too.
    """
    size = max(2, round(height / CAPITALS))
    # The other layout engine is not in every Pillow, and places letters differently.
    fonts = [
        ImageFont.truetype(str(FONTS / weight.value), near, layout_engine=ImageFont.Layout.BASIC)
        for near in (size, size - 1, size + 1)
    ]
    return min(fonts, key=lambda font: abs(height + font.getbbox("H", anchor="ls")[1]))
