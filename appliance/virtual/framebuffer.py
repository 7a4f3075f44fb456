"""An emulated Linux framebuffer, for the real driver to draw on."""

import errno
import os
import threading
from typing import TYPE_CHECKING

from appliance.hardware.framebuffer import (
    FBIOGET_VSCREENINFO,
    FIX_SCREENINFO,
    TRUECOLOR,
    VAR_SCREENINFO,
)

if TYPE_CHECKING:
    from PIL.Image import Image

# By Pillow's name for it: a pixel's bits, and then an fb_bitfield for red, green and blue.
FORMATS = {
    "BGRX": (32, 16, 8, 0, 8, 8, 0, 0, 8, 0),
    "RGBX": (32, 0, 8, 0, 8, 8, 0, 16, 8, 0),
    "XBGR": (32, 24, 8, 0, 16, 8, 0, 8, 8, 0),
    "BGR": (24, 16, 8, 0, 8, 8, 0, 0, 8, 0),
    "BGR;16": (16, 11, 5, 0, 5, 6, 0, 0, 5, 0),
    "RGB;16": (16, 0, 5, 0, 5, 6, 0, 11, 5, 0),
    "BGR;15": (16, 10, 5, 0, 5, 5, 0, 0, 5, 0),
}
USUAL_FORMATS = {32: "BGRX", 24: "BGR", 16: "BGR;16"}


class EmulatedScreen:
    """A screen that starts plugged in. Any thread may read `pictures` and call `image`."""

    def __init__(self) -> None:
        # This counts the driver's writes, so a browser keeps its picture until there is a new one.
        self.pictures = 0
        self._lock = threading.Lock()
        self.plug_in()

    def plug_in(
        self,
        size: tuple[int, int] = (800, 480),
        depth: int = 32,
        stride: int | None = None,
        pan: tuple[int, int] = (0, 0),
        pixels: str | None = None,
    ) -> None:
        """Plug in a blank screen, in place of any other. `pixels` names one of the FORMATS."""
        with self._lock:
            self.size = size
            self._pan = pan
            self._pixels = pixels or USUAL_FORMATS[depth]
            self._bytes_a_pixel = FORMATS[self._pixels][0] // 8
            self._stride = stride or (pan[0] + size[0]) * self._bytes_a_pixel
            self.memory = bytearray(self._stride * (pan[1] + size[1]))
            self._is_plugged_in = True
            self._is_open = False

    def unplug(self) -> None:
        self._is_plugged_in = self._is_open = False

    def image(self) -> "Image":
        """Return what is on show, as an RGB picture."""
        from PIL import Image

        with self._lock:
            start = self._pan[1] * self._stride + self._pan[0] * self._bytes_a_pixel
            shown = self.memory[start:] + bytes(self._stride)
            return Image.frombytes(
                "RGB", self.size, bytes(shown), "raw", self._pixels, self._stride
            )

    def open(self) -> "EmulatedScreen":
        if not self._is_plugged_in:
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
        self._is_open = True
        return self

    def ioctl(self, request: int, size: int) -> bytes:
        self._check_open()
        if request == FBIOGET_VSCREENINFO:
            depth, *fields = FORMATS[self._pixels]
            whole = self.size[0] + self._pan[0], self.size[1] + self._pan[1]
            return VAR_SCREENINFO.pack(*self.size, *whole, *self._pan, depth, 0, *fields, *[0] * 23)
        memory = 0, len(self.memory), 0, 0, TRUECOLOR
        return FIX_SCREENINFO.pack(b"emulated", *memory, 0, 0, 0, self._stride, *[0] * 6)

    def write(self, data: bytes | memoryview, offset: int) -> int:
        with self._lock:
            self._check_open()
            data = data[: max(0, len(self.memory) - offset)]
            self.memory[offset : offset + len(data)] = data
            self.pictures += 1
            return len(data)

    def check_in_view(self) -> None:
        """Do nothing, since no console shares this screen."""

    def close(self) -> None:
        self._is_open = False

    def _check_open(self) -> None:
        """Raise OSError if the screen was closed or replaced, as Linux does for a descriptor."""
        if not self._is_open:
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
