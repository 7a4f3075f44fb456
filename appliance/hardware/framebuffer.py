"""Reads a Linux framebuffer's pixel layout, and writes pictures in that layout."""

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
        """Raise a Fault if what is written to the device would not be seen."""

    def close(self) -> None: ...


class PixelFormat(NamedTuple):
    width: int
    height: int
    depth: int  # bits a pixel
    stride: int  # bytes a row, with any padding
    start: int  # the first visible byte
    offsets: tuple[int, ...]  # the lowest bit of red, of green and of blue


def read_layout(device: FramebufferDevice) -> PixelFormat:
    """Return the device's pixel format. Raise a Fault if the screen cannot be drawn on."""
    var = VAR_SCREENINFO.unpack(device.ioctl(FBIOGET_VSCREENINFO, VAR_SCREENINFO.size))
    fix = FIX_SCREENINFO.unpack(device.ioctl(FBIOGET_FSCREENINFO, FIX_SCREENINFO.size))
    width, height, _virtual_width, _virtual_height, pan_x, pan_y, depth = var[:7]
    # Red, green and blue each have three fields, of which the first two are offset and length.
    offsets = (var[8], var[11], var[14])
    lengths = (var[9], var[12], var[15])
    visual = fix[5]
    stride = fix[9]
    is_565 = (depth, lengths) == (16, (5, 6, 5)) and offsets in ((11, 5, 0), (0, 5, 11))
    is_byte_aligned = len(set(offsets) & set(range(0, depth, 8))) == len(offsets)
    is_888 = depth in (24, 32) and lengths == (8, 8, 8) and is_byte_aligned
    if visual != TRUECOLOR or not (is_565 or is_888):
        raise Fault(
            f"The screen's {depth}-bit pixel format is not one that the cabinet draws:"
            " set it to 16-bit (RGB565), 24-bit or 32-bit true colour."
        )
    device.check_in_view()
    return PixelFormat(
        width=width,
        height=height,
        depth=depth,
        stride=stride,
        start=pan_y * stride + pan_x * depth // 8,
        offsets=offsets,
    )


class Framebuffer:
    """A screen that takes upright pictures of `size`, and turns them `rotate` degrees clockwise."""

    def __init__(self, device: FramebufferDevice, rotate: int) -> None:
        self._device = device
        self._rotate = rotate
        self._layout = layout = read_layout(device)
        self.size = (layout.height, layout.width) if rotate % 180 else (layout.width, layout.height)

    def is_unchanged(self) -> bool:
        """Return whether the device still works, with the layout that it was opened with."""
        try:
            return read_layout(self._device) == self._layout
        except (OSError, Fault):
            return False

    def draw(self, picture: "Image", changed: Box) -> None:
        """Send the device the rows that the `changed` box touches, in one write."""
        from appliance.hardware.pixels import pack_pixels

        layout = self._layout
        is_sideways = self._rotate % 180 != 0
        left, top, right, bottom = changed
        first, last = (left, right) if is_sideways else (top, bottom)
        # DRM takes a write of exactly one row to have no width, and would not show it.
        first, last = max(0, first - 1), min(layout.height, last + 1)
        if is_sideways:
            band = picture.crop((first, 0, last, layout.width))
        else:
            band = picture.crop((0, first, layout.width, last))
        if self._rotate:
            band = band.rotate(-self._rotate, expand=True)
        first_row = layout.height - last if self._rotate >= 180 else first
        data = pack_pixels(band, layout.depth, layout.offsets, layout.stride)
        # With an x offset, the last row's padding could run past the end of the device.
        data = data[: (band.height - 1) * layout.stride + layout.width * layout.depth // 8]
        # This avoids mmap, since touching the map of a device that has gone kills the process.
        if self._device.write(data, layout.start + first_row * layout.stride) < len(data):
            raise OSError(errno.ENOSPC, "The screen has less memory than its size needs")
