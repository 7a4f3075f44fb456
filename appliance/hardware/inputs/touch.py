"""A touch panel: a finger presses or picks whatever is drawn where it lands."""

from collections.abc import Iterator
from typing import Any

from appliance.hardware.inputs.axes import share_of
from appliance.hardware.inputs.codes import (
    BTN_LEFT,
    BTN_TOUCH,
    DOWN,
    EV_ABS,
    EV_KEY,
    EV_SYN,
    SYN_REPORT,
    UP,
)
from appliance.hardware.inputs.device import InputDevice
from appliance.hardware.inputs.memory import DeviceMemory
from appliance.hardware.inputs.source import Source
from appliance.hardware.roles import ColourDisplay
from appliance.panel.controls import Contact, Control, InputEvent
from appliance.panel.intents import Pick
from appliance.panel.keys import Key

FLICKER = 0.04  # a light finger on a resistive panel comes and goes for this long


class TouchSource(Source):
    def __init__(
        self, device: InputDevice, memory: DeviceMemory, screen: ColourDisplay | None
    ) -> None:
        super().__init__(device, Control.TOUCH)
        self._memory = memory
        self._screen = screen
        self._axes = dict(device.capabilities().get(EV_ABS, ()))
        self._reading = {code: share_of(axis, axis.value) for code, axis in self._axes.items()}
        self._has_landed = False  # a finger's position may come later in the same report

    def _handle_event(self, event: Any, now: float) -> Iterator[InputEvent]:
        if event.type == EV_ABS and event.code in self._axes:
            self._reading[event.code] = share_of(self._axes[event.code], event.value)
        elif event.type == EV_KEY and event.code in (BTN_TOUCH, BTN_LEFT):
            if event.value == DOWN and self._note_closed(BTN_TOUCH):
                self._down[BTN_TOUCH] = None
                self._has_landed = True
            elif event.value == UP:
                self._note_opened(BTN_TOUCH, now + FLICKER)
        elif (event.type, event.code) == (EV_SYN, SYN_REPORT) and self._has_landed:
            self._has_landed = False
            if self._screen and self._screen.is_readable:
                yield from self._handle_touch(self._screen, now)

    def _handle_touch(self, screen: ColourDisplay, now: float) -> Iterator[InputEvent]:
        """Press or pick what is under a new touch. A finger keeps its key however it slides."""
        calibration = self._memory.calibration(self.name)
        touched = calibration and screen.touched_at(*calibration.place(self._reading))
        yield Contact(self.name, dict(self._reading), is_checked=calibration is not None)
        if touched and isinstance(touched.what, Key):
            self._down[BTN_TOUCH] = touched.what
        elif touched and not isinstance(touched.what, Key):
            yield Pick(touched.what, touched.keys_version, now)
