"""A plot as bars two rows high. They take four glyphs, which leaves room for the arrows."""

from appliance.panel.lcd.grid import COLUMNS, spread
from appliance.panel.plot import Plot

CELLS = " ▂▄▆█"
STEPS = len(CELLS) - 1  # in one row
SCALE = 5  # columns, at the left
BARS = COLUMNS - SCALE


def bars(plot: Plot) -> list[str]:
    """Return three rows for each screenful of points, with the latest screenful first."""
    rows = []
    for end in range(len(plot.points), 0, -BARS):
        start = max(0, end - BARS)
        points = plot.points[start:end]
        # The lowest point still has a bar, so that only a gap is blank.
        levels = [
            0 if point is None else 1 + round(plot.height(point) * (2 * STEPS - 1))
            for point in points
        ]
        upper = "".join(CELLS[max(0, level - STEPS)] for level in levels)
        lower = "".join(CELLS[min(level, STEPS)] for level in levels)
        span = f" {start + 1}-{end}" if len(plot.points) > BARS else ""
        rows += [
            spread(plot.label.upper() + span, plot.figure(points[-1])),
            plot.figure(plot.high).ljust(SCALE) + upper,
            plot.figure(plot.low).ljust(SCALE) + lower,
        ]
    return rows
