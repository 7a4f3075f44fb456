"""A keyboard presses the same keys as the buttons, under the same rules."""

import errno

import pytest

from appliance.doctor import inputs
from appliance.hardware.inputs.codes import EV_KEY
from appliance.hardware.inputs.memory import DeviceMemory
from appliance.hardware.wiring import ANY_INPUT
from appliance.panel.keys import Key
from tests.inputs.devices import ENTER, FIVE, ONE, SPACE, TWO, Gadget, M, Q, cards_held, says
from tests.rig import Cabinet


def test_a_round_is_played_on_a_keyboard_that_the_console_does_not_hear(cabinet, keyboard):
    assert keyboard.is_grabbed
    keyboard.press(SPACE)
    cabinet.stack("TS 9C 6H 8D 4S")
    keyboard.press(ENTER, ONE, TWO)
    assert cabinet.bank == 510
    cabinet.cut_power()
    assert not keyboard.is_grabbed


def test_nothing_is_opened_unless_the_settings_ask():
    assert not Gadget(Cabinet(), "keyboard").is_grabbed


def test_a_path_takes_that_device_alone():
    cabinet = Cabinet("input.device=/dev/input/event1")
    assert [Gadget(cabinet, "keyboard").is_grabbed for _ in range(3)] == [False, True, False]


@pytest.mark.parametrize("kind", ["mouse", "television", "media keys", "power button"])
def test_other_devices_are_left_alone(cabinet, kind):
    assert not Gadget(cabinet, kind).is_grabbed


def test_a_device_is_tried_until_udev_allows_it(cabinet, keyboard, caplog):
    keyboard.unplug()
    keyboard.refusal = errno.EACCES
    keyboard.plug_in()
    cabinet.wait(2)
    keyboard.refusal = None
    cabinet.wait(1)
    keyboard.press(M)
    assert cabinet.shows("PLAYERS")
    assert caplog.text.count("Permission denied") == 1


def test_a_quick_tap_that_bounces_and_a_key_that_repeats_each_hit_once(cabinet, keyboard):
    cabinet.deal(player="2S 2H", dealer="9C 7D", then="2C 2D 3C")
    keyboard.send(*[(EV_KEY, ONE, value) for value in (1, 0, 1, 0)])
    cabinet.wait(0.2)
    assert cards_held(cabinet) == 3
    for value in (1, 2, 2, 2, 0):
        keyboard.push(ONE, 0.1, value)
    assert cards_held(cabinet) == 4


def test_a_double_tap_on_a_keyboard_hits_once():
    cabinet = Cabinet("input.device=auto", "cabinet.delay_scale=0.1")
    keyboard = Gadget(cabinet, "keyboard")
    cabinet.deal(player="2S 2H", dealer="9C 7D", then="2C 2D 3C")
    cabinet.settle()
    keyboard.press(ONE, ONE)
    assert cards_held(cabinet) == 3


def test_unplugging_ends_a_hold_and_plugging_in_again_allows_another(cabinet, keyboard):
    cabinet.menu("POWER OFF")
    keyboard.push(FIVE, 1)
    keyboard.unplug()
    keyboard.plug_in()
    cabinet.wait(1)
    assert cabinet.daemon.running
    keyboard.push(FIVE, 2.2)
    assert cabinet.daemon.powering_off


def test_a_release_that_linux_had_no_room_for_still_ends_a_hold(cabinet, keyboard):
    cabinet.menu("POWER OFF")
    keyboard.push(FIVE, 1)
    keyboard.send((EV_KEY, FIVE, 0), *[(EV_KEY, Q, 0)] * 70)
    cabinet.wait(1.5)
    assert cabinet.daemon.running


def test_a_stuck_key_is_named_and_a_second_keyboard_plays_on(cabinet, keyboard):
    other = Gadget(cabinet, "keyboard")
    cabinet.deal(player="2S 2H", dealer="9C 7D", then="2C 2D")
    keyboard.push(ONE, 15.2)
    assert cabinet.daemon.frame.notes == ("Key 1 is stuck",)
    other.press(ONE)
    assert cards_held(cabinet) == 4
    keyboard.unplug()
    cabinet.wait(2.1)
    assert not cabinet.daemon.frame.notes


def test_any_letter_wakes_the_cabinet():
    cabinet = Cabinet("input.device=auto", "cabinet.attract_after=1")
    keyboard = Gadget(cabinet, "keyboard")
    assert cabinet.shows("ANY KEY")
    keyboard.press(Q)
    assert cabinet.shows("PRESS DEAL")


def test_the_key_marked_m_on_azerty_opens_the_menu(cabinet, keyboard):
    keyboard.press(39)
    assert cabinet.shows(">PLAYERS")


def test_with_no_lamps_the_lcd_shows_which_keys_are_live():
    cabinet = Cabinet(*(f"lamps.{key}=none" for key in Key), "cabinet.delay_scale=0.1")
    cabinet.deal(player="2S 3H", dealer="9C 7D", then="2C")
    cabinet.settle()
    assert says(cabinet, "KEYS: HINT MENU", within=12)
    cabinet.touch(Key.ONE)
    assert says(cabinet, "hit STD", within=0.5)
    assert cabinet.shows("HIT STD")


def test_a_dark_legend_with_no_letters_turns_to_dots():
    cabinet = Cabinet("lamps.1=none", "cabinet.games=poker")
    cabinet.start()
    dark = cabinet.frame._replace(lamps=cabinet.frame.lamps - {Key.FOUR})
    assert "+" in cabinet.screen[-1]
    assert dark.rows[-1] == cabinet.screen[-1].replace("+", ".")


def test_the_lcd_lists_the_live_keys_only_while_a_keyboard_is_plugged_in(cabinet, keyboard):
    assert says(cabinet, "KEYS: MENU DEAL")
    keyboard.unplug()
    assert not says(cabinet, "KEYS:")


def test_the_doctor_names_each_device_and_takes_none():
    cabinet = Cabinet()
    gadgets = [Gadget(cabinet, kind) for kind in ("keyboard", "mouse", "joystick", "glass")]
    gadgets[-1].refusal = errno.EACCES
    keys, stick, glass = inputs.check_devices(ANY_INPUT, DeviceMemory({}), cabinet.usb)
    assert keys.verdict == "ok" and "is a keyboard" in keys.text
    assert "hold one of its buttons" in stick.text
    assert glass.verdict == "FAULT" and "No permission" in glass.text
    assert not any(gadget.is_grabbed for gadget in gadgets)
