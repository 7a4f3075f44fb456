"""How a touch panel's readings map to the picture, worked out from touches on three targets.

Panels come with their axes swapped or mirrored, with a range that overhangs the picture, or on
axes other than the usual two, and nothing that they say of themselves tells which.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

# As shares of the picture's width and height. The second is across from the first, and the third
# is below the second.
NEAR, FAR = 0.15, 0.85
TARGETS = ((NEAR, NEAR), (FAR, NEAR), (FAR, FAR))
# Linux's ABS_X and ABS_Y; ABS_Z and ABS_RX, as some eGalax panels use; and the multi-touch pair.
AXIS_PAIRS = ((0, 1), (2, 3), (0x35, 0x36))
LEAST_TRAVEL = 0.1  # of an axis's range, between two targets
MOST_DRIFT = 0.2  # of that travel, between two targets that are in line

Reading: TypeAlias = Mapping[int, float]  # by axis, as a share of the range that it claims


class Scale(NamedTuple):
    """Which axis runs one way across the picture, and what it read at the two targets."""

    axis: int
    near: float
    far: float

    def share(self, reading: Reading) -> float:
        """Return where a reading lies in this direction, as a share of the picture."""
        travelled = (reading.get(self.axis, 0.0) - self.near) / (self.far - self.near)
        return NEAR + travelled * (FAR - NEAR)

    @property
    def is_usable(self) -> bool:
        return abs(self.far - self.near) >= LEAST_TRAVEL


class Calibration(NamedTuple):
    """The scales that turn a panel's reading into a place on the picture."""

    across: Scale
    down: Scale

    def place(self, reading: Reading) -> tuple[float, float]:
        """Return where a touch was, as shares of the picture's width and height."""
        return self.across.share(reading), self.down.share(reading)


def calibrate(readings: Sequence[Reading]) -> Calibration | None:
    """Return the calibration for touches on the three targets, or None if they do not fit any."""
    first, second, third = readings
    for pair in (pair for pair in AXIS_PAIRS if set(pair) <= first.keys()):
        for x, y in (pair, pair[::-1]):
            across = _scale(x, near=[first[x]], far=[second[x], third[x]])
            down = _scale(y, near=[first[y], second[y]], far=[third[y]])
            if across and down:
                return Calibration(across, down)
    return None


def _scale(axis: int, near: Sequence[float], far: Sequence[float]) -> Scale | None:
    """Return an axis's scale, or None if its readings moved too little or drifted too much."""
    scale = Scale(axis, sum(near) / len(near), sum(far) / len(far))
    drift = max(max(values) - min(values) for values in (near, far))
    is_straight = drift <= MOST_DRIFT * abs(scale.far - scale.near)
    return scale if scale.is_usable and is_straight else None
