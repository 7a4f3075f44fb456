"""How typing in the terminal front works the switches, on a virtual clock."""

import pytest

from appliance.panel.auto_repeat import AutoRepeatFilter
from appliance.panel.keyboard import LONG_SECONDS
from appliance.ui.page import LONG_HOLD
from appliance.virtual.terminal import FRAME_TIME
from appliance.virtual.typist import Finger

TAP, HOLD = "tap", "hold"


class Switches:
    def __init__(self):
        self.now, self.closings = 0.0, []

    def switch(self, key, closed):
        if closed:
            self.closings.append([key, self.now, None])
        else:
            self.closings[-1][2] = self.now


def closings(*typing):
    """From (time, text read at that time) to (key, when it closed, when it opened)."""
    switches = Switches()
    finger = Finger(switches)
    frames = [(count * FRAME_TIME, "") for count in range(400)]
    for switches.now, text in sorted([*frames, *typing]):
        for char in text:
            finger.type(char, switches.now)
        finger.move(switches.now)
    return switches.closings


def touches(*typing):
    """A tap is too short to repeat a bet; a hold is long enough to answer YES."""
    return [
        (key, TAP if up - down < 0.2 else HOLD if up - down > LONG_HOLD else up - down)
        for key, down, up in closings(*typing)
    ]


def held(char, delay=0.5, every=0.033):
    """A key held from 0.1 s to 3.1 s."""
    repeats = range(int((3 - delay) / every) + 1)
    return [(0.1, char), *((0.1 + delay + count * every, char) for count in repeats)]


@pytest.mark.parametrize(
    ("delay", "every"), [(0.25, 0.033), (0.66, 0.04), (0.5, 0.09), (0.2, 0.015)]
)
def test_auto_repeat_is_one_hold_that_ends_with_the_repeats(delay, every):
    typing = held("5", delay, every)
    assert touches(*typing) == [("5", TAP), ("5", HOLD)]
    assert closings(*typing)[-1][2] == pytest.approx(3.1, abs=0.25)


def test_a_hold_outlasts_repeats_that_are_held_up_and_come_together():
    typing = [(at, char) for at, char in held("5") if not 1.5 < at < 1.63]
    assert touches(*typing, (1.64, "5555")) == [("5", TAP), ("5", HOLD)]


def test_another_key_ends_a_hold():
    assert touches(*held("5"), (3.11, "m")) == [("5", TAP), ("5", HOLD), ("menu", TAP)]


@pytest.mark.parametrize("every", [0, 0.002, 0.14, 0.2, 0.5])
def test_pasted_and_typed_presses_stay_taps(every):
    assert touches(*((count * every, "4") for count in range(6))) == [("4", TAP)] * 6


def test_a_quick_double_tap_and_a_run_of_different_keys_stay_taps():
    assert touches((0, "4"), (2, "4"), (2.08, "4")) == [("4", TAP)] * 3
    run = [(count * 0.05, char) for count, char in enumerate("1212")]
    assert touches(*run) == [("1", TAP), ("2", TAP)] * 2


@pytest.mark.parametrize("typing", [[(0.1, "5")], held("5")])
def test_l_holds_the_next_key_once_even_if_that_is_held_too(typing):
    [(key, down, up)] = closings((0, "l"), *typing)
    assert (key, up - down) == ("5", pytest.approx(LONG_SECONDS, abs=2 * FRAME_TIME))


def passed(typing, moves):
    """The keystrokes that get through the filter. With `moves`, each one makes a move."""
    repeats, through = AutoRepeatFilter(), []
    frames = [(count * FRAME_TIME, "") for count in range(400)]
    for now, text in sorted([*frames, *typing]):
        through += repeats.read(text, now, keys_version=len(through) * moves)
    return through


@pytest.mark.parametrize("delay", [0.4, 0.5, 0.66])
def test_a_held_key_that_has_made_a_move_makes_no_second_one(delay):
    assert passed(held("1", delay), moves=True) == ["1"]


def test_an_early_first_repeat_is_left_to_the_guard_against_a_double_tap():
    assert passed(held("1", delay=0.25), moves=True) == ["1", "1"]


def test_a_held_key_that_steps_goes_on_repeating():
    assert len(passed(held("4"), moves=False)) == len(held("4"))


@pytest.mark.parametrize("every", [0, 0.2, 0.4, 0.75, 1.5])
def test_separate_presses_all_get_through_and_in_order(every):
    typing = [(count * (every + 0.001), char) for count, char in enumerate("111211")]
    assert "".join(passed(typing, moves=True)) == "111211"
