"""From a screen's page to the frame that the hardware shows."""

from math import inf

from appliance.panel.frame import Frame
from appliance.panel.keys import LONG, SOFT_KEYS, Key
from appliance.panel.text import COLUMNS, beat
from appliance.ui.state import Page, State, Touch, turns

TURN = 2.0  # seconds for which a row of several lines shows each

_PLAIN = str.maketrans(
    {"♠": "S", "♥": "H", "♦": "D", "♣": "C", "▒": "?", "█": "#", "▲": "UP", "▼": "DOWN"}
)
_TYPED_AS = {Key.HINT: "H", Key.MENU: "M", Key.DEAL: "Enter"}


def frame_of(state: State, page: Page) -> tuple[Frame, float]:
    """The frame, and when the same page would give a different one."""
    page = page.aside(*(f"KEY {key.upper()} IS STUCK" for key in sorted(state.jammed)))
    turn, turn_ends = beat(state.since, state.now, TURN)
    choices = [turns(row) for row in page.rows]
    rows = [lines[turn % len(lines)].ljust(COLUMNS) for lines in choices]
    redraw = min(page.redraw, turn_ends if max(map(len, choices)) > 1 else inf)
    for index, key in enumerate(SOFT_KEYS):
        if key in page.keys:
            label = page.keys[key].label
            start = 4 * index + (len(label) == 1)
            rows[-1] = rows[-1][:start] + label + rows[-1][start + len(label) :]
    live = frozenset(Key if page.listen else page.keys)
    lamps = (live if page.lamps is None else page.lamps) - page.dark - state.jammed
    sound = state.sound if state.saved.options.sound else None
    shown = Frame(tuple(rows), live, lamps, state.offer, page.backlight, sound, _account(page))
    return shown, redraw


def _account(page: Page) -> tuple[str, ...]:
    """The page as plain text for the serial terminal, ending with the keys that are live."""
    told = [line for row in page.rows for line in turns(row)] if page.told is None else page.told
    keys = [
        f"{LONG.upper() + ' ' if choice.touch is Touch.HOLD else ''}{_TYPED_AS.get(key, key)}"
        f" {choice.label.strip()}"
        for key in Key
        if (choice := page.keys.get(key)) and choice.label
    ]
    lines = (*told, "Keys: " + ", ".join(keys) if keys else "")
    plain = (line.replace("♠♥", "").replace("♦♣", "").translate(_PLAIN) for line in lines)
    return tuple(" ".join(line.split()) for line in plain if line.strip())
