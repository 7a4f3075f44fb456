"""Joins the colour screen's driver to its painter, which do not know each other."""

import os
from collections.abc import Callable

from appliance.hardware.clock import Clock
from appliance.hardware.colour_screen import FramePainter, Screen
from appliance.hardware.framebuffer import FramebufferDevice
from appliance.hardware.wiring import ScreenWiring

TELEVISION_LINES = 720
TELEVISION_MARGIN = 5.0  # per cent. Televisions hide from 2.5% to 5% of each edge.
# The most pixels to paint. A larger screen shows a smaller picture, enlarged by a whole number.
PIXELS_FOR_ONE_CORE = 1024 * 640  # a Zero or a Pi 1: any small panel, or 1080p at half size
PIXELS_FOR_MORE_CORES = 1920 * 1200  # 1080p, or 4K at half size


def affordable_pixels() -> int:
    return PIXELS_FOR_ONE_CORE if os.cpu_count() == 1 else PIXELS_FOR_MORE_CORES


def colour_screen(
    open_device: Callable[[], FramebufferDevice],
    wiring: ScreenWiring,
    clock: Clock,
    most_pixels: float | None = None,
) -> Screen:
    """Return the driver. It paints `most_pixels` at most, or else what this machine can afford."""

    def new_painter(size: tuple[int, int], real_size: tuple[int, int]) -> FramePainter:
        from appliance.picture.painter import Painter  # Pillow is slow to load, and may be missing

        margin = wiring.margin
        if margin is None:
            margin = TELEVISION_MARGIN if min(real_size) >= TELEVISION_LINES else 0
        return Painter(size, margin / 100)

    return Screen(
        open_device, wiring.rotate, new_painter, clock, most_pixels or affordable_pixels()
    )
