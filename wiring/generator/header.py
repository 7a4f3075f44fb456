"""The 40-pin header with each pin's job, and where to find it on the board."""

from appliance.hardware.wiring import HEADER
from wiring.generator.part import Part, jobs
from wiring.generator.picture import FAINT, INK, PAPER, SHADE, Picture
from wiring.generator.pins import Pin, signal
from wiring.generator.sheet import BOARD, WIDTH

MIDDLE = 590
TOP = 112
PITCH = 34
ROWS = len(HEADER) // 2


def draw(parts: list[Part]) -> Picture:
    picture = Picture("The header", WIDTH, TOP + PITCH * ROWS + 10)
    picture.text((24, 32), "The header", 22, font_weight="bold")
    picture.text((24, 60), "Seen from above. White pins are free.", fill=FAINT)
    _board(picture)
    for index in range(0, ROWS, 2):
        corner = (MIDDLE - 250, TOP + PITCH * (index - 0.5))
        picture.box(corner, 500, PITCH, fill=SHADE, stroke="none")
    picture.box((MIDDLE - 40, TOP - 22), 80, PITCH * ROWS + 10, fill=BOARD, rx=6)
    picture.text((MIDDLE - 50, TOP - 34), "inner row", 13, "end", fill=FAINT)
    picture.text((MIDDLE + 50, TOP - 34), "row at the board's edge", 13, fill=FAINT)
    used = jobs(parts)
    for number in range(1, len(HEADER) + 1):
        _pin(picture, number, used.get(number))
    return picture


def _pin(picture: Picture, number: int, pin: Pin | None) -> None:
    side, anchor = (-1, "end") if number % 2 else (1, "start")
    x, y = MIDDLE + side * 18, TOP + PITCH * ((number - 1) // 2)
    fill, outline, digits = (pin.colour, pin.colour, PAPER) if pin else (PAPER, FAINT, FAINT)
    picture.box((x - 14, y - 14), 28, 28, fill=fill, stroke=outline, rx=2 if number == 1 else 14)
    picture.text((x, y), str(number), 14, "middle", fill=digits, font_weight="bold")
    picture.text((MIDDLE + side * 50, y), signal(number), 13, anchor, fill=FAINT)
    if pin:
        at = (MIDDLE + side * 112, y)
        picture.text(at, pin.job, 14, anchor, fill=pin.colour, font_weight="bold")


def _board(picture: Picture) -> None:
    picture.box((50, 140), 200, 304, fill=BOARD, rx=12)
    picture.box((126, 130), 48, 44, fill=PAPER, stroke_dasharray="4 3")
    picture.text((150, 116), "SD card (underneath)", 13, "middle")
    picture.box((110, 230), 56, 56, fill=FAINT, stroke="none", rx=3)
    picture.text((138, 304), "chips face you", 13, "middle")
    for left in (60, 124, 188):
        picture.box((left, 392), 52, 60, fill=SHADE)
    picture.text((150, 468), "USB sockets (not on a Zero)", 13, "middle")
    picture.box((220, 162), 22, 186, fill=INK, rx=2)
    for index in range(len(HEADER)):
        picture.circle((226.5 + 9 * (index % 2), 169.5 + 9 * (index // 2)), 2.4, fill="#f2cc60")
    picture.circle((226.5, 169.5), 7, stroke="#cf222e", stroke_width=2)
    picture.line((220, 174), (196, 192), stroke="#cf222e", stroke_width=2)
    picture.text((194, 200), "pin 1", 14, "end", fill="#cf222e", font_weight="bold")
    picture.text(
        (40, 516),
        "Hold the Pi like this, with the header\n"
        "on the right and the SD card at the top.\n"
        "Pin 1 is then the top left pin. Under\n"
        "the board, its solder pad is square.",
    )
