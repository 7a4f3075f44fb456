"""The real device under the framebuffer driver: /dev/fb0 or one of its kind."""

import fcntl
import os
from pathlib import Path

from appliance.hardware import console
from appliance.hardware.wiring import ANY_SCREEN
from appliance.panel.fault import Fault

DEVICES = Path("/dev")
SYSFS = Path("/sys/dev/char")


def find(named: Path) -> Path:
    """For `auto`, the lowest-numbered framebuffer that there is now."""
    if named != ANY_SCREEN:
        return named
    return min(DEVICES.glob(named.name), default=DEVICES / "fb0")


class ScreenDevice:
    """Keeps the text console off the screen from its first write until it is closed.

    No sooner and no longer: Linux lights a new screen only while the console is in text mode.
    """

    def __init__(self, named: Path) -> None:
        # The last two flags make a path that names a pipe or a terminal by mistake harmless.
        self._fd = os.open(find(named), os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY)
        self._has_console = False

    def ioctl(self, request: int, size: int) -> bytes:
        return fcntl.ioctl(self._fd, request, bytes(size))

    def write(self, data: bytes, offset: int) -> int:
        if not self._has_console:
            self._has_console = True
            console.set_mode(console.KD_GRAPHICS)
        return os.pwrite(self._fd, data, offset)

    def check_in_view(self) -> None:
        if self._sockets() == {"disconnected"}:
            raise Fault("No monitor is connected. Check its cable and its power.")
        if console.is_behind_another():
            raise Fault("Another console is in front. Ctrl-Alt-F1 goes back to the first.")

    def close(self) -> None:
        if self._has_console:
            console.set_mode(console.KD_TEXT)
        os.close(self._fd)

    def _sockets(self) -> set[str]:
        """The state of each video socket: a framebuffer outlives the monitor that it was for."""
        number = os.fstat(self._fd).st_rdev
        cards = SYSFS / f"{os.major(number)}:{os.minor(number)}/device/drm"
        states = cards.glob("card*/card*/status")
        return {
            state.read_text().strip() for state in states if "Writeback" not in state.parent.name
        }
