"""Remembers what was set up at the panel: which button is which key, and touch calibration."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from appliance.hardware.lcd.finder import BackpackMemory
from appliance.panel.calibration import Calibration, Scale
from appliance.panel.controls import CalibratedPanel, DeviceName, LearntButtons
from appliance.panel.keys import Key

BUTTONS_NOTE, TOUCH_NOTE = "buttons", "touch"

T = TypeVar("T")


class DeviceMemory:
    """The keymap or calibration of each input device, kept in notes.

    A damaged note counts as empty, so the cabinet only asks its question again.
    """

    def __init__(self, notes: BackpackMemory, rotate: int = 0) -> None:
        self._notes = notes
        self._rotate = rotate
        self._keymaps = self._read(BUTTONS_NOTE, _parse_keymap)
        self._calibrations = self._read(TOUCH_NOTE, _parse_calibration)

    def keymap(self, device: DeviceName) -> Mapping[int, Key]:
        """Return the keymap learnt in this socket, or else the last one learnt for this model."""
        return self._keymaps.get(_name_with_socket(device)) or self._keymaps.get(device.model, {})

    def remember_buttons(self, learnt: LearntButtons, plugged_in: Iterable[DeviceName]) -> None:
        """Store a newly learnt keymap.

        Another device of the same model may be wired differently, so it keeps the keymap it had.
        """
        for twin in plugged_in:
            if twin.model == learnt.device.model and self.keymap(twin):
                self._keymaps[_name_with_socket(twin)] = self.keymap(twin)
        keymap = dict(zip(learnt.codes, Key, strict=True))
        self._keymaps[_name_with_socket(learnt.device)] = keymap
        self._keymaps[learnt.device.model] = keymap
        self._notes[BUTTONS_NOTE] = json.dumps(self._keymaps).encode()

    def calibration(self, device: DeviceName) -> Calibration | None:
        return self._calibrations.get(self._calibration_name(device))

    def remember_touch(self, calibrated: CalibratedPanel) -> None:
        self._calibrations[self._calibration_name(calibrated.device)] = calibrated.calibration
        self._notes[TOUCH_NOTE] = json.dumps(self._calibrations).encode()

    def _calibration_name(self, device: DeviceName) -> str:
        """Return the name under which a touch panel's calibration is stored.

        The glass does not turn with the picture, so each rotation has its own calibration.
        """
        return f"{device.model} turned {self._rotate}"

    def _read(self, note: str, parse: Callable[[Any], T]) -> dict[str, T]:
        try:
            entries = json.loads(self._notes.get(note) or b"{}")
            return {name: parse(entry) for name, entry in entries.items()}
        except (ValueError, AttributeError, TypeError):
            return {}


def _name_with_socket(device: DeviceName) -> str:
    return f"{device.model} in {device.socket}"


def _parse_keymap(entry: Any) -> Mapping[int, Key]:
    return {int(code): Key(key) for code, key in entry.items()}


def _parse_calibration(entry: Any) -> Calibration:
    across, down = (Scale(int(axis), float(near), float(far)) for axis, near, far in entry)
    if not (across.is_usable and down.is_usable):
        raise ValueError("no touch check gives this")
    return Calibration(across, down)
