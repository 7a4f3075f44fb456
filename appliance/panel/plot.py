"""A series of figures in an article, which each display plots in its own way."""

from typing import NamedTuple


class Plot(NamedTuple):
    label: str
    points: tuple[int | None, ...]  # oldest first; None is a gap
    low: int  # the ends of the scale
    high: int
    unit: str = ""

    @property
    def value(self) -> str:
        """The latest point, as text."""
        return self.figure(self.points[-1])

    def figure(self, point: int | None) -> str:
        return "-" if point is None else f"{point}{self.unit}"

    def height(self, point: int) -> float:
        """Return where a point lies on the scale, from 0 at `low` to 1 at `high`."""
        return (point - self.low) / (self.high - self.low)
