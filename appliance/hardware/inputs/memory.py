"""What has been found out about devices at the panel: which button is which key, and touch."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from appliance.hardware.lcd.finder import BackpackMemory
from appliance.panel.calibration import Calibration, Scale
from appliance.panel.controls import Calibrated, DeviceName, Learnt
from appliance.panel.keys import Key

BUTTONS_NOTE, TOUCH_NOTE = "buttons", "touch"

T = TypeVar("T")


class DeviceMemory:
    """A note that is damaged only has its question asked again."""

    def __init__(self, notes: BackpackMemory, rotate: int = 0) -> None:
        self._notes, self._rotate = notes, rotate
        self._keymaps = self._read(BUTTONS_NOTE, _keymap)
        self._calibrations = self._read(TOUCH_NOTE, _calibration)

    def keymap(self, device: DeviceName) -> Mapping[int, Key]:
        """As learnt in this socket, or else as this model was last learnt."""
        return self._keymaps.get(_in_its_socket(device)) or self._keymaps.get(device.model, {})

    def remember_buttons(self, learnt: Learnt, plugged_in: Iterable[DeviceName]) -> None:
        """Another device of the same model may be wired otherwise, and keeps what it had."""
        for twin in plugged_in:
            if twin.model == learnt.device.model and self.keymap(twin):
                self._keymaps[_in_its_socket(twin)] = self.keymap(twin)
        keymap = dict(zip(learnt.codes, Key, strict=True))
        self._keymaps[_in_its_socket(learnt.device)] = self._keymaps[learnt.device.model] = keymap
        self._notes[BUTTONS_NOTE] = json.dumps(self._keymaps).encode()

    def calibration(self, device: DeviceName) -> Calibration | None:
        return self._calibrations.get(self._as_turned(device))

    def remember_touch(self, checked: Calibrated) -> None:
        self._calibrations[self._as_turned(checked.device)] = checked.calibration
        self._notes[TOUCH_NOTE] = json.dumps(self._calibrations).encode()

    def _as_turned(self, device: DeviceName) -> str:
        """The glass does not turn with the picture, so each rotation has its own check."""
        return f"{device.model} turned {self._rotate}"

    def _read(self, note: str, parse: Callable[[Any], T]) -> dict[str, T]:
        try:
            entries = json.loads(self._notes.get(note) or b"{}")
            return {name: parse(entry) for name, entry in entries.items()}
        except (ValueError, AttributeError, TypeError):
            return {}


def _in_its_socket(device: DeviceName) -> str:
    return f"{device.model} in {device.socket}"


def _keymap(entry: Any) -> Mapping[int, Key]:
    return {int(code): Key(key) for code, key in entry.items()}


def _calibration(entry: Any) -> Calibration:
    across, down = (Scale(int(axis), float(near), float(far)) for axis, near, far in entry)
    if not (across.is_usable and down.is_usable):
        raise ValueError("no touch check gives this")
    return Calibration(across, down)
