import random

import pytest

from appliance.hardware.buttons import Buttons
from appliance.hardware.lamps import Lamps
from appliance.panel.frame import Frame
from appliance.panel.keys import Key, Press, Release
from appliance.panel.scene import Notice
from appliance.virtual.bench import Bench
from tests.rig import VirtualClock, settings

PHASES = [step / 4000 for step in range(48)]  # where in the polling a contact begins


def events_from(edges, *overrides, seconds=0.1):
    """What the buttons report when key 1 closes and opens in turn at these times."""
    clock, events = VirtualClock(), []
    bench = Bench(settings(*overrides).wiring, clock)
    buttons = Buttons(bench.wiring.buttons, bench.factory, events.append)

    def poll():
        clock.after(buttons.poll(clock.now), poll)

    poll()
    for index, at in enumerate(edges):
        clock.after(at, lambda closed=index % 2 == 0: bench.switch(Key.ONE, closed))
    clock.sleep(seconds)
    return events


def kinds(events):
    return [type(event) for event in events]


def chatter(start, length, chance):
    return [
        start,
        *sorted(start + chance.uniform(0, length) for _ in range(chance.choice((1, 3, 7)))),
        start + length,
    ]


@pytest.mark.parametrize("seed", range(4))
def test_a_20_ms_tap_with_5_ms_of_chatter_at_each_end_is_one_press(seed):
    chance = random.Random(seed)
    for phase in PHASES:
        edges = chatter(phase, 0.005, chance) + chatter(phase + 0.020, 0.005, chance)
        assert kinds(events_from(edges)) == [Press, Release], edges


def test_a_lone_spike_under_1_ms_is_not_a_press():
    assert [events_from([phase, phase + 0.00099]) for phase in PHASES] == [[]] * len(PHASES)


def test_two_quick_taps_are_two_presses():
    assert kinds(events_from([0.001, 0.021, 0.041, 0.061])) == [Press, Release] * 2


def test_a_longer_debounce_rides_out_a_worse_switch():
    edges = [0.001, 0.020, 0.035, 0.060]
    assert kinds(events_from(edges, "buttons.debounce_ms=20")) == [Press, Release]


def test_buttons_wired_to_3v3_report_presses():
    assert kinds(events_from([0.01, 0.04], "buttons.active_low=no")) == [Press, Release]


@pytest.mark.parametrize(("active_low", "levels"), [("no", [1, 0]), ("yes", [0, 1])])
def test_a_lamp_is_on_its_own_pin_either_way_up(active_low, levels):
    bench = Bench(settings(f"lamps.active_low={active_low}").wiring, VirtualClock())
    lamps = Lamps(bench.wiring.lamps, bench.factory, VirtualClock(), lambda: None)
    lamps.show(Frame(Notice(""), lamps=frozenset({Key.DEAL})))
    assert [bench.factory.pin(pin).state for pin in (18, 12)] == levels
