"""A terminal on a serial port: the game as running text one way, typed keys the other.

Nothing here waits. The terminal may be absent, slow or sending noise, and the game goes on.
"""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any

from appliance.hardware.clock import Clock
from appliance.hardware.roles import Display
from appliance.hardware.wiring import SerialWiring
from appliance.panel.auto_repeat import REPEAT_GAP, AutoRepeatFilter
from appliance.panel.controls import InputEvent
from appliance.panel.frame import BLANK_FRAME, Frame
from appliance.panel.intents import Steer, Typed
from appliance.panel.keyboard import (
    KEYS,
    LONG,
    LONG_SECONDS,
    Keystrokes,
    is_text,
    way_of,
)
from appliance.panel.keys import Key, Press, Release

log = logging.getLogger(__name__)

AGAIN = "?"
GARBLED = "\N{REPLACEMENT CHARACTER}"
BANNER = (f"BLACKJACK CABINET. Type a key's name. {AGAIN} says the screen again.",)
LISTEN_EVERY = 0.02
RETRY_EVERY = 1.0
BACKLOG = 4096  # bytes; a terminal further behind than this skips to the present
FASTEST_TYPING = 8  # keystrokes in one listen
HUSH = 0.1  # seconds ignored after noise, since noise may include a key's letter by chance

_KNOWN = {*KEYS, LONG, AGAIN}


class SerialLine(Display):
    def __init__(
        self, wiring: SerialWiring, clock: Clock, report: Callable[[InputEvent], None]
    ) -> None:
        self._wiring = wiring
        self._clock = clock
        self._report = report
        self._port: Any = None
        self._frame = BLANK_FRAME
        self._backlog = b""
        self._keystrokes = Keystrokes()
        self._repeats = AutoRepeatFilter()
        self._last_keystroke = ""
        self._held: tuple[Key, float] | None = None
        self._hushed_until = self._next_try = self._listened_at = self._steered_at = -inf
        self._complained = False

    @property
    def due(self) -> float:
        return self._listened_at + LISTEN_EVERY if self._wiring.port else inf

    @property
    def is_readable(self) -> bool | None:
        """True if a port is set, since there is no telling whether anyone is at the far end."""
        return True if self._wiring.port else None

    def show(self, frame: Frame) -> None:
        before = self._frame
        self._frame = frame
        if self._port is None:
            return
        try:
            if frame.keys_version != before.keys_version:
                self._read()  # drop what was typed during the save, as meant for the old screen
            if frame.lines and frame.lines != before.lines:
                self._queue_lines(frame.lines)
            self._write()
        except OSError as error:
            self._close_after_error(error)

    def tend(self) -> None:
        now = self._listened_at = self._clock.monotonic()
        if self._held:
            key, release_at = self._held
            if now >= release_at:
                self._report(Release(key))
                self._held = None
        try:
            if self._port is None and self._wiring.port and now >= self._next_try:
                self._open(now)
            if self._port is not None:
                self._handle_keystrokes(self._keystrokes.read(self._read()), now)
                self._write()
        except OSError as error:
            self._close_after_error(error)

    def close(self) -> None:
        port = self._port
        self._port = None
        self._backlog = b""
        if port is not None:
            # Linux would wait up to 30 s in close() for a long queue to drain.
            with suppress(Exception):
                if port.out_waiting > self._wiring.baud // 10:
                    port.reset_output_buffer()
            with suppress(OSError):
                port.close()

    def _open(self, now: float) -> None:
        import serial

        self._next_try = now + RETRY_EVERY
        try:
            self._port = serial.Serial(str(self._wiring.port), self._wiring.baud, timeout=0)
        except Exception as error:  # pyserial lets ValueError and termios.error out too
            raise OSError(str(error)) from None
        self._queue_lines(BANNER)
        self._queue_lines(self._frame.lines)

    def _close_after_error(self, error: OSError) -> None:
        """Close a port that has failed. Only the first failure is logged."""
        if not self._complained:
            log.warning("Serial terminal: %s; still trying.", error)
        self._complained = True
        self.close()

    def _read(self) -> bytes:
        try:
            typed: bytes = self._port.read(BACKLOG)
        except OSError as error:
            raise OSError(f"lost {self._wiring.port} ({error})") from None
        return typed

    def _queue_lines(self, lines: tuple[str, ...]) -> None:
        """Queue lines to be sent, first dropping the backlog if the terminal is too far behind."""
        text = "".join(f"{line}\r\n" for line in ("", *lines)).encode(errors="replace")
        if len(self._backlog) >= BACKLOG:
            self._backlog = b"\r\n...\r\n"
        self._backlog += text

    def _write(self) -> None:
        # This avoids pyserial's write, which spins on a full buffer even when told not to block.
        if self._backlog:
            with suppress(BlockingIOError):
                written = os.write(self._port.fileno(), self._backlog)
                self._backlog = self._backlog[written:]

    def _handle_keystrokes(self, keystrokes: list[str], now: float) -> None:
        """Report what each keystroke means, unless the keystrokes look like noise on the line."""
        if len(keystrokes) > FASTEST_TYPING or not all(map(self._is_known, keystrokes)):
            self._hushed_until = now + HUSH
        if now < self._hushed_until:
            return
        for keystroke in self._repeats.read(keystrokes, now, self._frame.keys_version):
            last = self._last_keystroke
            self._last_keystroke = keystroke.lower()
            if keystroke == AGAIN:
                self._queue_lines(self._frame.lines)
            elif way := way_of(keystroke):
                is_repeat = last == self._last_keystroke and now < self._steered_at + REPEAT_GAP
                self._report(Steer(way, now, is_repeat))
                self._steered_at = now
            elif is_text(keystroke, self._frame.scene):
                self._report(Typed(keystroke, now))
                self._last_keystroke = ""  # an L in a name holds nothing down
            elif last + keystroke == "\r\n":
                continue  # the two characters are one Enter
            elif key := KEYS.get(keystroke.lower()):
                self._report(Press(key, now))
                if last == LONG:
                    self._held = key, now + LONG_SECONDS
                else:
                    self._report(Release(key))

    def _is_known(self, keystroke: str) -> bool:
        is_for_a_name = is_text(keystroke, self._frame.scene) and keystroke != GARBLED
        return keystroke.lower() in _KNOWN or bool(way_of(keystroke)) or is_for_a_name
