"""The LCD's driver, which sends what has changed in each frame over a bus that may fail."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from functools import partial
from itertools import groupby
from math import inf
from typing import NamedTuple

from smbus2 import SMBus

from appliance.hardware.clock import Clock
from appliance.hardware.lcd.bus import HELD_LOW_ERRNOS, Bus, explain_error
from appliance.hardware.lcd.confirmation import KEYS, Confirmation
from appliance.hardware.lcd.finder import BackpackMemory, Finder
from appliance.hardware.lcd.hd44780 import CHARMAPS, LINE, Hd44780
from appliance.hardware.roles import LcdDisplay
from appliance.hardware.wiring import LcdWiring
from appliance.panel.frame import BLANK_FRAME, Frame
from appliance.panel.keys import SwitchEvent
from appliance.panel.lcd import pages
from appliance.panel.lcd.character_set import CharacterSet
from appliance.panel.scene import Paging

log = logging.getLogger(__name__)

# Everything is sent again, a few milliseconds' worth at a time. Two full passes take 8.5 s
# at most, and mend any garbling, even if it struck just after the controller was resynchronised.
REFRESH_EVERY = 0.25
CELLS_A_REFRESH = 10
HELD_RETRY = 5.0  # each try at a held bus can take a second, and adds a line to the kernel's log
COMPLAIN_EVERY = 60.0


class LcdFault(IntEnum):
    """What is wrong with the LCD. Each value is the number of times that the lamps flash."""

    NO_ANSWER = 2
    NO_BUS = 3
    UNCONFIRMED = 5


class _Wanted(NamedTuple):
    """The parts of the newest frame that matter to the LCD."""

    rows: Sequence[str]
    backlight: bool
    has_keys: bool


class Lcd(LcdDisplay):
    """The 20x4 LCD. It raises no bus error: `fault` says what is wrong, and `tend` keeps trying."""

    def __init__(
        self,
        wiring: LcdWiring,
        clock: Clock,
        open_bus: Callable[[int], Bus] = SMBus,
        notes: BackpackMemory | None = None,
    ) -> None:
        self._wiring = wiring
        self._clock = clock
        self._open_bus = open_bus
        self._finder = Finder(wiring, clock, {} if notes is None else notes)
        self._confirmation: Confirmation | None = None  # while the LCD is only a guess
        self._attempts = 0  # how many times the question has gone unanswered
        self._bus: Bus | None = None
        self._lcd: Hd44780 | None = None
        self._wanted = _Wanted(BLANK_FRAME.rows, BLANK_FRAME.backlight, has_keys=False)
        self._cells = b""  # as sent, line after line
        self._characters = CharacterSet({})
        self._backlight = True
        self._refreshes: Iterator[Callable[[], None]] = iter(())
        self._complained_at = -inf
        self._due = 0.0 if wiring.address else inf
        self._fault: LcdFault | None = None

    def show(self, frame: Frame) -> None:
        before = self._wanted
        self._wanted = _Wanted(frame.rows, frame.backlight, has_keys=bool(frame.live))
        if self._wanted != before:
            self._send(self._paint)

    def tend(self) -> None:
        """Reconnect, or look at the bus and do one step of the refresh."""
        now = self._clock.monotonic()
        if now >= self._due:
            if self._confirmation:
                self._check_confirmation(self._confirmation, now)
            self._send(self._paint if self._lcd is None else self._refresh)
            self._due = max(self._due, now + REFRESH_EVERY)

    def hear(self, event: SwitchEvent) -> None:
        if confirmation := self._confirmation:
            confirmation.hear(event, self._clock.monotonic())

    @property
    def due(self) -> float:
        return self._due

    @property
    def fault(self) -> LcdFault | None:
        if self._fault:
            return self._fault
        return LcdFault.UNCONFIRMED if self._confirmation else None

    @property
    def is_readable(self) -> bool | None:
        return not self.fault if self._wiring.address else None

    @property
    def paging(self) -> Paging | None:
        return pages.paging if self.is_readable else None

    def close(self) -> None:
        """Close the bus. The LCD keeps what it shows."""
        if self._bus is not None:
            with suppress(OSError):
                self._bus.close()
        self._bus = self._lcd = None

    def _check_confirmation(self, confirmation: Confirmation, now: float) -> None:
        """Search for the LCD again once the question has been answered, or has lapsed.

        The question does not lapse while the cabinet sleeps, since there is nobody to ask.
        """
        is_awake = self._wanted.backlight
        if confirmation.is_given(now):
            self._finder.confirm()
            self.close()
        elif is_awake and confirmation.has_lapsed(now):
            self._attempts += 1
            self._send(Hd44780.clear)  # or its words could be answered during the next guess
            self.close()

    def _send(self, operation: Callable[[Hd44780], None]) -> None:
        """Connect if need be, then run `operation` on the controller. Record any bus error."""
        now = self._clock.monotonic()
        if self._lcd is None and now < self._due:
            return
        try:
            if self._lcd is None:
                self._due = now + REFRESH_EVERY
                self._lcd = self._connect()
            operation(self._lcd)
            self._lcd.flush()
            self._fault = None
        except OSError as error:
            # A failed write may have left the controller half a byte out of step, so start over.
            self._record_error(error)
            self.close()

    def _record_error(self, error: OSError) -> None:
        """Set `fault` for a bus error, and log it unless the last warning was too recent."""
        now = self._clock.monotonic()
        if error.errno in HELD_LOW_ERRNOS:
            self._due = now + HELD_RETRY
        fault = LcdFault.NO_BUS if self._bus is None else LcdFault.NO_ANSWER
        if fault is not self._fault and now >= self._complained_at + COMPLAIN_EVERY:
            self._complained_at = now
            what = "cannot open" if self._bus is None else "no answer on"
            bus = self._wiring.bus
            log.warning("LCD: %s I2C bus %d (%s); still trying.", what, bus, explain_error(error))
        self._fault = fault

    def _connect(self) -> Hd44780:
        self._bus = self._open_bus(self._wiring.bus)
        self._cells = b" " * 2 * LINE
        self._backlight = True
        self._characters = CharacterSet(CHARMAPS[self._wiring.charmap])
        lcd = self._finder.start(self._bus, bool(self._fault), guess=self._attempts // len(KEYS))
        if self._finder.unconfirmed and not self._confirmation:
            log.warning("LCD: no chip proves itself one. If it shows a question, answer that.")
        self._confirmation = Confirmation(self._attempts) if self._finder.unconfirmed else None
        self._refreshes = self._refresh_steps(lcd)
        return lcd

    def _refresh(self, lcd: Hd44780) -> None:
        if not self._finder.is_choice_still_good(lcd):
            raise OSError("what is on the bus has changed")
        if self._wiring.refresh:
            next(self._refreshes)()
        else:
            lcd.light(self._backlight)  # changes nothing, but fails if the LCD has gone

    def _refresh_steps(self, lcd: Hd44780) -> Iterator[Callable[[], None]]:
        """Yield, for ever, small steps that between them send everything again.

        This is needed because noise and a lost supply raise no error.
        """
        while True:
            for start in range(0, 2 * LINE, CELLS_A_REFRESH):
                yield partial(self._write, lcd, range(start, start + CELLS_A_REFRESH))
            yield lcd.resynchronise
            for slot in range(len(self._characters.glyphs)):
                yield partial(lcd.create_char, slot, self._characters.glyphs[slot])

    def _paint(self, lcd: Hd44780) -> None:
        """Send the backlight, glyphs and cells that differ from what was last sent."""
        wanted = self._wanted
        rows = wanted.rows
        backlight = wanted.backlight
        # No key is read during a fault or STARTING, so the question could not be answered then.
        if self._confirmation and wanted.has_keys:
            rows = self._confirmation.rows(self._clock.monotonic())
        if backlight != self._backlight:
            self._backlight = backlight
            lcd.light(backlight)
        text = rows[0] + rows[2] + rows[1] + rows[3]  # the order of the controller's memory
        for slot in self._characters.make_room(text):
            lcd.create_char(slot, self._characters.glyphs[slot])
        cells = bytes(map(self._characters.code, text))
        sent = self._cells
        self._cells = cells
        for line in (range(LINE), range(LINE, 2 * LINE)):
            for changed, run in groupby(line, lambda cell: cells[cell] != sent[cell]):
                if changed:
                    self._write(lcd, list(run))

    def _write(self, lcd: Hd44780, run: Sequence[int]) -> None:
        lcd.write_cells(run[0], self._cells[run[0] : run[-1] + 1])
