"""The cabinet's parts laid out on a bench: switches and lamps on mock pins, and the displays."""

from collections import deque
from math import inf
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

from appliance.hardware.clock import Clock
from appliance.hardware.colour_screen import Screen
from appliance.hardware.lcd.display import Lcd
from appliance.hardware.lcd.finder import BackpackMemory
from appliance.hardware.wiring import Wiring
from appliance.panel.keys import Key
from appliance.screen_setup import colour_screen
from appliance.virtual.backpacks import BACKPACKS
from appliance.virtual.framebuffer import EmulatedScreen
from appliance.virtual.i2c import I2cBus, Pcf8574
from appliance.virtual.speaker import EmulatedSpeaker


class Pin(MockPWMPin):  # type: ignore[misc]
    """A mock pin with a switch on it, which when closed overpowers the pull."""

    closed = False

    def clear_states(self) -> None:
        super().clear_states()
        self.states: Any = deque(self.states, maxlen=1)  # gpiozero's list would grow for ever

    def _get_state(self) -> Any:
        if self.closed and self._function == "input":
            return self._pull != "up"
        return self._state


class Bench:
    def __init__(self, wiring: Wiring, clock: Clock, bus: type[I2cBus] = I2cBus) -> None:
        self.wiring = wiring
        self.factory = MockFactory(pin_class=Pin)
        address = wiring.lcd.addresses[0] if wiring.lcd.addresses else 0x27
        self.bus = bus(clock, address, wiring.lcd.bus_hz or 100_000)
        self.power_up_lcd()
        self.screen = EmulatedScreen()  # drawn on only if the wiring names a screen
        self.speaker = EmulatedSpeaker()
        self._clock = clock
        self._switches = {key: self.factory.pin(pin) for key, pin in wiring.buttons.pins.items()}
        self._lamps = {key: self.factory.pin(pin) for key, pin in wiring.lamps.pins.items()}
        self._piezo = None if wiring.piezo is None else self.factory.pin(wiring.piezo)

    def power_up_lcd(self) -> None:
        """Replace the backpack and its LCD with new ones, in their power-on state."""
        self.bus.backpack = BACKPACKS.get(self.wiring.lcd.adapter, Pcf8574)()
        self.bus.backpack.lcd.charmap = self.wiring.lcd.charmap

    def lcd_driver(self, notes: BackpackMemory | None = None) -> Lcd:
        return Lcd(self.wiring.lcd, self._clock, lambda number: self.bus, notes)

    def screen_driver(self) -> Screen | None:
        screen = self.wiring.screen
        if not screen.device:
            return None
        # A window hides none of its edges, so it has a margin only if one is asked for.
        screen = screen._replace(margin=screen.margin or 0)
        # The browser asks for no more pixels than it can use.
        return colour_screen(self.screen.open, screen, self._clock, most_pixels=inf)

    def switch(self, key: Key, closed: bool) -> None:
        self._switches[key].closed = closed

    @property
    def down(self) -> frozenset[Key]:
        return frozenset(key for key, pin in self._switches.items() if pin.closed)

    @property
    def lit(self) -> frozenset[Key]:
        on = not self.wiring.lamps.active_low
        pins = self._lamps.items()
        return frozenset(key for key, pin in pins if pin.function == "output" and pin.state == on)

    @property
    def tone(self) -> int:
        """What the piezo is sounding, in hertz; 0 for silence."""
        pin = self._piezo
        return int(pin.frequency or 0) if pin and pin.state else 0

    @property
    def is_painting(self) -> bool:
        """Whether the LCD is part of the way through a frame.

        Liquid crystal is too slow to show a half-drawn frame, so a front should not show one
        either.
        """
        return self._clock.monotonic() < self.bus.busy_until + 0.002

    @property
    def rows(self) -> list[str]:
        return self.bus.backpack.lcd.text()
