"""Joins the colour screen's driver to its painter, which do not know each other."""

from collections.abc import Callable

from appliance.hardware.clock import Clock
from appliance.hardware.colour_screen import FramePainter, Screen
from appliance.hardware.framebuffer import FramebufferDevice
from appliance.hardware.wiring import ScreenWiring

TELEVISION_LINES = 720
TELEVISION_MARGIN = 5.0  # per cent. Televisions hide from 2.5% to 5% of each edge.


def colour_screen(
    open_device: Callable[[], FramebufferDevice], wiring: ScreenWiring, clock: Clock
) -> Screen:
    def new_painter(size: tuple[int, int]) -> FramePainter:
        from appliance.picture.painter import Painter  # Pillow is slow to load, and may be missing

        margin = wiring.margin
        if margin is None:
            margin = TELEVISION_MARGIN if min(size) >= TELEVISION_LINES else 0
        return Painter(size, margin / 100)

    return Screen(open_device, wiring.rotate, new_painter, clock)
