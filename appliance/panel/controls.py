"""The devices that can be plugged in beside the wired buttons, and the events they cause."""

from enum import Enum
from typing import NamedTuple, TypeAlias

from appliance.panel.calibration import Calibration, Reading
from appliance.panel.intents import Intent
from appliance.panel.keys import SwitchEvent


class Control(Enum):
    KEYBOARD = "a keyboard"
    NEW_JOYSTICK = "a joystick"  # until its buttons are learnt
    ENCODER = "a set of buttons"
    TOUCH = "a touch screen"
    POWER_BUTTON = "a power button"


class PluggedControls(NamedTuple):
    """The kinds of device that are plugged in now."""

    controls: frozenset[Control]


class DeviceName(NamedTuple):
    model: str  # the same in any socket, and at every start
    socket: str  # which tells two of one model apart


class Button(NamedTuple):
    """A device's own button moved. If the button is known, the event that it stands for follows."""

    device: DeviceName
    code: int
    is_down: bool
    is_known: bool
    is_on_a_learnt_device: bool


class Contact(NamedTuple):
    """A finger landed on a touch panel. If the panel is checked, a `Press` or `Pick` follows."""

    device: DeviceName
    reading: Reading
    is_checked: bool


class PowerButton:
    """The Pi's own power button was pressed."""


class LearntButtons(NamedTuple):
    """The codes of a device's buttons, in the order of the cabinet's keys."""

    device: DeviceName
    codes: tuple[int, ...]


class CalibratedPanel(NamedTuple):
    """How a touch panel lies over the picture."""

    device: DeviceName
    calibration: Calibration


Lesson: TypeAlias = LearntButtons | CalibratedPanel
InputEvent: TypeAlias = SwitchEvent | Intent | PluggedControls | Button | Contact | PowerButton
