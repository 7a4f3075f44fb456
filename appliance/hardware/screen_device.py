"""The real device under the framebuffer driver: /dev/fb0 or one of its kind."""

import errno
import fcntl
import os
from contextlib import suppress
from pathlib import Path

from appliance.hardware import console
from appliance.hardware.framebuffer import (
    ACTIVATE,
    FB_ACTIVATE_FORCE,
    FBIOGET_VSCREENINFO,
    FBIOPUT_VSCREENINFO,
    VAR_SCREENINFO,
)
from appliance.hardware.wiring import AUTO
from appliance.panel.fault import Fault

DEVICES = Path("/dev")
SYSFS = Path("/sys/dev/char")
LISTING = Path("/proc/fb")
BUILT_IN = ("vc4drmfb", "BCM2708 FB", "simple", "simpledrmdrmfb")  # a Pi's own video
LEDS = "RPi-Sense FB"  # the Sense HAT's eight by eight LEDs, which are no screen


def framebuffer_drivers() -> dict[Path, str]:
    """Return each framebuffer's path and driver's name. The paths may swap between boots."""
    lines = LISTING.read_text().splitlines() if LISTING.exists() else []
    return {DEVICES / f"fb{line.split()[0]}": line.partition(" ")[2] for line in lines}


def find(named: Path | str) -> Path:
    """Return the path of the framebuffer that the settings name.

    `named` is a path, a driver's name, or `auto`, which prefers a screen that someone has added to
    the Pi's own video.
    """
    if isinstance(named, Path):
        return named
    found = framebuffer_drivers()
    if named == AUTO:
        screens = sorted(
            (name in BUILT_IN, name, path) for path, name in found.items() if name != LEDS
        )
        paths = [path for *_, path in screens]
    else:
        paths = [path for path, name in found.items() if name.lower() == named.lower()]
    if not paths:
        raise FileNotFoundError(errno.ENOENT, "No such screen", named)
    return paths[0]


class ScreenDevice:
    """An open framebuffer, which keeps the text console off the screen once it is written to.

    The console is held only from the first write until `close`, because Linux lights a new screen
    only while the console is in text mode.
    """

    def __init__(self, named: Path | str) -> None:
        self._named = named
        self._path = find(named)
        # The last two flags make a path that names a pipe or a terminal by mistake harmless.
        self._fd = os.open(self._path, os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY)
        self._has_console = False

    def ioctl(self, request: int, size: int) -> bytes:
        return fcntl.ioctl(self._fd, request, bytes(size))

    def write(self, data: bytes | memoryview, offset: int) -> int:
        if not self._has_console:
            self._has_console = True
            self._light()
            console.set_mode(console.KD_GRAPHICS)
        return os.pwrite(self._fd, data, offset)

    def check_in_view(self) -> None:
        if find(self._named) != self._path:
            raise Fault("Another screen has come, which is to be used instead.")
        if self._socket_states() == {"disconnected"}:
            raise Fault("No monitor is connected. Check its cable and its power.")
        if console.is_behind_another():
            raise Fault("Another console is in front. Ctrl-Alt-F1 goes back to the first.")

    def close(self) -> None:
        if self._has_console:
            console.set_mode(console.KD_TEXT)
        os.close(self._fd)

    def _light(self) -> None:
        """Set the mode that the screen already has, which makes DRM switch the screen on.

        The console does that only for the first screen. Without the force, Linux's `fb_set_var`
        would see no change and do nothing.
        """
        with suppress(OSError):  # a driver that cannot set a mode shows the one that it was given
            mode = list(VAR_SCREENINFO.unpack(self.ioctl(FBIOGET_VSCREENINFO, VAR_SCREENINFO.size)))
            mode[ACTIVATE] = FB_ACTIVATE_FORCE
            fcntl.ioctl(self._fd, FBIOPUT_VSCREENINFO, VAR_SCREENINFO.pack(*mode))

    def _socket_states(self) -> set[str]:
        """Return the states of the video sockets, since a framebuffer outlives its monitor."""
        number = os.fstat(self._fd).st_rdev
        cards = SYSFS / f"{os.major(number)}:{os.minor(number)}/device/drm"
        states = cards.glob("card*/card*/status")
        return {
            state.read_text().strip() for state in states if "Writeback" not in state.parent.name
        }
