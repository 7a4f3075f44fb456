"""The virtual cabinet's front in a terminal: draws it, and hands what is typed to the typist."""

import os
import select
import shutil
import signal
import sys
import termios
import time
import tty
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from appliance.panel.fault import Fault
from appliance.panel.keyboard import Keystrokes
from appliance.panel.scene import Speller
from appliance.virtual.cabinet import VirtualCabinet
from appliance.virtual.drawing import WIDTH, PanelView, draw
from appliance.virtual.typist import INTERRUPT, SUSPEND, Typist

LEGEND = [
    "1-5 keys    Enter or Space DEAL",
    "H hint      M menu      Q quit",
    "Arrows move      Esc goes back",
    "L, then a key: hold it down",
]
SPELLING_LEGEND = [
    "Type it, or use the keys",
    "Backspace erases    Enter DEAL",
    "Arrows move      Esc goes back",
    "Ctrl-C quits",
]
FRAME_TIME = 1 / 40


def require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Fault(
            "`cabinet play` needs a terminal to draw in; run it without a pipe, or add --web."
        )


def play(cabinet: VirtualCabinet) -> None:
    """Draw the cabinet and pass on keys until the player leaves."""
    keyboard = sys.stdin.fileno()
    while True:
        with _whole_screen(keyboard):
            if _play_until_stopped(cabinet, keyboard) != SUSPEND:
                return
        os.kill(os.getpid(), signal.SIGTSTP)  # now that the terminal is as it was


def _play_until_stopped(cabinet: VirtualCabinet, keyboard: int) -> str | None:
    """Draw and read keys. Return the keystroke that ends play, or None if the daemon stops."""
    bench = cabinet.bench
    colour = not os.environ.get("NO_COLOR")
    keystrokes = Keystrokes()
    typist = Typist(cabinet)
    drawn = None
    drawn_size = None
    while cabinet.is_running:
        ending = typist.type(keystrokes.read(_read_keyboard(keyboard)), time.monotonic())
        if ending:
            return ending
        view = PanelView(bench.rows, bench.bus.backpack.backlight, bench.lit, bench.down)
        legend = SPELLING_LEGEND if isinstance(cabinet.frame.scene, Speller) else LEGEND
        size = shutil.get_terminal_size()
        is_resized = size != drawn_size
        if (is_resized or (view, legend) != drawn) and not bench.is_painting:
            _paint(draw(view, colour), legend, size, wipe=is_resized)
            drawn = view, legend
            drawn_size = size
    return None


def _read_keyboard(keyboard: int) -> bytes:
    """Return what is typed within one frame's time. A terminal that has gone gives Ctrl-C."""
    if not select.select([keyboard], [], [], FRAME_TIME)[0]:
        return b""
    with suppress(OSError):
        return os.read(keyboard, 1024) or INTERRUPT.encode()
    return INTERRUPT.encode()


def _paint(cabinet: list[str], legend: list[str], size: os.terminal_size, wipe: bool) -> None:
    lines = [*cabinet, *(f"  {line}".ljust(WIDTH + 2) for line in legend)][: size.lines]
    top = (size.lines - len(lines)) // 2 + 1
    left = max(0, size.columns - WIDTH - 2) // 2 + 1
    placed = "".join(f"\x1b[{top + row};{left}H{line}" for row, line in enumerate(lines))
    _write(f"\x1b[2J{placed}" if wipe else placed)


def _write(text: str) -> None:
    with suppress(OSError):  # the terminal has gone, which the next read will notice
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()


@contextmanager
def _whole_screen(keyboard: int) -> Iterator[None]:
    """Take over the terminal for a block: raw keys, the alternate screen, no cursor or wrapping."""
    before = termios.tcgetattr(keyboard)
    try:
        tty.setraw(keyboard, termios.TCSANOW)
        _write("\x1b[?1049h\x1b[?25l\x1b[?7l")
        yield
    finally:
        _write("\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l")
        with suppress(termios.error):
            termios.tcsetattr(keyboard, termios.TCSAFLUSH, before)
