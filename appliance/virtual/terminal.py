"""The virtual cabinet's front in a terminal: typed keys close its switches."""

import os
import re
import select
import shutil
import signal
import sys
import termios
import time
import tty
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from appliance.panel.fault import Fault
from appliance.panel.keys import LONG, LONG_SECONDS, TYPED, Key
from appliance.virtual.bench import Bench
from appliance.virtual.cabinet import VirtualCabinet
from appliance.virtual.drawing import WIDTH, View, draw

LEGEND = [
    "1-5 keys    Enter or Space DEAL",
    "H hint      M menu      Q quit",
    "L, then a key: hold it down",
]
LEAVE = "q\x03\x04"
SUSPEND = "\x1a"

TAP = 0.045  # a switch stays closed this long, and then open as long again
TYPE_AHEAD = 8
FRAME_TIME = 1 / 40

# An arrow or a function key sends letters and digits, which must not press anything.
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]?|O.?|.?)")


class Finger:
    """A terminal says when a key is typed but not when it comes up, so each one becomes a tap."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._motions: deque[tuple[Key, bool, float]] = deque()
        self._free_at = 0.0
        self._last = ""

    def type(self, char: str) -> None:
        if char in TYPED and len(self._motions) < 2 * TYPE_AHEAD:
            seconds = LONG_SECONDS if self._last == LONG else TAP
            self._motions += [(TYPED[char], True, seconds), (TYPED[char], False, TAP)]
        self._last = char

    def move(self, now: float) -> None:
        if self._motions and now >= self._free_at:
            key, closed, seconds = self._motions.popleft()
            self._bench.switch(key, closed)
            self._free_at = now + seconds


def require_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Fault(
            "`cabinet play` needs a terminal to draw in; run it without a pipe, or add --web."
        )


def play(cabinet: VirtualCabinet) -> None:
    """Draw the cabinet and pass on keys until the player leaves."""
    keyboard = sys.stdin.fileno()
    while True:
        with _whole_screen(keyboard):
            if _attend(cabinet, keyboard) != SUSPEND:
                return
        os.kill(os.getpid(), signal.SIGTSTP)  # now that the terminal is as it was


def _attend(cabinet: VirtualCabinet, keyboard: int) -> str | None:
    """Returns the character that ended it."""
    bench, colour = cabinet.bench, not os.environ.get("NO_COLOR")
    finger, drawn = Finger(bench), None
    while cabinet.is_running:
        for char in _typed(keyboard):
            if char in LEAVE + SUSPEND:
                return char
            finger.type(char)
        finger.move(time.monotonic())
        view = View(bench.rows, bench.bus.backpack.backlight, bench.lit, bench.down)
        size = shutil.get_terminal_size()
        if (view, size) != drawn and not bench.is_painting:
            _paint(draw(view, colour), size, wipe=drawn is None or size != drawn[1])
            drawn = view, size
    return None


def _typed(keyboard: int) -> str:
    if not select.select([keyboard], [], [], FRAME_TIME)[0]:
        return ""
    try:
        text = os.read(keyboard, 1024).decode(errors="ignore")
    except OSError:
        return LEAVE
    return _ESCAPE.sub("", text).lower() if text else LEAVE


def _paint(cabinet: list[str], size: os.terminal_size, wipe: bool) -> None:
    lines = [*cabinet, *(f"  {line}" for line in LEGEND)][: size.lines]
    top, left = (size.lines - len(lines)) // 2 + 1, max(0, size.columns - WIDTH - 2) // 2 + 1
    placed = "".join(f"\x1b[{top + row};{left}H{line}" for row, line in enumerate(lines))
    _write("\x1b[2J" * wipe + placed)


def _write(text: str) -> None:
    with suppress(OSError):  # the terminal has gone, which the next read will notice
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()


@contextmanager
def _whole_screen(keyboard: int) -> Iterator[None]:
    """Raw keys, the alternate screen, no cursor and no wrapping; and all of it put back."""
    before = termios.tcgetattr(keyboard)
    try:
        tty.setraw(keyboard, termios.TCSANOW)
        _write("\x1b[?1049h\x1b[?25l\x1b[?7l")
        yield
    finally:
        _write("\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l")
        with suppress(termios.error):
            termios.tcsetattr(keyboard, termios.TCSAFLUSH, before)
