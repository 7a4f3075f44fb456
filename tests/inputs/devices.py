"""Things to plug in, and a hand to work them."""

from appliance.hardware.inputs.codes import (
    ABS_X,
    ABS_Y,
    BTN_LEFT,
    BTN_TOUCH,
    BUS_CEC,
    BUS_HOST,
    CHARACTERS,
    EV_ABS,
    EV_KEY,
    KEY_POWER,
)
from tests.inputs.emulated import LONGEST_AXIS, EmulatedDevice

# From <linux/input-event-codes.h>.
ONE, TWO, FIVE, Q, ENTER, H, M, SPACE = 2, 3, 6, 16, 28, 35, 50, 57
ESCAPE, BACKSPACE, SHIFT, NUMLOCK, UP, LEFT, RIGHT, DOWN = 1, 14, 42, 69, 103, 105, 106, 108
BUTTONS = range(0x120, 0x12C)
KINDS = {
    "keyboard": (range(1, 128),),
    "joystick": (BUTTONS, (ABS_X, ABS_Y)),
    "gamepad": (range(0x130, 0x13B), (0, 1, 2, 3, 4, 5, 0x10, 0x11)),
    "number pad": ([14, 55, *range(69, 84), 96, 98],),
    "media keys": ([1, 28, 74, 78, 103, 105, 106, 108, 110, 111, 113, 114, 115],),
    "glass": ([BTN_TOUCH], (0, 1, 2, 3)),
    "mouse": ([BTN_LEFT],),
    "power button": ([KEY_POWER], (), BUS_HOST),
    "keyboard's power key": ([KEY_POWER],),
    "television": (range(1, 128), (), BUS_CEC),
}


class Gadget(EmulatedDevice):
    """Starts plugged in, and found."""

    def __init__(self, cabinet, kind):
        super().__init__(kind, *KINDS[kind])
        self._cabinet = cabinet
        self.plug_in()

    def plug_in(self):
        self._cabinet.usb.plug_in(self)
        self._cabinet.wait(1.1)

    def unplug(self):
        self._cabinet.usb.unplug(self)
        self._cabinet.wait(0.1)

    def push(self, code, seconds, value=1):
        self.send((EV_KEY, code, value))
        self._cabinet.wait(seconds)

    def hold(self, code, seconds):
        self.push(code, seconds)
        self.push(code, 0.1, value=0)

    def press(self, *codes):
        for code in codes:
            self.hold(code, 0.06)

    def type(self, text):
        codes = {character: code for code, character in reversed(CHARACTERS.items())}
        self.press(*(codes[character] for character in text))

    def tilt(self, axis, share):
        self.send((EV_ABS, axis, round(share * LONGEST_AXIS)))
        self._cabinet.wait(0.1)

    def touch(self, shares, seconds):
        """Takes what each axis reads, as a share of its range."""
        axes = [(EV_ABS, axis, round(share * LONGEST_AXIS)) for axis, share in shares.items()]
        self.send((EV_KEY, BTN_TOUCH, 1), *axes)
        self._cabinet.wait(seconds)
        self.push(BTN_TOUCH, 0.1, value=0)


def says(cabinet, text, within=6.5):
    """Whether the LCD shows this in any of its turns."""
    return any(text in row for screen in cabinet.watch(within) for row in screen)


def cards_held(cabinet):
    return len(cabinet.daemon.frame.scene.hands[0].cards)
