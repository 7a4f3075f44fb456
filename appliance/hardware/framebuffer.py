"""Reads a Linux framebuffer's pixel layout, and writes pictures in that layout."""

import errno
import struct
from collections.abc import Iterable
from itertools import count
from math import ceil, inf
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from appliance.panel.fault import Fault

if TYPE_CHECKING:
    from PIL.Image import Image

Box: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom

# From <linux/fb.h>. Native sizes and alignment, since a long has 4 bytes on a 32-bit Pi.
FBIOGET_VSCREENINFO, VAR_SCREENINFO = 0x4600, struct.Struct("40I")
FBIOGET_FSCREENINFO, FIX_SCREENINFO = 0x4602, struct.Struct("16sL4I3HIL2I3H0L")
FBIOPUT_VSCREENINFO = 0x4601
ACTIVATE, FB_ACTIVATE_FORCE = 21, 128  # a field of VAR_SCREENINFO, and a value for that field
TRUECOLOR = 2

STRIP_PIXELS = 65_536  # packed at a time, so that the work fits in the processor's cache


class FramebufferDevice(Protocol):
    """An open framebuffer, real or emulated."""

    def ioctl(self, request: int, size: int) -> bytes: ...

    def write(self, data: bytes | memoryview, offset: int) -> int: ...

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


def enlargement(width: int, height: int, most_pixels: float) -> int:
    """Return the least whole number by which a picture of `most_pixels` can fill a screen."""
    return next(n for n in count(1) if ceil(width / n) * ceil(height / n) <= most_pixels)


class Framebuffer:
    """A screen that takes upright pictures of `size`, and turns them `rotate` degrees clockwise.

    If the screen has more than `most_pixels`, then `size` is smaller and pictures are enlarged.
    Where that does not divide evenly, the last row or column is enlarged less.
    """

    def __init__(self, device: FramebufferDevice, rotate: int, most_pixels: float = inf) -> None:
        self._device = device
        self._rotate = rotate
        self._layout = layout = read_layout(device)
        self._scale = enlargement(layout.width, layout.height, most_pixels)
        width, height = ceil(layout.width / self._scale), ceil(layout.height / self._scale)
        self.size = (height, width) if rotate % 180 else (width, height)
        self.real_size = (layout.width, layout.height)
        # With a copy of the device's memory, whole rows can be sent though only a box was packed.
        self._copy = memoryview(bytearray(layout.height * layout.stride))
        self._unsent: list[range] = []  # rows of the device

    def is_unchanged(self) -> bool:
        """Return whether the device still works, with the layout that it was opened with."""
        try:
            return read_layout(self._device) == self._layout
        except (OSError, Fault):
            return False

    def pack(self, picture: "Image", changed: Iterable[Box]) -> None:
        """Convert the `changed` boxes of the picture to the device's pixels, ready for `send`."""
        for left, top, right, bottom in changed:
            rows = max(1, STRIP_PIXELS // (right - left))
            for start in range(top, bottom, rows):
                self._pack_strip(picture, (left, start, right, min(bottom, start + rows)))

    def send(self) -> None:
        """Write the rows that have been packed, with one write for each unbroken band.

        A write for each row of a box would copy less, but would cost a system call a row, and each
        call would wake DRM's worker to update the screen.
        """
        layout = self._layout
        bands, self._unsent = _join_bands(self._unsent), []
        for band in bands:
            # DRM takes a write of exactly one row to have no width, and would not show it.
            first, last = max(0, band.start - 1), min(layout.height - 1, band.stop)
            # With an x offset, the last row's padding could run past the end of the device.
            end = last * layout.stride + layout.width * layout.depth // 8
            data = self._copy[first * layout.stride : end]
            # This avoids mmap, since touching the map of a device that has gone kills the process.
            if self._device.write(data, layout.start + first * layout.stride) < len(data):
                raise OSError(errno.ENOSPC, "The screen has less memory than its size needs")

    def _pack_strip(self, picture: "Image", box: Box) -> None:
        from appliance.hardware.pixels import pack_pixels

        layout, scale, copy = self._layout, self._scale, self._copy
        strip = picture.crop(box)
        if self._rotate:
            strip = strip.rotate(-self._rotate, expand=True)
        packed = memoryview(pack_pixels(strip, layout.depth, layout.offsets, scale))
        packed_stride = len(packed) // strip.height
        left, top = (scale * edge for edge in self._corner_on_device(box))
        rows = range(top, min(layout.height, top + scale * strip.height))
        length = min(scale * strip.width, layout.width - left) * layout.depth // 8
        lines = [packed[start : start + length] for start in range(0, len(packed), packed_stride)]
        stride = layout.stride
        target = top * stride + left * layout.depth // 8
        for row in range(len(rows)):
            copy[target : target + length] = lines[row // scale]
            target += stride
        self._unsent.append(rows)

    def _corner_on_device(self, box: Box) -> tuple[int, int]:
        """Return the left and the top of a box once the picture has been turned."""
        left, top, right, bottom = box
        width, height = self.size
        return {
            0: (left, top),
            90: (height - bottom, left),
            180: (width - right, height - bottom),
            270: (top, width - right),
        }[self._rotate]


def _join_bands(bands: Iterable[range]) -> list[range]:
    """Return the same rows from the top down, as bands that neither overlap nor touch."""
    joined: list[range] = []
    for band in sorted(bands, key=lambda band: band.start):
        if joined and band.start <= joined[-1].stop:
            joined[-1] = range(joined[-1].start, max(joined[-1].stop, band.stop))
        else:
            joined.append(band)
    return joined
