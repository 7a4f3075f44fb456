"""Words as pictures, at any size. A height is that of the capitals, in pixels."""

import unicodedata
from functools import lru_cache

from PIL import Image

from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.typeface import Glyph, Weight, glyph

MARGIN = 0.34  # above and below the capitals, as a share of their height, for accents and tails
SMALLEST = 5  # below this height, letters are only specks
LEGIBLE = 8  # below this height, a page shows less rather than shrink its letters
LONGEST_WORD = 24  # a longer word, such as a file's name, is broken if it would have to shrink


@cached_picture
def words(
    text: str, height: int, colour: str, widest: int = 10_000, weight: Weight = Weight.BOLD
) -> Image.Image:
    """Draw one line of text, with its capitals midway down.

    The letters are made smaller than `height` if the line would be wider than `widest`.
    """
    widest = max(1, widest)
    while height > SMALLEST:
        width = text_width(text, height, weight)
        if width <= widest:
            break
        # Hinted widths do not shrink evenly, so this aims a little high and then steps down.
        height = max(SMALLEST, min(height - 1, height * widest // width + 1))
    mask = _line_mask(text, height, weight)
    if mask.width > widest:
        mask = mask.resize((widest, mask.height), Image.Resampling.BOX)
    image = tint(mask, colour)
    image.info["words"] = text  # so that a picture can be checked against its scene
    return image


def wrap_lines(text: str, height: int, weight: Weight, width: int, indent: int = 0) -> list[str]:
    """Break text into lines of at most `width` pixels.

    Lines after the first are `indent` narrower. A word that is too wide has a line to itself.
    """
    lines: list[str] = []
    space = glyph(" ", height, weight).advance
    room = 0
    for word in text.split():
        needed = text_width(word, height, weight)
        if needed > width and len(word) > LONGEST_WORD:
            half = len(word) // 2
            lines += wrap_lines(f"{word[:half]} {word[half:]}", height, weight, width)
            room = 0
        elif space + needed <= room:
            lines[-1] += f" {word}"
            room -= space + needed
        else:
            room = width - needed - (indent if lines else 0)
            lines.append(word)
    return lines


def measure(text: str, height: int, weight: Weight) -> int:
    """Return the least width in pixels at which `wrap_lines` gives one line."""
    widths = [text_width(word, height, weight) for word in text.split()]
    return sum(widths) + glyph(" ", height, weight).advance * (len(widths) - 1)


@lru_cache(maxsize=2048)
def text_width(text: str, height: int, weight: Weight = Weight.BOLD) -> int:
    """Return how many pixels wide `words` draws the text when it has unlimited room."""
    return _width(_place_glyphs(text, height, weight))


def line_height(height: int) -> int:
    """Return how many pixels tall `words` draws a line, unless a tall accent needs more."""
    return height + 2 * round(MARGIN * height)


def tint(mask: Image.Image, colour: str) -> Image.Image:
    """Return an image of one colour, in the shape of the mask."""
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def _line_mask(text: str, height: int, weight: Weight) -> Image.Image:
    placed = _place_glyphs(text, height, weight)
    margin = (line_height(height) - height) // 2
    for _, letter in placed:
        margin = max(margin, -letter.top - height, letter.top + letter.height)
    mask = Image.new("L", (_width(placed), height + 2 * margin))
    for left, letter in placed:
        mask.paste(255, (left, margin + height + letter.top), letter.mask)
    return mask


def _place_glyphs(text: str, height: int, weight: Weight) -> list[tuple[int, Glyph]]:
    """Return the left edge and the glyph of each character.

    The line starts far enough in for a first letter that overhangs, as a j does.
    """
    placed = []
    x = 0
    for char in unicodedata.normalize("NFC", text):
        letter = glyph(char, height, weight)
        x = max(x, -letter.left)
        placed.append((x + letter.left, letter))
        x += letter.advance
    return placed


def _width(placed: list[tuple[int, Glyph]]) -> int:
    ends = [left + max(letter.width, letter.advance - letter.left) for left, letter in placed]
    return max([1, *ends])
