"""Checks of keyboards, encoders and touch screens. None is grabbed, and no typing is read."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from appliance.doctor.finding import Finding, fault, note, ok
from appliance.doctor.screen import INSTALL, UNIT
from appliance.hardware.inputs.device import LinuxPorts, Ports, kind_of, name_of
from appliance.hardware.inputs.memory import DeviceMemory
from appliance.hardware.inputs.reader import is_named
from appliance.hardware.wiring import ANY_INPUT
from appliance.panel.controls import Control

DROP_IN = Path("/etc/systemd/system/cabinet.service.d/input.conf")


def check_devices(
    named: Path | None, memory: DeviceMemory, ports: Ports | None = None
) -> Iterator[Finding]:
    if named is None:
        yield note("input", "None is set. To use USB keys, put `device = auto` under [input].")
        return
    ports = ports or LinuxPorts()
    paths = sorted(path for path, _ in ports.nodes() if is_named(named, path))
    try:
        found = [finding for path in paths if (finding := _check_device(path, memory, ports))]
    except ImportError:
        found = [fault("input", "python-evdev does not load: sudo apt install python3-evdev")]
    yield from found
    if not found and named == ANY_INPUT:
        yield note("input", "No keyboard, encoder or touch screen is plugged in.")
    elif not found:
        yield fault("input", f"No keyboard, encoder or touch screen is at {named}. Try `auto`.")
    if UNIT.exists() and not DROP_IN.exists():
        yield fault("input", f"The service was installed with no right to input. {INSTALL}")


def _check_device(path: Path, memory: DeviceMemory, ports: Ports) -> Finding | None:
    """Return the finding for one device, or None if the cabinet has no use for the device."""
    try:
        with closing(ports.open(path)) as device:
            kind = kind_of(device)
            name = name_of(device)
    except PermissionError:
        return fault("input", f"No permission to read {path}. Use sudo.")
    except (OSError, ValueError) as error:
        return fault("input", f"{path} does not answer ({error}). Plug it in again.")
    if kind is None:
        return None
    if memory.keymap(name):
        return ok("input", f"{path} ({name.model}) has had its buttons learnt.")
    what = f"{path} ({name.model}) is {kind.value}."
    if kind in (Control.NEW_JOYSTICK, Control.ENCODER):
        return note("input", f"{what} To play with it, hold one of its buttons for two seconds.")
    if kind is Control.TOUCH and not memory.calibration(name):
        return note("input", f"{what} It is not checked yet: touch it, and then the three targets.")
    return ok("input", what)
