"""A new card in a Pi that has a screen and a keyboard, and gains its wires later."""

import pytest

from appliance.config.settings import load
from appliance.doctor import bus, checks
from appliance.doctor.finding import Verdict, fault, ok
from appliance.hardware.inputs.codes import KEY_POWER
from appliance.hardware.wiring import ANY_INPUT, AUTO, LcdWiring
from appliance.panel.keys import Key
from appliance.panel.scene import Welcome
from appliance.virtual.i2c import I2cBus
from tests.inputs.devices import ENTER, TWO, Gadget
from tests.rig import Cabinet


class EmptyBus(I2cBus):
    def __init__(self, clock, address, hz):
        super().__init__(clock, 0x50, hz)  # where no LCD is looked for


def test_an_sd_card_looks_for_a_screen_and_input_unless_its_settings_say_not_to(new_card):
    boot = new_card().boot
    wiring = load(card=boot).checked().wiring
    assert (wiring.screen.device, wiring.input) == (AUTO, ANY_INPUT)
    (boot / "cabinet.conf").write_text("[screen]\ndevice = none\n[input]\ndevice = none\n")
    wiring = load(card=boot).checked().wiring
    assert (wiring.screen.device, wiring.input) == (None, None)


def test_an_unwired_pi_plays_with_a_screen_and_a_keyboard_and_says_what_to_type(new_card):
    cabinet = Cabinet("screen.device=auto", "input.device=auto", bus=EmptyBus, card=new_card())
    cabinet.bench.screen.plug_in((320, 240))
    cabinet.wait(1.1)
    assert isinstance(cabinet.frame.scene, Welcome) and not cabinet.frame.notes
    bare = cabinet.bench.screen.image()
    keyboard = Gadget(cabinet, "keyboard")
    assert cabinet.bench.screen.image() != bare
    keyboard.press(ENTER)
    cabinet.stack("TS 9C TH 8D")
    keyboard.press(ENTER, TWO)
    assert cabinet.bank == 510


@pytest.fixture
def cabinet(new_card):
    return Cabinet("input.device=auto", card=new_card())


def test_the_wiring_check_gives_way_to_a_keyboard_until_a_button_is_wired(cabinet):
    assert cabinet.shows("WIRING CHECK")
    Gadget(cabinet, "keyboard")
    assert cabinet.shows("PRESS DEAL")
    cabinet.press(Key.DEAL)
    assert cabinet.shows("WIRING CHECK")


def test_a_typed_key_leaves_the_wiring_check_without_passing_it(cabinet):
    keyboard = Gadget(cabinet, "keyboard")
    cabinet.press(Key.DEAL)
    keyboard.press(ENTER)
    assert cabinet.shows("PRESS DEAL")
    keyboard.unplug()
    cabinet.power_cycle()
    assert cabinet.shows("WIRING CHECK")


def test_the_wiring_check_does_not_break_into_a_round(cabinet):
    keyboard = Gadget(cabinet, "keyboard")
    keyboard.press(ENTER)
    cabinet.stack("TS 9C TH 8D")
    keyboard.press(ENTER)
    keyboard.unplug()
    assert cabinet.shows("DEALER")
    cabinet.press(Key.TWO)
    assert cabinet.bank == 510


def test_the_pis_power_button_powers_off_and_a_keyboards_does_not(cabinet):
    Gadget(cabinet, "keyboard's power key").press(KEY_POWER)
    assert cabinet.daemon.running
    Gadget(cabinet, "power button").push(KEY_POWER, 0.3)
    assert cabinet.daemon.powering_off and cabinet.shows("SHUTTING DOWN")


NO_LCD, NO_SCREEN = bus.absent(LcdWiring()), fault("screen", "There is none.")


@pytest.mark.parametrize(
    ("lcd", "screen", "faults"),
    [(NO_LCD, ok("screen", ""), 0), (ok("LCD", ""), NO_SCREEN, 0), (NO_LCD, NO_SCREEN, 2)],
)
def test_the_doctor_is_content_with_either_display(lcd, screen, faults, new_card, monkeypatch):
    monkeypatch.setattr(checks.gpio, "has_header", lambda: True)
    monkeypatch.setattr(checks.bus, "lcd", lambda *_: [lcd])
    monkeypatch.setattr(checks.screen, "screen", lambda *_: [screen])
    found = checks.displays(load(card=new_card().boot).wiring, in_use=False, on_card=True)
    assert [one.verdict for one in found].count(Verdict.FAULT) == faults
