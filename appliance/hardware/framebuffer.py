"""A Linux framebuffer: asks for its layout, and writes pictures in it."""

import errno
import struct
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from appliance.panel.fault import Fault

if TYPE_CHECKING:
    from PIL.Image import Image

Box: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom

# From <linux/fb.h>. Native sizes and alignment, since a long has 4 bytes on a 32-bit Pi.
FBIOGET_VSCREENINFO, VAR_SCREENINFO = 0x4600, struct.Struct("40I")
FBIOGET_FSCREENINFO, FIX_SCREENINFO = 0x4602, struct.Struct("16sL4I3HIL2I3H0L")
TRUECOLOR = 2


class FramebufferDevice(Protocol):
    """An open framebuffer, real or emulated."""

    def ioctl(self, request: int, size: int) -> bytes: ...

    def write(self, data: bytes, offset: int) -> int: ...

    def check_in_view(self) -> None:
        """Raises a Fault if what is written would not be seen."""

    def close(self) -> None: ...


class PixelFormat(NamedTuple):
    width: int
    height: int
    depth: int  # bits a pixel
    stride: int  # bytes a row, with any padding
    start: int  # the first visible byte
    offsets: tuple[int, ...]  # the lowest bit of red, of green and of blue


def read_layout(device: FramebufferDevice) -> PixelFormat:
    """Raises a Fault for a screen that cannot be drawn on."""
    var = VAR_SCREENINFO.unpack(device.ioctl(FBIOGET_VSCREENINFO, VAR_SCREENINFO.size))
    fix = FIX_SCREENINFO.unpack(device.ioctl(FBIOGET_FSCREENINFO, FIX_SCREENINFO.size))
    width, height, _, _, x, y, depth = var[:7]
    offsets, lengths = var[8:17:3], var[9:17:3]
    visual, stride = fix[5], fix[9]
    is_565 = (depth, lengths) == (16, (5, 6, 5)) and offsets in ((11, 5, 0), (0, 5, 11))
    in_bytes = len(set(offsets) & set(range(0, depth, 8))) == len(offsets)
    is_888 = depth in (24, 32) and lengths == (8, 8, 8) and in_bytes
    if visual != TRUECOLOR or not (is_565 or is_888):
        raise Fault(
            f"The screen's {depth}-bit pixel format is not one that the cabinet draws:"
            " set it to 16-bit (RGB565), 24-bit or 32-bit true colour."
        )
    device.check_in_view()
    return PixelFormat(width, height, depth, stride, y * stride + x * depth // 8, offsets)


class Framebuffer:
    """Takes upright pictures of `size`, and turns them clockwise by `rotate` degrees."""

    def __init__(self, device: FramebufferDevice, rotate: int) -> None:
        self._device, self._rotate = device, rotate
        self._layout = layout = read_layout(device)
        self.size = (layout.height, layout.width) if rotate % 180 else (layout.width, layout.height)

    def is_unchanged(self) -> bool:
        try:
            return read_layout(self._device) == self._layout
        except (OSError, Fault):
            return False

    def draw(self, picture: "Image", changed: Box) -> None:
        """One write, of the device's rows that `changed` touches."""
        from appliance.hardware.pixels import packed

        layout = self._layout
        first, last = changed[::2] if self._rotate % 180 else changed[1::2]
        # DRM takes a write of exactly one row to have no width, and would not show it.
        first, last = max(0, first - 1), min(layout.height, last + 1)
        across = (first, 0, last, layout.width)
        band = picture.crop(across if self._rotate % 180 else (0, first, layout.width, last))
        if self._rotate:
            band = band.rotate(-self._rotate, expand=True)
        top = layout.height - last if self._rotate >= 180 else first
        data = packed(band, layout.depth, layout.offsets, layout.stride)
        # With an x offset, the last row's padding could run past the end of the device.
        data = data[: (band.height - 1) * layout.stride + layout.width * layout.depth // 8]
        # Not mmap: touching the map of a device that has gone would kill the process.
        if self._device.write(data, layout.start + top * layout.stride) < len(data):
            raise OSError(errno.ENOSPC, "The screen has less memory than its size needs")
