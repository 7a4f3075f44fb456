"""Someone at the emulated Pi's panel."""

import re
import time

from appliance.hardware.wiring import BUTTON_PINS, LAMP_PINS
from appliance.virtual.i2c import Pcf8574
from tests.vm.machine import eventually
from tests.vm.pi.board import SLOWEST_BOOT
from tests.vm.player import Player

SENT = re.compile(r"i2c_send send\(addr:0x27\) data:0x(\w\w)")


class PiPlayer(Player):
    def power_on(self, card, **fittings):
        """Gives the seconds from the kernel's start to the first text on the LCD."""
        self._backpack, self._read, self._time = Pcf8574(), 0, 0.0
        self._machine.power_on(card, pulled_up=BUTTON_PINS.values(), **fittings)
        eventually(lambda: re.search("[A-Z]{4}", self.screen), "text on the LCD", SLOWEST_BOOT)
        return time.monotonic() - self._machine.started

    @property
    def screen(self):
        with self._machine.trace.open("rb") as trace:
            trace.seek(self._read)
            lines, end, _ = trace.read().rpartition(b"\n")
        self._read += len(lines + end)
        for byte in SENT.findall(lines.decode()):
            self._time += 1  # QEMU's wire takes no time, so the LCD's timing is not on trial here
            self._backpack.latch(int(byte, 16), self._time)
        return "\n".join(self._backpack.lcd.text())

    @property
    def lit(self):
        levels = self._machine.levels()
        return {key for key, pin in LAMP_PINS.items() if levels >> pin & 1}

    def press(self, key, seconds=0.5):
        self.hold(key)
        time.sleep(seconds)
        self.release(key)
        time.sleep(1)  # longer than a double tap

    def hold(self, key):
        self._machine.drive(BUTTON_PINS[key], False)

    def release(self, key):
        self._machine.drive(BUTTON_PINS[key], True)
