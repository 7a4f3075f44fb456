"""What every open device needs: its events read, its buttons debounced and its keys guarded."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from appliance.hardware.inputs.codes import DOWN, EV_KEY, EV_SYN, KEY_POWER, SYN_DROPPED
from appliance.hardware.inputs.device import InputDevice, name_of
from appliance.hardware.jam_guard import JamGuard
from appliance.panel.controls import Control, InputEvent, PowerButton
from appliance.panel.keys import Key, Press

CHATTER = 0.005  # the cheapest encoders pass a switch's bounces on


class Source(ABC):
    def __init__(self, device: InputDevice, kind: Control) -> None:
        self._device, self._kind = device, kind
        self.name = name_of(device)
        self._down: dict[int, Key | None] = {}  # by code, the key that it went down as
        self._up_at: dict[int, float] = {}  # by code, when it will be past bouncing
        self._guards = {key: JamGuard(key, CHATTER) for key in Key}
        self.is_open = True
        device.grab()  # or what is typed would reach the text console too

    @property
    def kind(self) -> Control:
        return self._kind

    @property
    def at_rest(self) -> bool:
        return not self._up_at and all(guard.at_rest for guard in self._guards.values())

    def poll(self, now: float) -> Iterator[InputEvent]:
        """Once it is closed every switch is open, so a hold ends and a stuck key recovers."""
        for event in self._read(now):
            yield from self._take(event, now)
        for key, guard in self._guards.items():
            closed = key in self._down.values()
            if (closed or not guard.at_rest) and (change := guard.sample(closed, now)):
                yield change._replace(wired=False) if isinstance(change, Press) else change
        for code in [code for code, at in self._up_at.items() if now >= at]:
            del self._up_at[code], self._down[code]
            yield from self._came_up(code)

    def close(self) -> None:
        self.is_open, self._down, self._up_at = False, {}, {}
        with suppress(OSError):
            self._device.close()

    @abstractmethod
    def _take(self, event: Any, now: float) -> Iterator[InputEvent]:
        """Act on one of Linux's events."""

    def _came_up(self, code: int) -> Iterator[InputEvent]:
        """Called once a button is up and has stopped bouncing."""
        return iter(())

    def _is_new_press(self, code: int) -> bool:
        """Note that a button has closed, and say whether that was more than a bounce."""
        self._up_at.pop(code, None)
        return code not in self._down

    def _lift(self, code: int, quiet_at: float) -> None:
        """Note that a button has opened. It is up if it has not closed again by `quiet_at`."""
        if code in self._down:
            self._up_at[code] = quiet_at

    def _read(self, now: float) -> Iterator[Any]:
        try:
            while self.is_open:
                events = list(self._device.read())
                yield from events
                if any((event.type, event.code) == (EV_SYN, SYN_DROPPED) for event in events):
                    for code in self._down.keys() - self._device.active_keys():
                        self._lift(code, now)  # Linux had no room for its release
        except BlockingIOError:
            pass
        except (OSError, SystemError):  # python-evdev's, where it fails to pass an errno on
            self.close()


class PowerButtonSource(Source):
    def _take(self, event: Any, now: float) -> Iterator[InputEvent]:
        if (event.type, event.code, event.value) == (EV_KEY, KEY_POWER, DOWN):
            yield PowerButton()
