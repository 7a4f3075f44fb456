"""Plates, labels and keys: the small things that every picture is put together from."""

from PIL import Image, ImageDraw

from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import words
from appliance.picture.drawing.palette import IVORY, SHADE
from appliance.picture.drawing.symbols import FINE

# How much white, and how much black, lies over a glossy plate from its top to its foot.
SHINE = [max(0, 90 - y) for y in range(256)]
SHADOW = [max(0, (y - 150) // 2) for y in range(256)]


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
def glossy(width: int, height: int, radius: int, fill: str, edge: str) -> Image.Image:
    """Draw a plate that is lit from above, like the cap of an arcade button."""
    image = plate(width, height, radius, fill, edge, max(1, height // 24)).copy()
    outline = image.getchannel("A")
    downwards = Image.linear_gradient("L").resize((1, height))
    for colour, strengths in (("#ffffff", SHINE), ("#000000", SHADOW)):
        light = downwards.point(strengths)
        image.paste(colour, None, light.resize((width, height), Image.Resampling.NEAREST))
    image.putalpha(outline)
    return image
