"""The daemon running on a bench, on a thread of its own so that a front can watch it."""

import threading
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Self

from appliance.config.settings import Settings
from appliance.daemon import Daemon
from appliance.hardware.threaded import ThreadedScreen
from appliance.hardware.wiring import AUTO, ScreenWiring, SerialWiring, Wiring
from appliance.opening import open_ledger, opening
from appliance.panel.frame import Frame
from appliance.panel.intents import Intent, Touched
from appliance.storage.image_file import ImageFile
from appliance.storage.notes import Notes
from appliance.virtual.bench import Bench


class VirtualCabinet:
    """A cabinet that holds its EEPROM for the length of a `with` block, and starts powered on."""

    def __init__(
        self,
        settings: Settings,
        eeprom: Path,
        serial: SerialWiring,
        in_browser: bool,
        card: Path | None = None,
    ) -> None:
        # Every part but the piezo is fitted here, whatever the settings say of a real cabinet's.
        lcd = settings.wiring.lcd
        lcd = lcd._replace(address=lcd.address or (0x27,), bus_hz=lcd.bus_hz or 100_000)
        screen = ScreenWiring(AUTO if in_browser else None, margin=settings.wiring.screen.margin)
        self.bench = Bench(Wiring(lcd=lcd, serial=serial, screen=screen), time)
        self.has_power = self.left_unsaved = False
        self.crash: Exception | None = None
        advice = "Done. To play on, switch off and on" if in_browser else "Your game is saved"
        self._house = replace(
            settings.house, has_piezo=False, has_speaker=in_browser, after_power_off=advice
        )
        self._eeprom = ImageFile(eeprom)
        self._card = card
        self._switching = threading.Lock()

    def __enter__(self) -> Self:
        with ExitStack() as held:
            held.enter_context(self._eeprom)
            self.power(on=True)
            held.callback(self.power, on=False)
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()
        if self.crash:
            raise self.crash

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    @property
    def frame(self) -> Frame:
        return self._daemon.frame

    def report(self, intent: Intent) -> None:
        """Pass on what no switch can say: a pick, an arrow or a letter."""
        self._daemon.report(intent)

    def touched_at(self, across: float, down: float) -> Touched | None:
        """Return what is drawn at a spot on the colour screen, in fractions of its size."""
        return self._screen.touched_at(across, down) if self._screen else None

    def power(self, on: bool) -> None:
        """Switch the cabinet on or off at the wall.

        Off is a power cut: there is no goodbye, and only what is in the EEPROM survives.
        """
        with self._switching:
            if on and not self.has_power:
                bench = self.bench
                notes = Notes(self._eeprom.path)
                ledger = open_ledger(self._eeprom, self._card)
                bench.power_up_lcd()
                bench.screen.plug_in(bench.screen.size)
                self._screen = screen = bench.screen_driver()
                self._daemon = Daemon(
                    house=self._house,
                    wiring=bench.wiring,
                    ledger=ledger,
                    opening=opening(ledger, notes, self._card),
                    lcd=bench.lcd_driver(notes),
                    open_factory=lambda: bench.factory,
                    screen=ThreadedScreen(screen, time) if screen else None,
                    speaker=bench.speaker,
                )
                self._thread = threading.Thread(target=self._run, name="daemon")
                self._thread.start()
                self.has_power = True
            elif self.has_power and not on:
                self.has_power = False
                self._daemon.stop()
                self._thread.join()

    def _run(self) -> None:
        try:
            self._daemon.run()
        except Exception as crash:
            self.crash = crash
        finally:
            self.left_unsaved = not self._daemon.is_saved
            self._daemon.close()
