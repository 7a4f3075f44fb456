"""Someone at the virtual machine's panel: eyes on the LCD and lamps, a finger on gpio-sim."""

import re
import time

from appliance.hardware.wiring import BUTTON_PINS, LAMP_PINS
from tests.vm.glass import Glass
from tests.vm.machine import eventually

LINE = "/sys/devices/platform/gpio-sim.0/gpiochip0/sim_gpio"


class Player:
    def __init__(self, machine):
        self._machine = machine
        self._glass, self._read = Glass(), 0

    def power_on(self, kernel_words=""):
        """The LCD shares the Pi's supply, so it starts blank too."""
        self._glass, self._read = Glass(), 0
        self._machine.power_on(kernel_words)

    @property
    def screen(self):
        with self._machine.trace.open("rb") as trace:
            trace.seek(self._read)
            self._glass.feed(trace.read().decode())
            self._read = trace.tell()
        return self._glass.text()

    @property
    def lit(self):
        files = " ".join(f"{LINE}{pin}/value" for pin in LAMP_PINS.values())
        levels = self._machine.run(f"cat {files}").split()
        return {key for key, level in zip(LAMP_PINS, levels, strict=True) if level == "1"}

    def sees(self, text):
        eventually(lambda: text in self.screen, f"{text!r} on the LCD")

    def confirms_the_lcd(self):
        """QEMU's chips do not read back as an LCD does, so the cabinet asks."""
        for _ in range(8):  # it may turn to its next question just as the key goes down
            # While it asks as another kind of backpack, the words are garbled.
            asked = eventually(lambda: re.search("HOLD (HINT|MENU)", self.screen), "the question")
            self.hold(key := asked[1].lower())
            time.sleep(2)
            self.release(key)
            time.sleep(1)
            if re.search("PRESS|HOLD A KEY|BANK", self.screen):
                return
        raise AssertionError("the LCD was never confirmed")

    def release(self, key):
        self._machine.run(f"echo pull-up >{LINE}{BUTTON_PINS[key]}/pull")

    def press(self, key):
        pull = f"{LINE}{BUTTON_PINS[key]}/pull"
        self._machine.run(f"echo pull-down >{pull}; sleep 0.1; echo pull-up >{pull}; sleep 0.1")

    def hold(self, key):
        self._machine.run(f"echo pull-down >{LINE}{BUTTON_PINS[key]}/pull")

    def move(self, key):
        """Press a key once it is lit, and wait until the cabinet offers keys again."""
        if re.search("ANY KEY|♥  HIGH SCORES", self.screen):  # attract mode
            self.press("1")
            eventually(lambda: {"menu", "deal"} <= self.lit, "the cabinet to wake")
            time.sleep(0.3)
        eventually(lambda: key in self.lit, f"lamp {key}")
        before = self.screen
        self.press(key)
        eventually(lambda: self.screen != before, f"an answer to key {key}")
        eventually(lambda: "menu" in self.lit, "the keys to light")
        time.sleep(0.7)  # a double tap is ignored, and the lamps come before the paint

    def choose(self, name):
        for _ in range(30):
            if re.search(rf"^> ?{name}", self.screen, re.MULTILINE):
                return self.move("deal")
            self.move("2")
        raise AssertionError(f"the menu has no {name}")
