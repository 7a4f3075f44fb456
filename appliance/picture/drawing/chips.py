"""Casino chips, each with its value on its face, and piles of them."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import words
from appliance.picture.drawing.palette import INK, IVORY


class Chip(NamedTuple):
    worth: int
    name: str
    colour: str
    spots: str  # the colour of the marks round its edge


CHIPS = (
    Chip(5000, "5K", "#8a5a2b", IVORY),
    Chip(1000, "1K", "#f2b632", INK),
    Chip(500, "500", "#6d3fa8", IVORY),
    Chip(100, "100", "#23262b", IVORY),
    Chip(25, "25", "#1c9e50", IVORY),
    Chip(5, "5", "#d4302b", IVORY),
    Chip(1, "1", "#f1efe6", "#2f5fc4"),
)
SMOOTH = 2  # A chip is drawn this many times too large, and reduced.
TILT = 0.86  # a chip's height for its width, since the table is seen from a little in front
THICKNESS = 0.09  # in widths
TALLEST = 5  # chips in a stack. The figure beside a pile says what it is worth.
SMALLEST_WITH_A_VALUE = 18  # pixels across
SMALLEST_WITH_STACKS = 32  # In a narrower pile, several stacks would be specks.
# Where the stacks of a pile stand, from the back to the front, in shares of the spare room.
STACKS = {1: [(0.5, 1.0)], 2: [(0.0, 0.0), (1.0, 1.0)], 3: [(0.5, 0.0), (0.0, 1.0), (1.0, 1.0)]}


@cached_picture
def chip(kind: Chip, width: int) -> Image.Image:
    """Draw one chip, lying flat."""
    size = SMOOTH * width
    face, thickness = round(size * TILT), SMOOTH * _thickness(width)
    image = Image.new("RGBA", (size, SMOOTH * round(width * TILT) + thickness), kind.colour + "00")
    draw = ImageDraw.Draw(image)
    for top in (thickness - SMOOTH // 2, 0):  # Its edge is drawn first, and then its face.
        box = (0, top, size - 1, top + face)
        draw.ellipse(box, kind.colour)
        for start in range(19, 360, 60):
            draw.pieslice(box, start, start + 22, kind.spots)
        draw.ellipse(box, outline="#101410", width=max(1, size // 60))
    for share, fill in ((0.11, kind.colour), (0.18, IVORY)):
        draw.ellipse((size * share, face * share, size * (1 - share), face * (1 - share)), fill)
    image = image.reduce(SMOOTH)
    if width >= SMALLEST_WITH_A_VALUE:
        value = words(kind.name, round(width * 0.3), INK, round(width * 0.54))
        middle = ((width - value.width) // 2, round((width * TILT - value.height) / 2))
        image.alpha_composite(value, middle)
    return image


@cached_picture
def chips(amount: int, width: int) -> Image.Image:
    """Draw a pile that is worth `amount`, with a stack for each of its dearest three kinds."""
    stacks = _make_change(amount)[: len(STACKS) if width >= SMALLEST_WITH_STACKS else 1]
    if not stacks:
        return Image.new("RGBA", (1, 1))
    across = width * 4 // 5 if len(stacks) == 1 else width * 11 // 20
    rise = _thickness(across)
    depth = 0 if len(stacks) == 1 else width * 9 // 20
    tallest = min(TALLEST, max(count for _, count in stacks))
    floor = rise * (tallest - 1)
    image = Image.new("RGBA", (width, floor + depth + chip(stacks[0][0], across).height))
    for (kind, count), (x, y) in zip(stacks, STACKS[len(stacks)], strict=True):
        for level in range(min(count, TALLEST)):
            corner = (round(x * (width - across)), floor + round(y * depth) - level * rise)
            image.alpha_composite(chip(kind, across), corner)
    return image


def _make_change(amount: int) -> list[tuple[Chip, int]]:
    """Return the fewest chips that make the amount, as each kind and its count, dearest first."""
    stacks = []
    for kind in CHIPS:
        count, amount = divmod(amount, kind.worth)
        if count:
            stacks.append((kind, count))
    return stacks


def _thickness(width: int) -> int:
    return max(1, round(width * THICKNESS))
