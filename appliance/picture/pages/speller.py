"""A name that is being spelt, above an alphabet to spell it with."""

from collections.abc import Iterator
from functools import partial
from string import ascii_uppercase, digits

from PIL import Image

from appliance.panel import intents
from appliance.panel.intents import ERASE, Target
from appliance.panel.scene import Speller
from appliance.picture.blocks import Block, fit_height, inside, page_area, stack
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import SMALLEST
from appliance.picture.drawing.palette import BRASS, BUTTON, FAINT, GOLD, INK, IVORY, SHADE
from appliance.picture.drawing.shapes import plate, with_text
from appliance.picture.layout import Area, Layout, Piece
from appliance.picture.pages.parts import headline, sentence

WIDE_ROWS = (ascii_uppercase[:13], ascii_uppercase[13:], digits + " " + ERASE)
TALL_ROWS = ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ01", "2345678", "9 " + ERASE)
NAMED = {" ": "SPACE", ERASE: "ERASE"}


def speller(layout: Layout, scene: Speller) -> Iterator[Piece]:
    """Yield the advice, the name and the alphabet.

    The alphabet keeps its place whatever is said above it, since a finger is aiming there.
    """
    page, px = page_area(layout), layout.px
    yield Piece(plate(page.width, page.height, px(12), SHADE, BRASS, px(2)), page.x, page.y)
    room = inside(layout, page)
    rows = TALL_ROWS if layout.is_tall else WIDE_ROWS
    height = min(len(rows) * layout.finger, room.height * 2 // 3)
    top, alphabet = room.rows(room.height - height, height)
    words, name = top.rows(2, 1) if layout.is_tall else top.columns(1, 1)
    advice = fit_height(layout, words.height, partial(_words, scene, words.width), 17)
    yield from advice.centred_in(words)
    yield from _name(layout, scene, name)
    for letters, area in zip(rows, alphabet.rows(*[1] * len(rows)), strict=True):
        widths = [1.5 if letter in NAMED else 1 for letter in letters]
        for letter, cell in zip(letters, area.columns(*widths), strict=True):
            yield _tile(
                layout, NAMED.get(letter, letter), cell, (IVORY, BUTTON), intents.letter(letter)
            )


def _words(scene: Speller, width: int, size: int) -> Block:
    advice = (sentence(line, width, size, Piece) for line in scene.advice)
    return stack([headline(scene.headline, width - size, size), *advice])


def _name(layout: Layout, scene: Speller, area: Area) -> Iterator[Piece]:
    count = len(scene.letters)
    width = min(layout.finger, area.width // count)
    height = min(area.height, width * 5 // 4)
    boxes = area.inset((area.width - count * width) // 2, (area.height - height) // 2)
    cells = boxes.columns(*[1] * count)
    for index, (letter, cell) in enumerate(zip(scene.letters, cells, strict=True)):
        if index == scene.at:
            fill = GOLD
        elif letter.strip():
            fill = IVORY
        else:
            fill = FAINT
        yield _tile(layout, letter, cell, (INK, fill), intents.cursor(index))


def _tile(layout: Layout, text: str, cell: Area, colours: tuple[str, str], target: Target) -> Piece:
    face = cell.inset(layout.px(2), layout.px(2))
    image = _tile_image(text, (face.width, face.height), layout.px(6), colours)
    return Piece(image, face.x, face.y, target=target)


@cached_picture
def _tile_image(
    text: str, size: tuple[int, int], radius: int, colours: tuple[str, str]
) -> Image.Image:
    ink, fill = colours
    height = max(SMALLEST, min(size) * 2 // (5 if len(text) == 1 else 8))
    return with_text(plate(*size, radius, fill), text, height, ink, size[0] - 2)
