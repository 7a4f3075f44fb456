"""One character as a mask, from Clear Sans. A height is that of the capitals, in pixels."""

import math
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.symbols import SYMBOLS, symbol_mask

FONTS = Path(__file__).with_name("fonts")  # bundled, since a Pi OS Lite has none
CAPITALS = 0.676  # their height, as a share of the font's size
SPACE = 0.36  # between words, as a share of that height
DIGITS = "0123456789"


class Weight(StrEnum):
    REGULAR = "ClearSans-Regular.ttf"
    BOLD = "ClearSans-Bold.ttf"


class Glyph(NamedTuple):
    """A character's spacing. Its mask is kept with the other pictures, whose bytes are limited."""

    char: str
    capitals: int
    weight: Weight
    left: int  # of the mask, from where the character starts
    top: int  # of the mask, from the baseline, so usually negative
    width: int  # of the mask
    height: int  # of the mask
    advance: int  # to where the next character starts

    @property
    def mask(self) -> Image.Image:
        return _draw_mask(self)


@lru_cache(maxsize=4096)  # at about 300 bytes each, whatever the height
def glyph(char: str, height: int, weight: Weight) -> Glyph:
    """Return a character's spacing and mask. A character that the typeface lacks is a box."""
    if char in SYMBOLS:
        gap = max(1, height // 12)
        left, top, right, bottom = gap, -height, gap + height, 0
        advance = height + 2 * gap
    elif char.isspace():
        left = top = right = bottom = 0
        advance = math.ceil(SPACE * height)  # rounded up, or small words run together
    else:
        font = _font(height, weight)
        left, top, right, bottom = map(int, font.getbbox(char, anchor="ls"))
        # Every figure is as wide as the nought, so columns line up and a count does not jiggle.
        advance = round(font.getlength("0" if char in DIGITS else char))
    return Glyph(
        char=char,
        capitals=height,
        weight=weight,
        left=left,
        top=top,
        width=right - left,
        height=bottom - top,
        advance=advance,
    )


@cached_picture
def _draw_mask(letter: Glyph) -> Image.Image:
    if letter.char in SYMBOLS:
        return symbol_mask(letter.char, letter.capitals)
    mask = Image.new("L", (letter.width, letter.height))
    if not letter.char.isspace():
        font = _font(letter.capitals, letter.weight)
        ImageDraw.Draw(mask).text((-letter.left, -letter.top), letter.char, 255, font, anchor="ls")
    return mask


@lru_cache(maxsize=32)  # FreeType maps the file and keeps one glyph, so a font is small
def _font(height: int, weight: Weight) -> ImageFont.FreeTypeFont:
    """Return the font whose capitals are nearest to `height` pixels tall.

    Hinting moves the capitals to a whole pixel, so the sizes on either side are tried too.
    """
    size = max(2, round(height / CAPITALS))
    fonts_by_error: dict[int, ImageFont.FreeTypeFont] = {}
    for near in (size, size - 1, size + 1):
        # The other layout engine is not in every Pillow, and places letters differently.
        font = ImageFont.truetype(str(FONTS / weight), near, layout_engine=ImageFont.Layout.BASIC)
        error = abs(height + int(font.getbbox("H", anchor="ls")[1]))
        if error == 0:
            return font
        fonts_by_error.setdefault(error, font)
    return fonts_by_error[min(fonts_by_error)]
