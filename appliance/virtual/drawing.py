"""The cabinet drawn in text, with ANSI colours or without."""

from collections.abc import Sequence
from typing import NamedTuple

from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.lcd.grid import COLUMNS

WIDTH = COLUMNS + 12  # inside the case

_CASE = "38;5;137"
_TITLE = "1;38;5;220"
_DIM = "38;5;243"
_GLASS = {True: "1;38;5;231;48;5;26", False: "38;5;239;48;5;17"}
_LAMPS = {Key.HINT: 45, Key.MENU: 255, Key.DEAL: 46} | dict.fromkeys(SOFT_KEYS, 220)


class PanelView(NamedTuple):
    """What can be seen of the panel: the LCD, the lit keys and the keys held down."""

    rows: Sequence[str]
    backlight: bool
    lit: frozenset[Key]
    down: frozenset[Key] = frozenset()


def draw(view: PanelView, colour: bool) -> list[str]:
    """Return the lines of text that picture the cabinet.

    A lit key has a double border as well as a colour, so that it shows on any terminal.
    """

    def paint(style: str, text: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if colour else text

    def key_cap(key: Key, width: int) -> list[str]:
        lit = key in view.lit
        top_left, top_right, bottom_left, bottom_right, across, side = "╔╗╚╝═║" if lit else "┌┐└┘─│"
        edge = f"38;5;{_LAMPS[key]}" if lit else _DIM
        if key in view.down:
            face = "7"  # reverse video
        elif lit:
            face = f"1;38;5;16;48;5;{_LAMPS[key]}"
        else:
            face = _DIM
        middle = paint(edge, side) + paint(face, key.upper().center(width)) + paint(edge, side)
        top = paint(edge, top_left + across * width + top_right)
        bottom = paint(edge, bottom_left + across * width + bottom_right)
        return [top, middle, bottom]

    def key_row(keys: Sequence[Key], width: int, gap: int) -> list[str]:
        caps = [key_cap(key, width) for key in keys]
        used = len(keys) * (width + 2 + gap) - gap
        return [case_row((" " * gap).join(parts), used) for parts in zip(*caps, strict=True)]

    def case_row(text: str, used: int) -> str:
        """Centre text between the sides of the case. `used` is its width without colour codes."""
        left = (WIDTH - used) // 2
        return (
            paint(_CASE, "│") + " " * left + text + " " * (WIDTH - used - left) + paint(_CASE, "│")
        )

    bezel = COLUMNS + 2
    glass = [
        paint(_DIM, "┃") + paint(_GLASS[view.backlight], f" {row} ") + paint(_DIM, "┃")
        for row in view.rows
    ]
    title = "♠ ♥  BLACKJACK  ♦ ♣"
    return [
        paint(_CASE, "╭" + "─" * WIDTH + "╮"),
        case_row(paint(_TITLE, title), len(title)),
        case_row(paint(_DIM, "┏" + "━" * bezel + "┓"), bezel + 2),
        *(case_row(row, bezel + 2) for row in glass),
        case_row(paint(_DIM, "┗" + "━" * bezel + "┛"), bezel + 2),
        *key_row(SOFT_KEYS, width=1, gap=1),
        *key_row((Key.HINT, Key.MENU, Key.DEAL), width=6, gap=1),
        paint(_CASE, "╰" + "─" * WIDTH + "╯"),
    ]
