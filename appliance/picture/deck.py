"""A playing card as a picture, at any width. Lengths are in hundredths of that width."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from appliance.picture.courts import COURTS, upper_figure
from appliance.picture.lettering import FINE, PEN, letter_mask
from appliance.picture.ornaments import ace_of_spades, upper_back
from appliance.picture.pen import COLOURS
from appliance.picture.suits import RED_SUITS, Point, suit_mask

EDGE = "#a9a79f"
STRIP = 26  # all that shows of a card's left side in a fanned hand
PLAIN_BELOW = 56  # narrower than this, pips are too small to count, so one large suit stands in
FIGURES_FROM = 40
UPSIDE_DOWN = Image.Transpose.ROTATE_180

# The size of each rank's pips, then the y of each side-by-side pair, and of each pip between them.
PIPS: dict[str, tuple[int, list[float], list[float]]] = {
    "A": (46, [], [70]),
    "2": (26, [], [30, 110]),
    "3": (26, [], [30, 70, 110]),
    "4": (21, [27, 113], []),
    "5": (21, [27, 113], [70]),
    "6": (21, [27, 70, 113], []),
    "7": (21, [27, 70, 113], [48.5]),
    "8": (21, [27, 70, 113], [48.5, 91.5]),
    "9": (19, [19, 53, 87, 121], [70]),
    "T": (19, [19, 53, 87, 121], [36, 104]),
}
COLUMN = 13.6  # either side of the centre line, which keeps the pips out of the strip


def height_for(width: int) -> int:
    return round(width * 7 / 5)


def card(face: str | None, width: int) -> Image.Image:
    """`face` is a rank and then a suit, such as "T♠", or None for the back."""
    image = _blank(width).copy()
    if face is None:
        _back(image)
    elif face in COURTS and width >= FIGURES_FROM:
        _court(image, face)
    elif width < PLAIN_BELOW:
        _plain(image, face)
    elif face == "A♠":
        _ace_of_spades(image)
    else:
        _pips(image, face)
    return image


@lru_cache(maxsize=8)
def _blank(width: int) -> Image.Image:
    size = (FINE * width, FINE * height_for(width))
    image = Image.new("RGBA", size)
    for colour, inset in ((EDGE, 0), (COLOURS["paper"], max(2, FINE * width // 160))):
        box = (inset, inset, size[0] - 1 - inset, size[1] - 1 - inset)
        ImageDraw.Draw(image).rounded_rectangle(box, round(0.07 * size[0]) - inset, colour)
    return image.reduce(FINE)


def _back(image: Image.Image) -> None:
    border, rows = max(2, _pixels(image, 5.5)), (image.height + 1) // 2
    box = (border, border, image.width - border, rows)
    image.paste(upper_back(image.size, rows).crop(box), box)
    _repeat_upside_down(image)


def _court(image: Image.Image, face: str) -> None:
    rows, margin = (image.height + 1) // 2, _pixels(image, 6)
    # The frame steps in round the index. It lies on whole pixels, to be sharp.
    step_x, step_y, right = _strip(image), _pixels(image, 49), image.width - 1 - margin
    frame = [
        (margin, rows), (margin, step_y), (step_x, step_y),
        (step_x, margin), (right, margin), (right, rows),
    ]  # fmt: skip
    window = Image.new("L", (image.width, rows))
    ImageDraw.Draw(window).polygon(frame, 255)
    image.paste(upper_figure(face, image.size, rows), (0, 0), window)
    ImageDraw.Draw(image).line(frame, COLOURS["bronze"])
    _indices(image, face)


def _plain(image: Image.Image, face: str) -> None:
    _index(image, face)
    _stamp(image, face, _rank(face[0], _pixels(image, 42), _pixels(image, 56)), (12, 36))
    _stamp(image, face, suit_mask(face[1], _pixels(image, 58)), (12, 99))


def _ace_of_spades(image: Image.Image) -> None:
    _indices(image, "A♠")
    # Darker of the two, so that the paper round the art does not cover the indices.
    image.paste(ImageChops.darker(image, ace_of_spades(image.size).convert("RGBA")))


def _pips(image: Image.Image, face: str) -> None:
    _indices(image, face)
    size, pairs, singles = PIPS[face[0]]
    # Odd or even as the card's width is, so that a pip can stand exactly in the middle.
    pixels = _pixels(image, size)
    pip = suit_mask(face[1], pixels - (image.width - pixels) % 2)
    for x, y in [(x, y) for y in pairs for x in (-COLUMN, COLUMN)] + [(0, y) for y in singles]:
        _stamp(image, face, pip.transpose(UPSIDE_DOWN) if y > 70 else pip, (x, y))


def _indices(image: Image.Image, face: str) -> None:
    _index(image, face)
    _repeat_upside_down(image)


def _index(image: Image.Image, face: str) -> None:
    left = max(1, _pixels(image, 3))
    room = min(_strip(image) - left, _pixels(image, 21 if image.width >= PLAIN_BELOW else STRIP))
    top, height = _pixels(image, 5), _pixels(image, 21)
    suit_size = _pixels(image, 17 if image.width >= PLAIN_BELOW else 20)
    suit_top = int(0.34 * image.height) - suit_size
    for mask, y in ((_rank(face[0], height, room), top), (suit_mask(face[1], suit_size), suit_top)):
        image.paste(_ink(face), (left + (room - mask.width + 1) // 2, y), mask)


def _rank(rank: str, height: int, room: int) -> Image.Image:
    """Narrowed to fit `room`, and with no margin above."""
    unit = height / (10 + PEN)
    if rank != "T":
        mask = letter_mask(rank, height, room / unit - PEN)
    else:
        one, gap = (
            letter_mask("1", height, 0.14 * room / unit if room > 8 else 0),
            max(1, round(unit)),
        )
        nought = letter_mask("0", height, (room - one.width - gap) / unit - PEN)
        mask = Image.new("L", (one.width + gap + nought.width, one.height))
        mask.paste(one, (0, 0))
        mask.paste(nought, (one.width + gap, 0))
    return mask.crop(mask.getbbox())


def _stamp(image: Image.Image, face: str, mask: Image.Image, centre: Point) -> None:
    left = image.width * (centre[0] + 50) / 100 - mask.width / 2
    top = image.height * centre[1] / 140 - mask.height / 2
    image.paste(_ink(face), (round(left), round(top)), mask)


def _repeat_upside_down(image: Image.Image) -> None:
    """Replaces the lower half. Where there is a middle row, half of that is replaced too."""
    turned, (width, height) = image.transpose(UPSIDE_DOWN), image.size
    for box in ((0, (height + 1) // 2, width, height), (width // 2, height // 2, width, height)):
        image.paste(turned.crop(box), box)


def _ink(face: str) -> str:
    return COLOURS["red" if face[1] in RED_SUITS else "navy"]


def _strip(image: Image.Image) -> int:
    return image.width * STRIP // 100


def _pixels(image: Image.Image, length: float) -> int:
    return round(image.width * length / 100)
