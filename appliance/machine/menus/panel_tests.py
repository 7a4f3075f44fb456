"""Tests of the panel's parts and of the generator. None of them touches the saved state."""

from functools import partial

from appliance.chance.generators import Lcg32
from appliance.panel.keys import Key, Press, Release
from appliance.panel.scene import LcdTest, Notice
from appliance.panel.scene_parts import Fact, Line
from appliance.ui.page import Page, Timer, beat, go_on
from appliance.ui.state import State
from appliance.ui.widgets import back_keys, service_test_page

QUIET = 10  # seconds without a press that end the switch test
LAMP_TIME = 1.0
PATTERNS = ("Every dot is lit", "Each row is numbered", "The characters")


def switch_test_page(
    state: State, last: Press | Release | None = None, seen: frozenset[Key] = frozenset()
) -> Page:
    """Return the switch test's page. Every key is under test, so only silence can end it."""
    seconds_gone, redraw = beat(state.since, state.now, 1)
    details: tuple[Line, ...] = ("Press each key",)
    if last:
        details = (
            Fact(f"Key {last.key.upper()}", state.house.button_pins.get(last.key, "")),
            Fact("Down") if isinstance(last, Press) else Fact("Up", f"BOUNCES {last.bounces}"),
        )
    ticks = "".join(key.upper()[0] if key in seen else "." for key in Key)

    def hear(event: Press | Release) -> State:
        if last is None and isinstance(event, Release):  # of the key that opened the test
            return state
        return state.swap(partial(switch_test_page, last=event, seen=seen | {event.key}))

    return Page(
        Notice("Switch test", details, f"{ticks}  ends in {QUIET - seconds_gone}"),
        timer=Timer(state.since + QUIET, state.back),
        redraw=redraw,
        lamps=frozenset({last.key} if isinstance(last, Press) else ()),
        listen=hear,
    )


def lamp_test_page(state: State) -> Page:
    """Return the lamp test's page, which lights and names each lamp in turn, and then all."""
    count, redraw = beat(state.since, state.now, LAMP_TIME)
    key = [*Key, None][count % (len(Key) + 1)]
    name = Fact("All lamps")
    if key:
        name = Fact(f"Lamp {key.upper()}", state.house.lamp_pins.get(key, "NO PIN"))
    keys = back_keys(state) | {Key.DEAL: go_on("BACK", state.back)}
    lit = frozenset([key] if key else Key)
    return Page(Notice("Lamp test", (name,)), keys, redraw=redraw, lamps=lit, keep_showing=True)


def lcd_test_page(state: State, pattern: int = 0) -> Page:
    """Return the LCD test's page. DEAL steps through the patterns, which fill every row."""
    has_more = pattern + 1 < len(PATTERNS)
    onward = (
        partial(state.swap, partial(lcd_test_page, pattern=pattern + 1)) if has_more else state.back
    )
    notice = Notice("Look at the LCD", (PATTERNS[pattern],))
    scene = LcdTest(pattern, notice, "" if has_more else "DEAL: end of test")
    return service_test_page(state, scene, go_on("NEXT", onward))


def generator_test_page(state: State, register: int = Lcg32.first_seed) -> Page:
    """Return the generator test's page: eight outputs, two to a row. DEAL brings the next eight."""
    lcg = Lcg32(register)
    first, *rest = (Fact(f"{lcg.output():08X}", f"{lcg.output():08X}") for _ in range(4))
    onward = go_on("NEXT", lambda: state.swap(partial(generator_test_page, register=lcg.state)))
    return service_test_page(state, Notice(first, tuple(rest), title="Generator test"), onward)
