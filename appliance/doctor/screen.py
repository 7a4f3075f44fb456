"""Checks of the colour screen. They only query the device, and never draw on it."""

import errno
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path

from appliance.doctor.finding import Finding, fault, note, ok
from appliance.hardware.framebuffer import FramebufferDevice, read_layout
from appliance.hardware.screen_device import ScreenDevice, find, framebuffer_drivers
from appliance.hardware.wiring import ScreenWiring
from appliance.panel.fault import Fault

UNIT = Path("/usr/lib/systemd/system/cabinet.service")
DROP_IN = Path("/etc/systemd/system/cabinet.service.d/screen.conf")
INSTALL = "Run: sudo dpkg-reconfigure blackjack-cabinet"


def screen(
    wiring: ScreenWiring, open_device: Callable[[Path | str], FramebufferDevice] = ScreenDevice
) -> Iterator[Finding]:
    """Yield the findings about the screen. The first is about the device itself."""
    if wiring.device is None:
        yield note("screen", "None is set. To use one, put `device = auto` under [screen].")
        return
    yield _check_device(wiring.device, open_device)
    found = framebuffer_drivers()
    if len(found) > 1:
        names = ", ".join(f"{name} ({path})" for path, name in found.items())
        yield note("screen", f"To choose one, give its driver's name as `device`: {names}.")
    try:
        import_module("PIL.Image")
    except ImportError:
        yield fault("screen", "Pillow, which draws, does not load: sudo apt install python3-pil")
    if UNIT.exists() and not DROP_IN.exists():
        yield fault("screen", f"The service was installed with no right to a screen. {INSTALL}")


def _check_device(
    path: Path | str, open_device: Callable[[Path | str], FramebufferDevice]
) -> Finding:
    with suppress(OSError):  # opening it says what is wrong
        path = find(path)
    try:
        with closing(open_device(path)) as device:
            layout = read_layout(device)
    except Fault as problem:
        return fault("screen", f"{path}: {problem}")
    except OSError as error:
        return fault("screen", _explain(path, error))
    return ok("screen", f"{path} is {layout.width}x{layout.height} at {layout.depth} bits.")


def _explain(path: Path | str, error: OSError) -> str:
    if error.errno in (errno.ENOENT, errno.ENODEV):
        return (
            f"No screen answers to `{path}`. Plug in an HDMI screen and switch it on, or add an SPI"
            " screen's overlay to config.txt and reboot."
        )
    if isinstance(error, PermissionError):
        return f"No permission to use {path}. Use sudo, or: sudo adduser $USER video"
    return f"{path} does not answer as a framebuffer ({error.strerror}). Check [screen] device."
