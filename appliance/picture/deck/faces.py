"""A playing card as a picture, at any width. Lengths are in hundredths of that width."""

from PIL import Image, ImageChops, ImageDraw

from appliance.picture.deck.courts import COURTS, upper_figure
from appliance.picture.deck.ornaments import ace_of_spades, upper_back
from appliance.picture.deck.pen import COLOURS
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.symbols import FINE, RED_SUITS, Point, suit_mask
from appliance.picture.drawing.typeface import Weight, glyph

EDGE = "#a9a79f"
STRIP, BAND = 32, 41  # in a fanned hand only this much of the left, or of the top, shows (%)
PLAIN_BELOW = 56  # narrower than this, pips are too small to count, so one large suit stands in
FIGURES_FROM = 40  # narrower than this, a court's face is only a smudge
UPSIDE_DOWN = Image.Transpose.ROTATE_180

# The size of each rank's pips, then the y of each side-by-side pair, and of each pip between them.
PIPS: dict[str, tuple[int, list[float], list[float]]] = {
    "A": (36, [], [70]),
    "2": (28, [], [42, 98]),
    "3": (26, [], [34, 70, 106]),
    "4": (17, [40, 100], []),
    "5": (17, [40, 100], [70]),
    "6": (17, [36, 70, 104], []),
    "7": (17, [32, 70, 108], [51]),
    "8": (17, [32, 70, 108], [51, 89]),
    "9": (16, [26, 52, 88, 114], [70]),
    "T": (16, [20, 56, 84, 120], [38, 102]),
}
COLUMN = 9.2  # either side of the centre line, which keeps the pips out of the strip


def height_for(width: int) -> int:
    return round(width * 7 / 5)


def card(face: str | None, width: int) -> Image.Image:
    """Draw a card. `face` is a rank and then a suit, such as "T♠", or None for the back."""
    image = _blank(width).copy()
    if face is None:
        _draw_back(image)
    elif face in COURTS and width >= FIGURES_FROM:
        _draw_court(image, face)
    elif width < PLAIN_BELOW:
        _draw_plain(image, face)
    elif face == "A♠":
        _draw_ace_of_spades(image)
    else:
        _draw_pips(image, face)
    return image


@cached_picture
def _blank(width: int) -> Image.Image:
    size = (width, height_for(width))
    image = Image.new("RGBA", size, EDGE)
    image.paste(COLOURS["paper"], mask=_card_mask(size, max(2, FINE * width // 160)))
    image.putalpha(_card_mask(size, 0))
    return image


def _card_mask(size: tuple[int, int], inset: int) -> Image.Image:
    """Return a mask of the card's shape, less `inset` pixels of the enlarged drawing all round."""
    mask = Image.new("L", (FINE * size[0], FINE * size[1]))
    box = (inset, inset, mask.width - 1 - inset, mask.height - 1 - inset)
    ImageDraw.Draw(mask).rounded_rectangle(box, round(0.07 * mask.width) - inset, 255)
    return mask.reduce(FINE)


def _draw_back(image: Image.Image) -> None:
    border = max(2, _pixels(image, 5.5))
    rows = (image.height + 1) // 2
    box = (border, border, image.width - border, rows)
    image.paste(upper_back(image.size, rows).crop(box), box)
    _repeat_upside_down(image)


def _draw_court(image: Image.Image, face: str) -> None:
    rows = (image.height + 1) // 2
    margin = _pixels(image, 6)
    # The frame steps in round the index. It lies on whole pixels, to be sharp.
    step_x, step_y = _strip_width(image) + 1, image.height * BAND // 100 + 1
    right = image.width - 1 - margin
    frame = [
        (margin, rows), (margin, step_y), (step_x, step_y),
        (step_x, margin), (right, margin), (right, rows),
    ]  # fmt: skip
    window = Image.new("L", (image.width, rows))
    ImageDraw.Draw(window).polygon(frame, 255)
    image.paste(upper_figure(face, image.size, rows), (0, 0), window)
    ImageDraw.Draw(image).line(frame, COLOURS["bronze"])
    _draw_indices(image, face)


def _draw_plain(image: Image.Image, face: str) -> None:
    """Draw the face of a card too small for pips: one large suit, and one large rank."""
    _draw_index(image, face)
    # The rank goes below: beside the index, a two would read as twenty-two.
    _stamp(image, face, suit_mask(face[1], _pixels(image, 46)), (19, 36))
    _stamp(image, face, _rank_mask(face[0], _pixels(image, 50), _pixels(image, 62)), (11, 103))


def _draw_ace_of_spades(image: Image.Image) -> None:
    _draw_indices(image, "A♠")
    # The darker pixel wins, so that the paper round the art does not cover the indices.
    art = ace_of_spades((_pixels(image, 68), _pixels(image, 68 * 1.4))).convert("RGBA")
    left, top = (image.width - art.width) // 2, (image.height - art.height) // 2
    box = (left, top, left + art.width, top + art.height)
    image.paste(ImageChops.darker(image.crop(box), art), box)


def _draw_pips(image: Image.Image, face: str) -> None:
    _draw_indices(image, face)
    size, pairs, singles = PIPS[face[0]]
    # A pip's width is odd or even as the card's is, so that it can stand exactly in the middle.
    pixels = _pixels(image, size)
    pip = suit_mask(face[1], pixels - (image.width - pixels) % 2)
    for x, y in [(x, y) for y in pairs for x in (-COLUMN, COLUMN)] + [(0, y) for y in singles]:
        _stamp(image, face, pip.transpose(UPSIDE_DOWN) if y > 70 else pip, (x, y))


def _draw_indices(image: Image.Image, face: str) -> None:
    _draw_index(image, face)
    _repeat_upside_down(image)


def _draw_index(image: Image.Image, face: str) -> None:
    """Draw the rank and the suit in the top left corner."""
    # A small card needs every pixel of the corner. A large one can spare some for a margin.
    small = image.width < PLAIN_BELOW
    lengths = (3, 4, 3, 20) if small else (3.5, 6, 3.5, 21)
    left, top, gap, largest_suit = (max(1, _pixels(image, length)) for length in lengths)
    room = _strip_width(image) - left - (0 if small else _pixels(image, 2))
    rows = image.height * BAND // 100 - top - gap
    height = round(0.55 * rows)
    suit = min(largest_suit, rows - height)
    suit_top = top + height + gap
    for mask, y in ((_rank_mask(face[0], height, room), top), (suit_mask(face[1], suit), suit_top)):
        image.paste(_ink(face), (left + (room - mask.width + 1) // 2, y), mask)


@cached_picture
def _rank_mask(rank: str, height: int, room: int) -> Image.Image:
    """Return a mask of the rank with no margins, narrowed to fit `room` pixels."""
    return _ten_mask(height, room) if rank == "T" else _narrow_mask(rank, height, room)


def _ten_mask(height: int, room: int) -> Image.Image:
    if room > height:
        one = _narrow_mask("1", height, round(0.4 * room))
    else:
        # In a corner the one is a bare stroke, which leaves the nought room to stay open.
        one = Image.new("L", (max(1, round(room / 6)), height), 255)
    start = one.width + max(1, round(height / 11))
    nought = _narrow_mask("0", height, max(1, room - start))
    mask = Image.new("L", (start + nought.width, nought.height))
    mask.paste(one, (0, (nought.height - one.height) // 2))
    mask.paste(nought, (start, 0))
    return mask


def _narrow_mask(char: str, height: int, room: int) -> Image.Image:
    """Return a mask of one character with no margins, narrowed to fit `room` pixels."""
    mask = glyph(char, height, Weight.BOLD).mask
    mask = mask.crop(mask.getbbox())
    # A Q's tail is drawn in too, or it would touch the suit below.
    size = min(mask.width, room), min(mask.height, height + height // 10)
    return mask.resize(size, Image.Resampling.LANCZOS)


def _stamp(image: Image.Image, face: str, mask: Image.Image, centre: Point) -> None:
    left = image.width * (centre[0] + 50) / 100 - mask.width / 2
    top = image.height * centre[1] / 140 - mask.height / 2
    image.paste(_ink(face), (round(left), round(top)), mask)


def _repeat_upside_down(image: Image.Image) -> None:
    """Replace the lower half of the image with the upper half, upside down.

    Where there is a middle row, half of that row is replaced too.
    """
    turned = image.transpose(UPSIDE_DOWN)
    width, height = image.size
    for box in ((0, (height + 1) // 2, width, height), (width // 2, height // 2, width, height)):
        image.paste(turned.crop(box), box)


def _ink(face: str) -> str:
    return COLOURS["red" if face[1] in RED_SUITS else "navy"]


def _strip_width(image: Image.Image) -> int:
    return image.width * STRIP // 100


def _pixels(image: Image.Image, length: float) -> int:
    """Convert a length from hundredths of the card's width to pixels."""
    return round(image.width * length / 100)
