"""What a finger on the picture means: the one hit test, for a browser or a touch screen."""

from collections.abc import Iterable
from math import hypot, inf

from appliance.panel.frame import Frame, Mode
from appliance.panel.intents import BACKGROUND, Touchable
from appliance.picture import compose
from appliance.picture.layout import Area, Layout, Piece


def target_at(layout: Layout, frame: Frame, x: float, y: float) -> Touchable:
    """Return what a touch at (x, y) means. A small target is widened to a finger's width."""
    if frame.mode in (Mode.ASLEEP, Mode.ATTRACT):
        return BACKGROUND
    return target_among(layout, compose.pieces(layout, frame), x, y)


def target_among(layout: Layout, pieces: Iterable[Piece], x: float, y: float) -> Touchable:
    """Return the nearest target in reach. If two are under the point, the top target wins."""
    found: Touchable = BACKGROUND
    nearest = inf
    for piece in pieces:
        if piece.target and not _distance(_reach(layout, piece.area), x, y):
            distance = _distance(piece.area, x, y)
            if distance <= nearest:
                nearest, found = distance, piece.target
    return found


def _reach(layout: Layout, area: Area) -> Area:
    """Return the area, grown to a finger's width each way if it is smaller."""
    across, down = (max(0, layout.finger - size + 1) // 2 for size in (area.width, area.height))
    reach = area.inset(-across, -down)
    # A key at the foot of the screen cannot grow downwards, so it grows upwards instead.
    return reach._replace(top=min(reach.top, layout.whole.bottom - layout.finger))


def _distance(area: Area, x: float, y: float) -> float:
    return hypot(max(area.left - x, 0, x - area.right), max(area.top - y, 0, y - area.bottom))
