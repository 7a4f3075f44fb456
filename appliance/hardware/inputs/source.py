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
    """An open input device, which turns Linux's events into the cabinet's."""

    def __init__(self, device: InputDevice, kind: Control) -> None:
        self._device = device
        self._kind = kind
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
        """Yield what has happened on the device since the last poll.

        A closed device has every switch open, so a hold ends and a stuck key recovers.
        """
        for event in self._read(now):
            yield from self._handle_event(event, now)
        for key, guard in self._guards.items():
            closed = key in self._down.values()
            if closed or not guard.at_rest:
                change = guard.sample(closed, now)
                if change:
                    yield change._replace(wired=False) if isinstance(change, Press) else change
        released = [code for code, up_at in self._up_at.items() if now >= up_at]
        for code in released:
            del self._up_at[code], self._down[code]
            yield from self._release_events(code)

    def close(self) -> None:
        self.is_open = False
        self._down = {}
        self._up_at = {}
        with suppress(OSError):
            self._device.close()

    @abstractmethod
    def _handle_event(self, event: Any, now: float) -> Iterator[InputEvent]:
        """Act on one of Linux's events."""

    def _release_events(self, code: int) -> Iterator[InputEvent]:
        """Yield any events for a button that is up and has stopped bouncing."""
        return iter(())

    def _note_closed(self, code: int) -> bool:
        """Record that a button has closed, and return whether it is a new press, not a bounce."""
        self._up_at.pop(code, None)
        return code not in self._down

    def _note_opened(self, code: int, quiet_at: float) -> None:
        """Record that a button has opened. It is up if it has not closed again by `quiet_at`."""
        if code in self._down:
            self._up_at[code] = quiet_at

    def _read(self, now: float) -> Iterator[Any]:
        """Yield Linux's waiting events. Close the device if it fails."""
        try:
            while self.is_open:
                events = list(self._device.read())
                yield from events
                if any((event.type, event.code) == (EV_SYN, SYN_DROPPED) for event in events):
                    for code in self._down.keys() - self._device.active_keys():
                        self._note_opened(code, now)  # Linux had no room for its release
        except BlockingIOError:
            pass
        except (OSError, SystemError):  # python-evdev raises SystemError if it loses the errno
            self.close()


class PowerButtonSource(Source):
    def _handle_event(self, event: Any, now: float) -> Iterator[InputEvent]:
        if (event.type, event.code, event.value) == (EV_KEY, KEY_POWER, DOWN):
            yield PowerButton()
