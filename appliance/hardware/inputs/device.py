"""Linux's input devices: finding them, opening them, and telling what each is."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from appliance.hardware import console
from appliance.hardware.inputs import codes
from appliance.panel.calibration import AXIS_PAIRS
from appliance.panel.controls import Control, DeviceName

DEVICES = Path("/dev/input")

FEWEST_BUTTONS = 8


class InputDevice(Protocol):
    """As much of python-evdev's InputDevice as the cabinet uses."""

    name: str
    phys: str  # the socket that it is in
    info: Any  # bustype, vendor and product

    def capabilities(self) -> dict[int, list[Any]]:
        """By type of event, its codes. An axis is a pair: its code, and its value, min and max."""

    def active_keys(self) -> list[int]: ...

    def grab(self) -> None: ...

    def read(self) -> Iterable[Any]:
        """Events, each with a type, a code and a value. Raises BlockingIOError for none."""

    def close(self) -> None: ...


class Ports(Protocol):
    """Where devices are plugged in, real or emulated."""

    def nodes(self) -> set[tuple[Path, int]]:
        """Each device's path, and a number that tells it from the last one at that path."""

    def open(self, path: Path) -> InputDevice: ...


class LinuxPorts:
    def nodes(self) -> set[tuple[Path, int]]:
        found: set[tuple[Path, int]] = set()
        if console.is_behind_another():  # whoever is logging in there needs the keyboard
            return found
        for path in DEVICES.glob("event*"):
            with suppress(OSError):
                found.add((path, path.stat().st_ino))
        return found

    def open(self, path: Path) -> InputDevice:
        import evdev  # slow to load, since it brings asyncio, and may be missing

        device: InputDevice = evdev.InputDevice(str(path))
        return device


def kind_of(device: InputDevice) -> Control | None:
    """None for what the cabinet has no use for, such as a mouse."""
    abilities = device.capabilities()
    keys, axes = set(abilities.get(codes.EV_KEY, ())), dict(abilities.get(codes.EV_ABS, ()))
    if device.info.bustype == codes.BUS_CEC:  # each HDMI socket has one, for a television's remote
        return None
    if keys >= codes.MAIN_KEYS:
        return Control.KEYBOARD
    buttons, triggers = keys & codes.JOYSTICK_BUTTONS, axes.keys() - codes.STICK_AXES
    is_touch = keys & {codes.BTN_TOUCH, codes.BTN_LEFT}
    if len(buttons) + (0 if is_touch or not buttons else len(triggers)) >= FEWEST_BUTTONS:
        return Control.NEW_JOYSTICK
    typing_keys = keys & codes.TYPING_KEYS
    if len(typing_keys) >= FEWEST_BUTTONS and not typing_keys <= codes.CLAIMED_BY_MEDIA_KEYS:
        return Control.ENCODER
    if is_touch and any(set(pair) <= axes.keys() for pair in AXIS_PAIRS):
        return None if codes.BTN_TOOL_FINGER in keys else Control.TOUCH  # a touchpad has no picture
    # A keyboard's power key is left alone, since it may be hit by mistake.
    if codes.KEY_POWER in keys and device.info.bustype == codes.BUS_HOST:
        return Control.POWER_BUTTON
    return None


def name_of(device: InputDevice) -> DeviceName:
    model = f"{device.info.vendor:04x}:{device.info.product:04x} {device.name.strip()}"
    return DeviceName(model, device.phys)
