"""A builder at a new cabinet, whose wires may go anywhere."""

import re

import pytest

from appliance.machine.menus.wiring_check import PATIENCE, READING
from appliance.panel.keys import Key
from tests.rig import Cabinet


@pytest.fixture
def cabinet(new_card):
    return Cabinet("cabinet.delay_scale=1", card=new_card())


def walk(cabinet, keys=None, lamps=None):
    """Do as the LCD says. `keys` is what each button reaches; `lamps`, where each pin's lamp is."""
    cabinet.press(Key.THREE, Key.THREE)
    while re.match(r"(KEY|LAMP) \d OF", cabinet.screen[0]):
        if cabinet.shows("LIT KEY"):
            (pin,) = cabinet.bench.lit
            button = (lamps or {}).get(pin, pin)
        else:
            assert not cabinet.bench.lit
            button = Key(cabinet.screen[1].split()[1].lower())
        reached = (keys or {}).get(button, [button]) if button else []
        cabinet.wait(0.5)
        for key in reached:
            cabinet.touch(key)
        cabinet.wait(0.2 if reached else PATIENCE - 0.4)


def faults(cabinet):
    told = []
    while not cabinet.shows("TRY AGAIN"):
        told.append(" ".join(" ".join(cabinet.screen[:3]).split()))
        cabinet.wait(READING + 0.01)
    assert cabinet.shows(f"{len(told)} TO MEND")
    return told


def test_a_sound_cabinet_passes_the_wiring_check_and_is_not_asked_again(cabinet):
    assert cabinet.shows("WIRING CHECK")
    walk(cabinet)
    assert cabinet.shows("EVERY WIRE IS RIGHT")
    cabinet.press("DEAL")
    assert cabinet.shows("BANK 500")
    cabinet.power_cycle()
    assert cabinet.shows("BANK 500")


def test_a_cabinet_that_is_not_on_an_sd_card_starts_at_the_welcome():
    assert Cabinet().shows("BANK 500")


@pytest.mark.parametrize("taps", [0, 1, 2])
@pytest.mark.parametrize("key", [Key.ONE, Key.DEAL])
def test_holding_any_key_skips_the_wiring_check_for_good_and_bets_nothing(cabinet, key, taps):
    cabinet.press(*[Key.TWO] * taps)
    cabinet.touch(key, 2.5)
    cabinet.wait(2.3)
    assert cabinet.shows("LET GO TO SKIP")
    cabinet.wait(1)
    assert cabinet.shows("PRESS DEAL") and cabinet.shows("BANK 500")
    cabinet.power_cycle()
    assert cabinet.shows("BANK 500")


def test_the_wiring_check_comes_back_after_the_plug_is_pulled_to_mend_a_wire(cabinet):
    walk(cabinet, keys={Key.HINT: []})
    assert faults(cabinet) == ["KEY HINT IS SILENT CHECK ITS GROUND AND ITS WIRE TO PIN 22"]
    cabinet.power_cycle()
    assert cabinet.shows("WIRING CHECK")


def test_swapped_keys_are_each_told_where_to_go(cabinet):
    walk(cabinet, keys={Key.ONE: [Key.TWO], Key.TWO: [Key.ONE]})
    assert faults(cabinet) == [
        "KEY 1'S WIRE IS ON PIN 13 MOVE IT TO PIN 11",
        "KEY 2'S WIRE IS ON PIN 11 MOVE IT TO PIN 13",
    ]


def test_a_tap_turns_to_the_next_fault_and_after_the_last_the_check_starts_again(cabinet):
    walk(cabinet, keys={Key.ONE: [Key.TWO], Key.TWO: [Key.ONE]})
    cabinet.wait(1)
    for row in ("1/2: UNPLUG TO MEND", "2/2: UNPLUG TO MEND", "OR TAP TO TRY AGAIN"):
        assert cabinet.shows(row)
        cabinet.tap(Key.DEAL, 2, 0.25)
        cabinet.wait(1)
    assert cabinet.shows("KEY 1 OF 8")


def test_wires_that_touch_are_named(cabinet):
    both = [Key.ONE, Key.TWO]
    walk(cabinet, keys={Key.ONE: both, Key.TWO: both})
    assert faults(cabinet)[0] == "KEY 1'S WIRE ON PIN 11 TOUCHES THE ONE ON PIN 13"


@pytest.mark.parametrize("since_power_on", [True, False])
def test_a_key_that_stays_down_is_named_and_skips_nothing(cabinet, since_power_on):
    if since_power_on:
        cabinet.cut_power()
        cabinet.power_on(holding=Key.ONE)
    else:
        cabinet.bench.switch(Key.ONE, True)
    cabinet.wait(30)
    assert cabinet.shows("WIRING CHECK")
    walk(cabinet, keys={Key.ONE: []})
    assert cabinet.shows("KEY 1 STAYS DOWN") and cabinet.shows("USE TAB NO, NOT NC,")


def test_swapped_and_dark_lamps_are_named(cabinet):
    walk(cabinet, lamps={Key.ONE: Key.TWO, Key.TWO: Key.ONE, Key.DEAL: None})
    pins = cabinet.settings.house.lamp_pins
    assert faults(cabinet) == [
        f"LAMP 2'S WIRE IS ON {pins[Key.ONE]} MOVE IT TO {pins[Key.TWO]}",
        f"LAMP 1'S WIRE IS ON {pins[Key.TWO]} MOVE IT TO {pins[Key.ONE]}",
        f"LAMP DEAL IS DARK CHECK + AND -, AND ITS WIRE TO {pins[Key.DEAL]}",
    ]


def test_a_slip_and_a_double_tap_are_not_wrong_wires(cabinet):
    cabinet.press(Key.DEAL, Key.DEAL, Key.FOUR)
    assert cabinet.shows("PRESS 1") and cabinet.shows("AGAIN")
    for key in [*Key, *Key]:
        cabinet.tap(key, 2, 0.25)
    assert cabinet.shows("EVERY WIRE IS RIGHT")


def test_the_wiring_check_leaves_out_parts_that_are_not_fitted(new_card):
    no_lamps = [f"lamps.{key}=none" for key in Key]
    cabinet = Cabinet("buttons.hint=none", *no_lamps, card=new_card())
    walk(cabinet)
    assert cabinet.shows("EVERY WIRE IS RIGHT")


def test_with_no_key_working_the_wiring_check_points_to_the_ground_wire(cabinet):
    assert any("CHECK THEIR GROUND" in screen[2] for screen in cabinet.watch(PATIENCE + 6))


def test_the_service_menu_runs_the_wiring_check_again_and_leaves_the_hand_alone():
    cabinet = Cabinet()
    cabinet.deal(player="TS 6H", dealer="9C 7D")
    before = cabinet.saved
    cabinet.menu("SERVICE", "WIRING CHECK")
    walk(cabinet)
    cabinet.press("DEAL")
    assert cabinet.shows(">WIRING CHECK") and cabinet.saved == before
