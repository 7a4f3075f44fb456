"""Reads an axis as buttons: one at each end of a stick, or one at the far end of a trigger."""

from typing import Any

from appliance.hardware.inputs.codes import STICK_AXES, axis_button

# These are fractions of the way from rest to an end. The gap keeps a noisy axis from chattering.
PRESSED, RELEASED = 0.6, 0.4


def share_of(axis: Any, value: int) -> float:
    """Return where a value lies in the range that the axis claims, from 0 to 1."""
    return float(value - axis.min) / max(1, int(axis.max - axis.min))


class AxisButtons:
    def __init__(self, code: int, axis: Any) -> None:
        self._code = code
        self._axis = axis
        # A stick may read 0 until its first report, so only other axes are taken at their word.
        self._rest = 0.5 if code in STICK_AXES else round(2 * share_of(axis, axis.value)) / 2
        self.down: int | None = None  # the button code of the end that the axis is at

    def move(self, value: int) -> None:
        """Update `down` for a new reading of the axis."""
        away = share_of(self._axis, value) - self._rest
        end = axis_button(self._code, is_high=away > 0)
        travel = abs(away) / max(self._rest, 1 - self._rest)
        threshold = RELEASED if self.down == end else PRESSED
        self.down = end if travel > threshold else None
