"""A touch panel is checked once, and then a finger works whatever is drawn."""

import pytest

from appliance.doctor import inputs
from appliance.hardware.inputs.codes import BTN_TOUCH, EV_KEY
from appliance.hardware.inputs.memory import DeviceMemory
from appliance.hardware.wiring import ANY_INPUT
from appliance.panel.calibration import TARGETS
from appliance.panel.keys import Key
from appliance.picture import compose
from appliance.picture.layout import Layout
from tests.inputs.devices import Gadget
from tests.rig import Cabinet

SIZE = (400, 240)
LAYOUT = Layout(*SIZE)
# How each panel turns a place on the picture into the readings of its axes.
PANELS = {
    "plain": lambda x, y: {0: x, 1: y},
    "mirrored": lambda x, y: {0: 1 - x, 1: y},
    "swapped and upside down": lambda x, y: {0: 1 - y, 1: x},
    "overhanging": lambda x, y: {0: 0.3 + 0.4 * x, 1: 0.1 + 0.6 * y},
    "on axes 2 and 3": lambda x, y: {2: x, 3: y},
}


class Finger:
    def __init__(self, *overrides, panel="plain"):
        self.cabinet = Cabinet("input.device=auto", "screen.device=auto", *overrides)
        self.cabinet.bench.screen.plug_in(SIZE)
        self.glass, self._panel = Gadget(self.cabinet, "glass"), PANELS[panel]

    def touch_at(self, across, down, seconds=0.05):
        self.glass.touch(self._panel(across, down), seconds)

    def check(self, targets=TARGETS):
        for spot in ((0.5, 0.5), *targets):
            self.touch_at(*spot)
            self.cabinet.wait(0.4)
        self.cabinet.wait(1.2)
        return self

    def place_of(self, wanted):
        pieces = compose.pieces(LAYOUT, self.cabinet.frame)
        piece = next(
            one
            for one in pieces
            if wanted in (one.image.info.get("words"), one.card and one.card.face)
        )
        return piece.x / SIZE[0], piece.y / SIZE[1]

    def touch(self, *words):
        for wanted in words:
            self.touch_at(*self.place_of(wanted))
            self.cabinet.wait(0.4)


@pytest.fixture
def finger():
    return Finger().check()


@pytest.mark.parametrize("panel", PANELS)
def test_any_panel_works_once_it_is_checked_and_after_a_power_cut(panel):
    finger = Finger(panel=panel)
    finger.cabinet.deal("2S 3H", "9C 7D", then="4D")
    finger.touch("HIT")
    assert finger.cabinet.shows("TOUCH CHECK") and finger.cabinet.saved.round.moves == ()
    for spot in TARGETS:
        finger.touch_at(*spot)
    finger.cabinet.power_cycle()
    finger.cabinet.bench.screen.plug_in(SIZE)
    finger.cabinet.wait(1.1)
    finger.touch("HIT", "STAND")
    assert finger.cabinet.saved.round.moves == ("hit", "stand")


@pytest.mark.parametrize("spots", [[(0.9, 0.8)] * 3, [(0.1, 0.1), (0.5, 0.5), (0.9, 0.9)]], ids=str)
def test_touches_that_miss_the_targets_start_the_check_again(spots):
    cabinet = Finger().check(spots).cabinet
    assert cabinet.shows("1 of 3") and cabinet.shows("ONE MISSED")
    cabinet.wait(31)
    assert cabinet.shows("PRESS DEAL") and "touch" not in cabinet.notes


def test_the_doctor_says_whether_a_panel_is_checked():
    def finding():
        return next(
            inputs.check_devices(ANY_INPUT, DeviceMemory(finger.cabinet.notes), finger.cabinet.usb)
        )

    finger = Finger()
    assert "not checked yet" in finding().text
    finger.check()
    assert finding().verdict == "ok"


def test_turning_the_picture_asks_for_a_new_check(finger):
    finger.cabinet.configure("input.device=auto", "screen.device=auto", "screen.rotate=180")
    finger.cabinet.power_cycle()
    finger.cabinet.wait(1.1)
    finger.touch_at(0.5, 0.5)
    assert finger.cabinet.shows("TOUCH CHECK")


@pytest.mark.parametrize("note", [b"[]", b'{"a": 1}', b'{"a": [[0, 1, 1], [1, 0, 1]]}'])
def test_a_damaged_calibration_note_is_forgotten(note):
    assert DeviceMemory({"touch": note})._calibrations == {}


def test_touch_alone_can_enter_a_name_choose_a_game_and_hold_a_card(finger):
    cabinet = finger.cabinet
    finger.touch("MENU", "PLAYERS", "NEW PLAYER", "Z", "O", "X", "ERASE", "E", "HINT", "OK")
    finger.touch("MENU", "GAMES", "POKER", "Press DEAL")
    cabinet.stack("KD QD TD 8H JD")
    finger.touch("DEAL", "Q♦")
    assert (cabinet.saved.player.name, cabinet.saved.round.held[:2]) == ("ZOÉ", (False, True))


def test_touching_more_shows_the_rest_of_a_long_menu():
    finger = Finger("sound.pin=4").check()
    finger.touch("MENU", "MORE ▼", "OPTIONS", "MORE ▼", "MORE ▼", "MORE ▼")
    assert finger.cabinet.frame.scene.title == "Options"


def test_the_chips_add_to_the_bet(finger):
    finger.touch("DEAL")
    pieces = compose.pieces(LAYOUT, finger.cabinet.frame)
    chips = next(piece for piece in pieces if piece.target is Key.FOUR)
    assert "words" not in chips.image.info
    finger.touch_at(chips.x / SIZE[0], chips.y / SIZE[1])
    assert finger.cabinet.daemon.state.view.bet == 20


def test_a_finger_holds_a_key_down(finger):
    finger.cabinet.menu("POWER OFF")
    finger.touch_at(*finger.place_of("YES"), seconds=2.2)
    assert finger.cabinet.daemon.powering_off


def test_a_touch_that_flickers_types_one_letter(finger):
    finger.cabinet.menu("PLAYERS", "NEW PLAYER")
    finger.touch_at(*finger.place_of("A"))
    for value in (1, 0, 1, 0):
        finger.glass.send((EV_KEY, BTN_TOUCH, value))
        finger.cabinet.wait(0.015)
    assert finger.cabinet.frame.scene.letters.strip() == "AA"


@pytest.mark.parametrize("word", ["HIT", "SUR", "MENU"])
def test_a_double_tap_on_the_sleeping_picture_only_wakes_it(word):
    finger = Finger("cabinet.delay_scale=1", "cabinet.sleep_after=5").check()
    cabinet = finger.cabinet
    cabinet.deal("TS TH", "9C 7D")
    cabinet.settle()
    place = finger.place_of(word)
    cabinet.wait(6)
    assert not cabinet.frame.backlight
    for _ in range(2):
        finger.touch_at(*place)
        cabinet.wait(0.1)
    assert cabinet.frame.backlight and cabinet.shows("HIT STD") and not cabinet.saved.round.moves
