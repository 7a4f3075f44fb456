"""Teaching the cabinet an encoder whose buttons are in any order."""

import pytest

from appliance.hardware.inputs.codes import EV_KEY
from appliance.machine.button_setup import PATIENCE
from tests.inputs.devices import BUTTONS, FIVE, NUMLOCK, Gadget, M, Q, cards_held, says

WIRED = [BUTTONS[socket] for socket in (7, 0, 11, 2, 5, 9, 1, 4)]
HIT, MENU, DEAL, SPARE = WIRED[0], WIRED[6], WIRED[7], BUTTONS[3]


def teach(cabinet, device, codes):
    assert cabinet.shows("PRESS THE KEY FOR") and cabinet.shows("HIT")
    device.press(*codes)
    assert cabinet.shows("BUTTONS LEARNT")
    cabinet.wait(2)


@pytest.fixture
def encoder(cabinet, joystick):
    joystick.hold(SPARE, 2.1)
    teach(cabinet, joystick, WIRED)
    return joystick


def test_a_new_joystick_is_told_what_to_do(cabinet, joystick):
    assert says(cabinet, "HOLD ONE", within=2.1)
    joystick.push(SPARE, 2.2)
    assert cabinet.shows("LET GO")


def test_a_learnt_encoder_is_remembered_through_a_power_cut(cabinet, encoder):
    cabinet.power_cycle()
    cabinet.wait(0.1)
    encoder.press(DEAL)
    cabinet.stack("TS 9C 6H 8D 4S")
    encoder.press(DEAL, HIT)
    assert cards_held(cabinet) == 3


def test_an_encoder_is_learnt_again_from_the_menu_and_its_old_keys_do_not_act(cabinet, encoder):
    cabinet.menu("SERVICE", "LEARN BUTTONS")
    teach(cabinet, encoder, WIRED[::-1])
    assert cabinet.shows(">LEARN BUTTONS")
    cabinet.leave()
    encoder.press(WIRED[1])
    assert cabinet.shows("PLAYERS")


def test_an_encoder_that_types_other_letters_is_learnt_too(cabinet, keyboard):
    keyboard.hold(Q, 2.1)
    teach(cabinet, keyboard, range(Q, Q + 8))
    keyboard.press(Q + 6)
    assert cabinet.shows("PLAYERS")


def test_one_button_cannot_be_two_keys_and_another_device_is_not_heard(cabinet, joystick, keyboard):
    joystick.hold(SPARE, 2.1)
    joystick.press(HIT, HIT)
    keyboard.press(Q)
    assert cabinet.shows("BUTTON 2 OF 8")
    keyboard.press(M)
    assert cabinet.shows("PRESS DEAL")


def test_left_half_done_it_ends_and_changes_nothing(cabinet, encoder):
    encoder.hold(SPARE, 2.1)
    encoder.press(MENU, DEAL)
    cabinet.wait(PATIENCE)
    assert cabinet.shows("NOTHING CHANGED")
    cabinet.wait(2)
    encoder.press(MENU)
    assert cabinet.shows("PLAYERS")


@pytest.mark.parametrize("seconds", [0.1, 11])
def test_neither_a_knock_nor_a_stuck_button_starts_learning(cabinet, joystick, seconds):
    joystick.hold(SPARE, seconds)
    assert cabinet.shows("PRESS DEAL")


def test_learning_starts_in_mid_round_only_after_a_restart(cabinet, joystick):
    cabinet.deal(player="TS 6H", dealer="9C 7D", then="2C")
    joystick.hold(SPARE, 2.1)
    assert cabinet.shows("DEALER")
    cabinet.power_cycle()
    cabinet.wait(0.1)
    joystick.hold(SPARE, 2.1)
    teach(cabinet, joystick, WIRED)
    joystick.press(HIT)
    assert cards_held(cabinet) == 3


@pytest.mark.parametrize("damage", [b"\xff", b"[]", b'{"a": {"1": "9"}}', b'{"a": 1}'])
def test_a_damaged_keymap_note_only_means_learning_the_buttons_again(cabinet, damage):
    cabinet.notes["buttons"] = damage
    cabinet.power_cycle()
    Gadget(cabinet, "joystick").hold(SPARE, 2.1)
    assert cabinet.shows("BUTTON 1 OF 8")


def test_a_learnt_board_that_types_keys_sends_nothing_from_its_spare_buttons(cabinet, keyboard):
    keyboard.hold(Q, 2.1)
    teach(cabinet, keyboard, range(Q, Q + 8))
    cabinet.deal(player="TS TH", dealer="9C 7D")
    keyboard.press(FIVE, M)
    assert cabinet.saved.round.moves == () and cabinet.shows("DEALER")


def test_a_learnt_boards_spare_button_brings_no_advice_to_learn_it(cabinet, encoder):
    encoder.press(SPARE)
    assert not says(cabinet, "HOLD")


@pytest.mark.parametrize("is_learnt", [False, True])
def test_numlock_sent_around_each_digit_of_a_number_pad_is_ignored(cabinet, is_learnt):
    def wrapped(*codes):
        return [one for code in codes for one in (NUMLOCK, code, NUMLOCK)]

    pad = Gadget(cabinet, "number pad")
    if is_learnt:
        cabinet.menu("SERVICE", "LEARN BUTTONS")
        teach(cabinet, pad, wrapped(79, 80, 81, 75, 76, 77, 71, 96))
        cabinet.leave()
    cabinet.deal(player="TS 2H", dealer="9C 8D")
    pad.press(*wrapped(80))
    assert cabinet.saved.round.moves == ("stand",)
    assert not says(cabinet, "HOLD ONE")


def test_a_bounce_as_the_first_hold_ends_is_not_taken_for_button_1(cabinet, joystick):
    joystick.push(SPARE, 2.1)
    joystick.send((EV_KEY, SPARE, 0))
    cabinet.wait(0.001)
    joystick.send((EV_KEY, SPARE, 1), (EV_KEY, SPARE, 0))
    cabinet.wait(0.1)
    assert cabinet.shows("BUTTON 1 OF 8")


def test_a_gamepads_triggers_are_learnt_as_buttons(cabinet):
    def pull(trigger):
        for share in (0.3, 1, 0.5, 0.7, 0):
            pad.tilt(trigger, share)

    pad = Gadget(cabinet, "gamepad")
    pad.hold(0x130, 2.1)
    pull(2)
    pull(5)
    pad.press(*range(0x130, 0x136))
    assert cabinet.shows("BUTTONS LEARNT")
    cabinet.wait(2)
    cabinet.deal(player="2S 3H", dealer="9C 8D", then="4D")
    pull(2)
    pull(5)
    assert cabinet.saved.round.moves == ("hit", "stand")


def test_two_encoders_of_one_model_keep_their_own_wiring(cabinet, encoder):
    twin = Gadget(cabinet, "joystick")
    cabinet.menu("SERVICE", "LEARN BUTTONS")
    teach(cabinet, twin, WIRED[::-1])
    cabinet.power_cycle()
    cabinet.deal(player="2S 3H", dealer="9C 8D", then="4D 2D")
    encoder.press(HIT)
    twin.press(WIRED[-1])
    assert cabinet.saved.round.moves == ("hit", "hit")


def test_an_encoder_is_known_in_another_socket(cabinet, encoder):
    encoder.unplug()
    Gadget(cabinet, "mouse")
    encoder.plug_in()
    encoder.press(MENU)
    assert cabinet.shows(">PLAYERS")
