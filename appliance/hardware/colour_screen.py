"""The colour screen: paints the newest frame on a framebuffer that may come, go or fail."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from math import inf
from typing import TYPE_CHECKING, Protocol, TypeAlias

from appliance.hardware.clock import Clock
from appliance.hardware.framebuffer import Box, Framebuffer, FramebufferDevice
from appliance.hardware.roles import ColourDisplay
from appliance.panel.frame import BLANK_FRAME, Frame
from appliance.panel.intents import Touchable, Touched
from appliance.panel.scene import Paged, Paging

if TYPE_CHECKING:
    from PIL.Image import Image

log = logging.getLogger(__name__)


class FramePainter(Protocol):
    def paint(self, frame: Frame, now: float) -> tuple["Image", Sequence[Box], bool]:
        """Return the picture, the boxes that have changed, and whether an animation is running."""

    def paging(self, scene: Paged) -> Sequence[range]: ...

    def target_at(self, frame: Frame, across: float, down: float) -> Touchable: ...


# Makes a painter, given the size to paint at and then the screen's real size.
NewPainter: TypeAlias = Callable[[tuple[int, int], tuple[int, int]], FramePainter]

DEVICE_STUCK = 2.0  # seconds without an answer, after which the device is taken to have hung
PAINT_EVERY = 1 / 40
LOOK_EVERY = 1.0  # seconds between checks for a device that has come, gone or changed
LONGEST_MOVEMENT = 60.0
COMPLAIN_EVERY = 60.0


class Screen(ColourDisplay):
    """The colour screen's driver.

    `show` only records the frame, so that `tend` can do the work on another thread.
    """

    def __init__(
        self,
        open_device: Callable[[], FramebufferDevice],
        rotate: int,
        new_painter: NewPainter,
        clock: Clock,
        most_pixels: float = inf,
    ) -> None:
        self._open_device = open_device
        self._rotate = rotate
        self._new_painter = new_painter
        self._clock = clock
        self._most_pixels = most_pixels
        self._device: FramebufferDevice | None = None
        self._wanted = BLANK_FRAME
        self._painted: Frame | None = None
        self._next_look = self._complained_at = -inf
        self._next_paint = self._waiting_since = inf
        self._complaint = ""
        self._is_showing = False

    def show(self, frame: Frame) -> None:
        if frame != self._wanted:
            self._wanted = frame

    def tend(self) -> None:
        now = self._clock.monotonic()
        try:
            if now >= self._next_look:
                self._next_look = now + LOOK_EVERY
                self._check_device()
            if now >= self._paint_due:
                self._draw(now)
        except Exception as error:  # even the painter's errors must not stop the game
            self._close_device()
            self._complain(error, now)

    @property
    def due(self) -> float:
        return min(self._next_look, self._paint_due)

    @property
    def is_readable(self) -> bool:
        """Whether there is a picture, and the device answers. Slow painting does not count."""
        return self._is_showing and self._clock.monotonic() < self._waiting_since + DEVICE_STUCK

    @property
    def paging(self) -> Paging | None:
        return self._painter.paging if self._is_showing else None

    def touched_at(self, across: float, down: float) -> Touched | None:
        frame = self._painted
        if not frame:
            return None
        return Touched(self._painter.target_at(frame, across, down), frame.keys_version)

    def close(self) -> None:
        """Draw the last frame as it looks when its animation has ended, and close the device."""
        self.tend()
        if self._paint_due < inf:
            with suppress(Exception):
                self._draw(self._clock.monotonic() + LONGEST_MOVEMENT)
        self._close_device()

    @property
    def _paint_due(self) -> float:
        """The time at which the screen next needs painting."""
        if self._device is None:
            return inf
        return self._next_paint if self._wanted is self._painted else -inf

    def _check_device(self) -> None:
        """Open the device afresh if none is open, or if its layout has changed."""
        with self._waiting_for_device():
            if self._device is not None and self._framebuffer.is_unchanged():
                return
        self._close_device()
        self._device = self._open_device()
        framebuffer = Framebuffer(self._device, self._rotate, self._most_pixels)
        self._framebuffer: Framebuffer = framebuffer
        self._painter: FramePainter = self._new_painter(framebuffer.size, framebuffer.real_size)

    @contextmanager
    def _waiting_for_device(self) -> Iterator[None]:
        self._waiting_since = self._clock.monotonic()
        try:
            yield
        finally:
            self._waiting_since = inf

    def _draw(self, now: float) -> None:
        frame = self._wanted
        picture, changed, moving = self._painter.paint(frame, now)
        if self._painted is None:
            changed = [(0, 0, *picture.size)]
        self._framebuffer.pack(picture, changed)
        with self._waiting_for_device():
            self._framebuffer.send()
        self._painted = frame
        self._next_paint = now + PAINT_EVERY if moving else inf
        self._is_showing = True
        self._complaint = ""

    def _close_device(self) -> None:
        device = self._device
        self._device = None
        self._painted = None
        self._is_showing = False
        if device is not None:
            with suppress(OSError):
                device.close()

    def _complain(self, error: Exception, now: float) -> None:
        """Log the error, unless it repeats the last warning or comes too soon after it."""
        complaint = f"{type(error).__name__}: {error}".rstrip(".")
        if complaint != self._complaint and now >= self._complained_at + COMPLAIN_EVERY:
            self._complaint = complaint
            self._complained_at = now
            log.warning("Screen: %s; still trying.", complaint)
