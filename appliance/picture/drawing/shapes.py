"""Plates, labels and chips: the small things that every picture is put together from."""

import math

from PIL import Image, ImageDraw

from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import words
from appliance.picture.drawing.palette import INK, IVORY, SHADE
from appliance.picture.drawing.symbols import FINE

# Each chip's worth, its colour, and that of the spots on its edge.
CHIPS = (
    (5000, "#8a5a2b", IVORY),
    (1000, "#f2b632", INK),
    (500, "#6d3fa8", IVORY),
    (100, "#23262b", IVORY),
    (25, "#25b35f", IVORY),
    (5, "#d4302b", IVORY),
    (1, "#f1efe6", "#2f5fc4"),
)


def rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    """Return the mask of a rectangle with round corners.

    Only the corners are drawn finely, since a plate may be most of the screen.
    """
    radius = max(1, min(radius, width // 2, height // 2))
    disc = Image.new("L", (2 * radius * FINE,) * 2)
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    disc = disc.reduce(FINE)
    mask = Image.new("L", (width, height), 255)
    for right in (0, 1):
        for low in (0, 1):
            corner = disc.crop(
                (right * radius, low * radius, (right + 1) * radius, (low + 1) * radius)
            )
            mask.paste(corner, (right * (width - radius), low * (height - radius)))
    return mask


@cached_picture
def plate(
    width: int, height: int, radius: int, fill: str, edge: str = "", line: int = 1
) -> Image.Image:
    """Draw a rounded rectangle. If `edge` names a colour, it has a border `line` pixels wide."""
    image = Image.new("RGBA", (width, height), (edge or fill)[:7] + "00")
    image.paste(edge or fill, None, rounded_mask(width, height, radius))
    if edge:
        image.paste(
            fill, (line, line), rounded_mask(width - 2 * line, height - 2 * line, radius - line)
        )
    return image


def with_text(back: Image.Image, text: str, height: int, colour: str, widest: int) -> Image.Image:
    """Return a copy of `back` with one line of text in its middle."""
    image = back.copy()
    line = words(text, height, colour, widest)
    left = (image.width - line.width) // 2
    top = (image.height - line.height) // 2
    image.alpha_composite(line, dest=(max(0, left), max(0, top)), source=(0, max(0, -top)))
    image.info = line.info
    return image


@cached_picture
def label(
    text: str, height: int, colour: str = IVORY, fill: str = SHADE, widest: int = 10_000
) -> Image.Image:
    """Draw words on a plate with round ends. `height` is that of the capitals."""
    margin = round(1.6 * height)
    tall = height + 2 * round(0.5 * height)
    width = max(tall, words(text, height, colour, widest - margin).width + margin)
    return with_text(plate(width, tall, tall, fill), text, height, colour, widest - margin)


@cached_picture
def tag(text: str, height: int, colour: str, fill: str, widest: int) -> Image.Image:
    """Draw a label with narrow margins, for a crowded table."""
    margin = min(height, widest // 8)
    tall = round(1.6 * height)
    width = words(text, height, colour, widest - margin).width + margin
    return with_text(plate(width, tall, tall // 3, fill), text, height, colour, widest - margin)


@cached_picture
def chips(amount: int, width: int) -> Image.Image:
    """Draw a pile of chips worth `amount`, seen from a little above, the dearest at the bottom."""
    pile = []
    for worth, *colours in CHIPS:
        count, amount = divmod(amount, worth)
        pile += [colours] * count
    size = FINE * width
    face = size * 0.62
    thick = min(size * 0.11, size * 0.6 / max(1, len(pile)))
    image = Image.new("RGBA", (size, FINE * math.ceil((face + thick * len(pile)) / FINE + 1)))
    draw = ImageDraw.Draw(image)
    for level, (colour, spots) in enumerate(pile):
        base = image.height - FINE - face - thick * level
        for rise in (0, thick / 2, thick):
            box = (0, base - rise, size - 1, base - rise + face)
            draw.ellipse(box, colour)
            for start in range(level * 25, 360 + level * 25, 60):
                draw.pieslice(box, start, start + 22, spots)
            if rise != thick / 2:
                draw.ellipse(box, outline="#0c1a12", width=max(2, size // 70))
        for share, fill, line in ((0.13, colour, None), (0.24, colour, spots)):
            top = base - thick
            ring = (size * share, top + face * share, size * (1 - share), top + face * (1 - share))
            draw.ellipse(ring, fill, line, max(2, size // 45))
    return image.reduce(FINE)
