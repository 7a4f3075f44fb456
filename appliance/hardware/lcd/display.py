"""The LCD: what is wanted on it against what has been sent, over a bus that may fail."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from functools import partial
from itertools import groupby
from math import inf

from smbus2 import SMBus

from appliance.hardware.clock import Clock
from appliance.hardware.lcd.bus import HELD, Bus, explain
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
    """Each is the number of times that the lamps flash for it."""

    NO_ANSWER = 2
    NO_BUS = 3
    UNCONFIRMED = 5


class Lcd(LcdDisplay):
    """A bus error is never raised: `fault` says what is wrong, and `tend` keeps trying."""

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
        self._attempts = 0  # at having it confirmed
        self._bus: Bus | None = None
        self._lcd: Hd44780 | None = None
        self._wanted = BLANK_FRAME.rows, BLANK_FRAME.backlight, False
        self._cells = b""  # as sent, line after line
        self._characters = CharacterSet({})
        self._backlight = True
        self._refreshes: Iterator[Callable[[], None]] = iter(())
        self._complained = -inf
        self._due = 0.0 if wiring.address else inf
        self._fault: LcdFault | None = None

    def show(self, frame: Frame) -> None:
        before, self._wanted = self._wanted, (frame.rows, frame.backlight, bool(frame.live))
        if self._wanted != before:
            self._talk(self._paint)

    def tend(self) -> None:
        """Reconnect, or look at the bus and do one step of the refresh."""
        now = self._clock.monotonic()
        if now >= self._due:
            if self._confirmation:
                self._await(self._confirmation, now)
            self._talk(self._paint if self._lcd is None else self._refresh)
            self._due = max(self._due, now + REFRESH_EVERY)

    def hear(self, event: SwitchEvent) -> None:
        if confirmation := self._confirmation:
            confirmation.hear(event, self._clock.monotonic())

    @property
    def due(self) -> float:
        return self._due

    @property
    def fault(self) -> LcdFault | None:
        return self._fault or (LcdFault.UNCONFIRMED if self._confirmation else None)

    @property
    def is_readable(self) -> bool | None:
        return not self.fault if self._wiring.address else None

    @property
    def paging(self) -> Paging | None:
        return pages.paging if self.is_readable else None

    def close(self) -> None:
        """Let go of the bus. The LCD keeps what it shows."""
        if self._bus is not None:
            with suppress(OSError):
                self._bus.close()
        self._bus = self._lcd = None

    def _await(self, confirmation: Confirmation, now: float) -> None:
        """Either outcome starts the search again. A sleeping cabinet has nobody to ask."""
        _, is_awake, _ = self._wanted
        if confirmation.is_given(now):
            self._finder.confirm()
            self.close()
        elif is_awake and confirmation.has_lapsed(now):
            self._attempts += 1
            self._talk(Hd44780.clear)  # or its words could be answered during the next guess
            self.close()

    def _talk(self, say: Callable[[Hd44780], None]) -> None:
        now = self._clock.monotonic()
        if self._lcd is None and now < self._due:
            return
        try:
            if self._lcd is None:
                self._due = now + REFRESH_EVERY
                self._lcd = self._connect()
            say(self._lcd)
            self._lcd.flush()
            self._fault = None
        except OSError as error:
            # A failed write may have left the controller half a byte out of step, so start over.
            self._note(error)
            self.close()

    def _note(self, error: OSError) -> None:
        now = self._clock.monotonic()
        if error.errno in HELD:
            self._due = now + HELD_RETRY
        fault = LcdFault.NO_BUS if self._bus is None else LcdFault.NO_ANSWER
        if fault is not self._fault and now >= self._complained + COMPLAIN_EVERY:
            self._complained = now
            what = "cannot open" if self._bus is None else "no answer on"
            bus = self._wiring.bus
            log.warning("LCD: %s I2C bus %d (%s); still trying.", what, bus, explain(error))
        self._fault = fault

    def _connect(self) -> Hd44780:
        self._bus = self._open_bus(self._wiring.bus)
        self._cells, self._backlight = b" " * 2 * LINE, True
        self._characters = CharacterSet(CHARMAPS[self._wiring.charmap])
        lcd = self._finder.start(self._bus, bool(self._fault), guess=self._attempts // len(KEYS))
        if self._finder.doubtful and not self._confirmation:
            log.warning("LCD: no chip proves itself one. If it shows a question, answer that.")
        self._confirmation = Confirmation(self._attempts) if self._finder.doubtful else None
        self._refreshes = self._refresh_steps(lcd)
        return lcd

    def _refresh(self, lcd: Hd44780) -> None:
        if not self._finder.still_stands(lcd):
            raise OSError("what is on the bus has changed")
        if self._wiring.refresh:
            next(self._refreshes)()
        else:
            lcd.light(self._backlight)  # changes nothing, but fails if the LCD has gone

    def _refresh_steps(self, lcd: Hd44780) -> Iterator[Callable[[], None]]:
        """Noise and a lost supply raise no error, so everything is sent again and again."""
        while True:
            for start in range(0, 2 * LINE, CELLS_A_REFRESH):
                yield partial(self._write, lcd, range(start, start + CELLS_A_REFRESH))
            yield lcd.resynchronise
            for slot in range(len(self._characters.glyphs)):
                yield partial(lcd.create_char, slot, self._characters.glyphs[slot])

    def _paint(self, lcd: Hd44780) -> None:
        rows, backlight, has_keys = self._wanted
        if self._confirmation and has_keys:  # a fault, or STARTING, has nobody listening
            rows = self._confirmation.rows(self._clock.monotonic())
        if backlight != self._backlight:
            self._backlight = backlight
            lcd.light(backlight)
        text = rows[0] + rows[2] + rows[1] + rows[3]
        for slot in self._characters.make_room(text):
            lcd.create_char(slot, self._characters.glyphs[slot])
        cells = bytes(map(self._characters.code, text))
        sent, self._cells = self._cells, cells
        for line in (range(LINE), range(LINE, 2 * LINE)):
            for changed, run in groupby(line, lambda cell: cells[cell] != sent[cell]):
                if changed:
                    self._write(lcd, list(run))

    def _write(self, lcd: Hd44780, run: Sequence[int]) -> None:
        lcd.write_cells(run[0], self._cells[run[0] : run[-1] + 1])
