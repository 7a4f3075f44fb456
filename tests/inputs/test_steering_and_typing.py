"""Arrows, Escape, a stick and typed letters."""

import pytest

from appliance.hardware.inputs.codes import ABS_HAT0Y, ABS_X, ABS_Y, EV_KEY
from appliance.panel.intents import Way
from appliance.panel.keyboard import Keystrokes, way_of
from tests.inputs.devices import (
    BACKSPACE,
    DOWN,
    ENTER,
    ESCAPE,
    FIVE,
    LEFT,
    RIGHT,
    SHIFT,
    TWO,
    UP,
    Gadget,
    M,
    says,
)
from tests.rig import Cabinet


def names(cabinet):
    return [one.name for one in cabinet.saved.named_players]


def test_arrows_move_through_menus_and_escape_goes_back_to_the_table(cabinet, keyboard):
    keyboard.press(M, DOWN, DOWN, DOWN, UP, ENTER)
    assert cabinet.shows(">HOW TO PLAY")
    keyboard.press(ENTER, RIGHT, DOWN, LEFT)
    assert cabinet.shows(" 2/")
    keyboard.press(ESCAPE, BACKSPACE)
    assert cabinet.shows(">LEARN")
    keyboard.press(ESCAPE, ESCAPE)
    assert cabinet.shows("PRESS DEAL")


def test_arrows_set_the_bet_and_make_no_move_in_a_hand(cabinet, keyboard):
    keyboard.press(ENTER, UP, RIGHT, RIGHT, LEFT, DOWN)
    cabinet.deal("8S 8H", "9C 7D")
    keyboard.press(UP, DOWN, LEFT, RIGHT, ESCAPE, BACKSPACE)
    assert (cabinet.saved.round.bet, cabinet.saved.round.moves) == (20, ())


def test_a_held_arrow_repeats_but_raises_a_bet_only_gently(cabinet, keyboard):
    keyboard.press(ENTER)
    keyboard.hold(RIGHT, 2)
    assert cabinet.daemon.state.view.bet in (50, 60)
    cabinet.menu("SERVICE")
    keyboard.hold(DOWN, 1)
    assert cabinet.frame.scene.at in (4, 5, 6)


def test_left_and_right_cross_the_columns_of_a_colour_screens_menu():
    cabinet = Cabinet("input.device=auto", "screen.device=auto")
    keyboard = Gadget(cabinet, "keyboard")
    keyboard.press(M, DOWN, RIGHT, RIGHT)
    assert cabinet.shows(">OPTIONS")
    keyboard.press(LEFT)
    assert cabinet.shows(">GAMES")


def test_an_arrow_never_takes_the_volume_from_quietest_to_loudest():
    cabinet = Cabinet("input.device=auto", "sound.device=auto")
    keyboard = Gadget(cabinet, "keyboard")
    cabinet.menu("OPTIONS", "VOLUME")
    keyboard.press(LEFT)
    assert cabinet.shows("VOLUME 1 OF 5")
    keyboard.press(*[RIGHT] * 6)
    assert cabinet.shows("VOLUME 5 OF 5")


@pytest.mark.parametrize(("kind", "axis"), [("joystick", ABS_Y), ("gamepad", ABS_HAT0Y)])
def test_a_stick_or_a_hat_steers(cabinet, kind, axis):
    stick = Gadget(cabinet, kind)
    stick.tilt(ABS_X, 0.5)
    cabinet.press("MENU")
    for share in (1, 0.9, 0.5, 1, 0.55, 1, 0.5, 0, 0.5):
        stick.tilt(axis, share)
    assert cabinet.shows(">LEARN")


def test_a_name_is_typed_with_the_letters_that_are_otherwise_keys(cabinet, keyboard):
    cabinet.menu("PLAYERS", "NEW PLAYER")
    keyboard.press(SHIFT)
    keyboard.type("md h25x")
    keyboard.press(BACKSPACE)
    assert not says(cabinet, "NEW KEYS")
    keyboard.press(ENTER)
    assert names(cabinet) == ["MD H25"]


def test_keys_1_to_5_still_spell_until_a_letter_is_typed(cabinet, keyboard):
    cabinet.menu("PLAYERS", "NEW PLAYER")
    keyboard.press(TWO, TWO, RIGHT, UP, FIVE)
    assert names(cabinet) == ["BA"]


def test_typing_replaces_an_old_name_and_stops_at_the_longest(cabinet, keyboard):
    cabinet.menu("PLAYERS", "NEW PLAYER")
    keyboard.type("alexandra")
    assert cabinet.shows("AT MOST 8 LETTERS")
    keyboard.press(ENTER)
    cabinet.menu("PLAYERS", "RENAME", "ALEXANDR")
    keyboard.type("al\n")
    assert names(cabinet) == ["AL"]


def test_backspace_erases_a_digit_of_the_owners_code():
    cabinet = Cabinet("input.device=auto", "cabinet.owner_code=1234")
    keyboard = Gadget(cabinet, "keyboard")
    cabinet.menu("SERVICE", "RESET")
    keyboard.type("125\b34\n")
    assert cabinet.shows("ERASE EVERYTHING?")


def test_a_letter_that_bounces_is_typed_once(cabinet, keyboard):
    cabinet.menu("PLAYERS", "NEW PLAYER")
    keyboard.send(*[(EV_KEY, M, value) for value in (1, 0, 1, 0)])
    cabinet.wait(0.1)
    keyboard.press(ENTER)
    assert names(cabinet) == ["M"]


def test_an_arrow_that_arrives_in_pieces_is_no_escape():
    keystrokes = Keystrokes()
    reads = [b"\x1b", b"[", b"A\xc3", b"\xa9\x7f\x1b[15~\x1b", b"", b"\x1bOB\x1b\x1b", b""]
    read = [way_of(one) or one for data in reads for one in keystrokes.read(data)]
    assert read == [Way.UP, "é", "\b", "\x1b[15~", Way.BACK, Way.DOWN, Way.BACK, Way.BACK]


def test_enter_straight_after_the_last_letter_is_not_lost():
    cabinet = Cabinet("input.device=auto", "cabinet.delay_scale=1")
    keyboard = Gadget(cabinet, "keyboard")
    cabinet.menu("PLAYERS", "NEW PLAYER")
    keyboard.type("ann\n")
    assert names(cabinet) == ["ANN"]


def test_left_and_right_go_through_an_options_values(cabinet, keyboard):
    cabinet.menu("OPTIONS")
    keyboard.press(LEFT)
    assert cabinet.shows("PACE FAST")
    keyboard.press(RIGHT, RIGHT)
    assert cabinet.shows("PACE SLOW")
