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
    """The part of python-evdev's InputDevice that the cabinet uses."""

    name: str
    phys: str  # the socket that the device is plugged into
    info: Any  # bustype, vendor and product

    def capabilities(self) -> dict[int, list[Any]]:
        """Return the codes that the device can send, by type of event.

        An axis is a pair: its code, and a record of its value, min and max.
        """

    def active_keys(self) -> list[int]: ...

    def grab(self) -> None: ...

    def read(self) -> Iterable[Any]:
        """Return the waiting events, or raise BlockingIOError if there are none.

        Each event has a type, a code and a value.
        """

    def close(self) -> None: ...


class Ports(Protocol):
    """The sockets that devices are plugged into, real or emulated."""

    def nodes(self) -> set[tuple[Path, int]]:
        """Return each device's path, with a number that tells it from earlier devices there."""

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
    """Return the kind of control that a device is, or None if it is of no use, like a mouse."""
    abilities = device.capabilities()
    keys = set(abilities.get(codes.EV_KEY, ()))
    axes = dict(abilities.get(codes.EV_ABS, ()))
    if device.info.bustype == codes.BUS_CEC:  # each HDMI socket has one, for a television's remote
        return None
    if keys >= codes.MAIN_KEYS:
        return Control.KEYBOARD
    buttons = keys & codes.JOYSTICK_BUTTONS
    triggers = axes.keys() - codes.STICK_AXES
    is_touch = keys & {codes.BTN_TOUCH, codes.BTN_LEFT}
    button_count = len(buttons)
    if buttons and not is_touch:
        button_count += len(triggers)
    if button_count >= FEWEST_BUTTONS:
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
