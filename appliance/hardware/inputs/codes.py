"""Linux's numbers for events, keys and axes, from <linux/input.h> and what it includes."""

from appliance.panel.intents import ERASE, Way

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_REPORT, SYN_DROPPED = 0, 3
UP, DOWN = 0, 1  # a key's value; 2 is the keyboard's own repeat
ABS_X, ABS_Y, ABS_HAT0X, ABS_HAT0Y = 0, 1, 0x10, 0x11
KEY_NUMLOCK, KEY_POWER = 69, 116
BTN_LEFT, BTN_TOOL_FINGER, BTN_TOUCH = 0x110, 0x145, 0x14A
BUS_HOST, BUS_CEC = 0x19, 0x1E

TYPING_KEYS = frozenset(range(1, 113))
# A keyboard's media keys are a device of their own, which also claims these.
CLAIMED_BY_MEDIA_KEYS = frozenset({1, 28, 74, 78, 103, 105, 106, 108, 110, 111})
JOYSTICK_BUTTONS = frozenset([*range(0x100, 0x110), *range(0x120, 0x140), *range(0x2C0, 0x2E8)])

# A code is a place on the keyboard, so letters are as on QWERTY. Each row is under its first code.
_MAIN_ROWS = {2: "1234567890", 16: "qwertyuiop", 28: "\n", 30: "asdfghjkl", 44: "zxcvbnm", 57: " "}
_OTHER_ROWS = {
    14: ERASE,
    39: "m",  # where AZERTY has it
    71: "789",
    75: "456",
    79: "1230",
    96: "\n",
}
CHARACTERS = {
    first + offset: character
    for first, row in (_MAIN_ROWS | _OTHER_ROWS).items()
    for offset, character in enumerate(row)
}
MAIN_KEYS = frozenset(
    first + offset for first, row in _MAIN_ROWS.items() for offset in range(len(row))
)


def axis_button(axis: int, is_high: bool) -> int:
    """Return a button code for one end of an axis, higher than all of Linux's own codes."""
    return 0x1000 + 2 * axis + (1 if is_high else 0)


STICK_AXES = (ABS_X, ABS_Y, ABS_HAT0X, ABS_HAT0Y)
# For each way: the arrow key, the d-pad's button, the stick, and the hat.
_STEERING = {
    Way.UP: (103, 0x220, axis_button(ABS_Y, False), axis_button(ABS_HAT0Y, False)),
    Way.DOWN: (108, 0x221, axis_button(ABS_Y, True), axis_button(ABS_HAT0Y, True)),
    Way.LEFT: (105, 0x222, axis_button(ABS_X, False), axis_button(ABS_HAT0X, False)),
    Way.RIGHT: (106, 0x223, axis_button(ABS_X, True), axis_button(ABS_HAT0X, True)),
}
ARROWS = {code: way for way, codes in _STEERING.items() for code in codes}
KEY_ESC = 1
