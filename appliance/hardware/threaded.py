"""Runs a slow part on a thread of its own, so that the game never waits for it."""

import threading
from math import inf
from typing import Generic, TypeVar

from appliance.hardware.clock import Clock
from appliance.hardware.roles import ColourDisplay, Input, LcdDisplay, PagedDisplay, Part
from appliance.panel.controls import Lesson
from appliance.panel.fault import Fault
from appliance.panel.frame import Frame
from appliance.panel.intents import Touched
from appliance.panel.keys import SwitchEvent
from appliance.panel.scene import Paging

SETTLE = 0.003  # a move's frame follows the one that darkens its keys, and only it need be drawn
SWITCH_INTERVAL = 0.0002  # by default a busy thread keeps the others waiting 5 ms a turn
LONGEST_CLOSE = 2.0
# Seconds over one piece of work, after which what is on show is too old to bet on.
PAINTER_STUCK = 20.0  # far over a Zero's slowest picture; the driver itself notices a hung device
LCD_STUCK = 0.8  # well over a slow bus's repaint, and under a held one's timeout

PartT = TypeVar("PartT", bound=Part)
DisplayT = TypeVar("DisplayT", bound=PagedDisplay)


def check_alive(thread: threading.Thread) -> None:
    """Raise a Fault if the thread has died.

    Python has already logged why. Stopping is the cure, since the service starts again.
    """
    if not thread.is_alive():
        raise Fault(f"The {thread.name} thread has died, so the cabinet must restart.")


class _Threaded(Part, Generic[PartT]):
    def __init__(self, part: PartT, clock: Clock, name: str, settle: float = 0.0) -> None:
        self._part = part
        self._clock = clock
        self._settle = settle
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._wake_up = threading.Event()
        self._busy_since = inf
        self._closing = False

    def tend(self) -> None:
        """Start the thread on the first call, and afterwards check that it is alive.

        The thread starts this late so that what it loads does not delay the first screen.
        """
        if self._thread.ident is None:
            self._thread.start()
        elif not self._closing:
            check_alive(self._thread)

    @property
    def due(self) -> float:
        return -inf if self._thread.ident is None else inf

    def close(self) -> None:
        """Stop the thread, and wait for its last piece of work unless the device has hung."""
        self._closing = True
        self._wake_up.set()
        if self._thread.is_alive():
            self._thread.join(LONGEST_CLOSE)

    def _work(self) -> None:
        while not self._closing:
            self._busy_since = self._clock.monotonic()
            self._pass_on()
            self._part.tend()
            self._busy_since = inf
            wait = self._part.due - self._clock.monotonic()
            timeout = None if wait == inf else max(0.0, wait)
            was_woken = self._wake_up.wait(timeout)
            if was_woken and self._settle:
                self._clock.sleep(self._settle)
            self._wake_up.clear()
        self._pass_on()
        self._part.close()

    def _pass_on(self) -> None:
        """Hand the part anything that has been left for it."""


class ThreadedInput(_Threaded[Input], Input):
    def __init__(self, reader: Input, clock: Clock) -> None:
        super().__init__(reader, clock, "input")

    def remember(self, lesson: Lesson) -> None:
        self._part.remember(lesson)


class _ThreadedDisplay(_Threaded[DisplayT], PagedDisplay):
    """A display on its own thread. Until the first `tend`, `show` goes straight to the display."""

    _frame: Frame | None = None
    _stuck_after: float

    def show(self, frame: Frame) -> None:
        if self._thread.ident is None:
            self._part.show(frame)
        else:
            self._frame = frame
            self._wake_up.set()

    @property
    def is_readable(self) -> bool | None:
        is_keeping_up = self._clock.monotonic() < self._busy_since + self._stuck_after
        return is_keeping_up and self._part.is_readable

    @property
    def paging(self) -> Paging | None:
        return self._part.paging

    def _pass_on(self) -> None:
        if self._frame is not None:
            self._part.show(self._frame)


class ThreadedLcd(_ThreadedDisplay[LcdDisplay], LcdDisplay):
    _stuck_after = LCD_STUCK

    def __init__(self, lcd: LcdDisplay, clock: Clock) -> None:
        super().__init__(lcd, clock, "lcd")

    def hear(self, event: SwitchEvent) -> None:
        self._part.hear(event)

    @property
    def fault(self) -> int | None:
        return self._part.fault


class ThreadedScreen(_ThreadedDisplay[ColourDisplay], ColourDisplay):
    _stuck_after = PAINTER_STUCK

    def __init__(self, screen: ColourDisplay, clock: Clock) -> None:
        super().__init__(screen, clock, "screen", SETTLE)

    def touched_at(self, across: float, down: float) -> Touched | None:
        return self._part.touched_at(across, down)
