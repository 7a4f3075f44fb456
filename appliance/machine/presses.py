"""What a key press does: a tap, a repeat, a long hold, or the hold at power-on."""

from dataclasses import replace
from functools import partial
from math import inf

from appliance.machine import double_tap
from appliance.machine.menus.panel_tests import switch_test_page
from appliance.model.job import NoReply
from appliance.panel.frame import Sound
from appliance.panel.keys import Jam, Press, Release, SwitchEvent
from appliance.table.shuffling import use_generator
from appliance.ui.page import LONG_HOLD, SHORT_HOLD, Choice, Page, Screen, Timer, Trigger
from appliance.ui.state import Held, State

REPEAT_AFTER = 0.45
REPEAT_EVERY = 0.15
SLOW_REPEAT_AFTER = 0.5
SPEEDING_UP = 0.9  # each wait of a slow repeat is this share of the one before
REMINDER = 2.5  # seconds for which a tap is told that it must be a hold
TOGETHER = 0.05  # seconds within which two presses count as made at once
FINGER_TIRES = 45.0  # seconds for which a key that repeats may be held without raising an alarm

# A key that does nothing else, held this long this soon after power-on, opens the switch test.
RESCUE_HOLD = 3.0
RESCUE_WINDOW = 10.0


def handle_switch(state: State, event: SwitchEvent, screen: Screen) -> State:
    """Hand a key going down or up to the screen that is showing."""
    if isinstance(event, Jam):
        state = _record_jam(state, event, screen(state))
        if not event.jammed:
            return state
        event = Release(event.key)
    held = state.input.held
    other_down_at = held.press.at if held and held.press.was_live else -inf
    if isinstance(event, Press):
        state, _ = use_generator(state, lambda generator: generator.press(event.at, state.ticks))
        state = state.with_input(held=Held(event, state.input.keys_version, state.now))
    elif held and held.press.key is event.key:
        state = state.with_input(held=None)
    state = _act(state, event, screen(state), other_down_at)
    # The time is noted last, so that a press on a resting cabinet only wakes it.
    return state.with_input(touched=state.now)


def _record_jam(state: State, jam: Jam, page: Page) -> State:
    """Record that a key has stuck, and from when to report it, or that it has come free."""
    jammed = {key: alarm_at for key, alarm_at in state.input.jammed.items() if key is not jam.key}
    if jam.jammed:
        held = state.input.held
        choice = page.keys.get(jam.key)
        is_repeating = held and held.repeats and choice and choice.trigger.repeats
        jammed[jam.key] = state.now + (FINGER_TIRES if is_repeating else 0)
    return state.with_input(jammed=jammed)


def _act(state: State, event: Press | Release, page: Page, other_down_at: float) -> State:
    """Carry out a press or a release on this page, unless a guard refuses it.

    `other_down_at` is when another key went down, if that key is still down.
    """
    key = event.key
    if isinstance(event, Release):
        return page.listen(event) if page.listen else state
    choice = page.keys.get(key)
    is_guarded = choice.is_guarded if choice else True
    in_time = event.was_live and event.at >= double_tap.ready_at(state, key, is_guarded)
    if page.listen:
        heard = page.listen(event._replace(was_live=in_time))
        return double_tap.record_press(heard, key, event.at) if in_time else heard
    if not (choice and in_time):
        return state
    if choice.trigger.needs_a_hold:
        return state.with_input(tapped=(key, state.now))
    # Two keys pressed at once must not change the bet or the holds and then commit to them.
    if choice.trigger is Trigger.MOVE and event.at < other_down_at + TOGETHER:
        return state
    return double_tap.record_press(choose(choice), key, event.at)


def hold_reminder_overlay(state: State, page: Page) -> Page:
    """Add a note that a key must be held, for someone who has only tapped it."""
    if state.input.tapped is None:
        return page
    key, tapped_at = state.input.tapped
    choice = page.keys.get(key)
    until = tapped_at + REMINDER * state.patience
    if not (choice and choice.if_tapped and state.now < until):
        return page
    notes = (choice.if_tapped, *page.notes)
    return replace(page, notes=notes, since=tapped_at, redraw=min(page.redraw, until))


def hold_timer(state: State, page: Page) -> Timer | None:
    """Return a timer for what the key that is down will do if it stays down, or else None."""
    held = state.input.held
    if held is None:
        return None
    press = held.press
    if not press.was_live and press.at < state.input.powered_on + RESCUE_WINDOW:
        test = partial(switch_test_page, last=press)
        return Timer(held.since + RESCUE_HOLD, lambda: state.open(test).with_input(held=None))
    choice = page.keys.get(press.key) if state.is_holding(press.key) else None
    if choice and choice.trigger.needs_a_hold:
        seconds = LONG_HOLD if choice.trigger is Trigger.HOLD else SHORT_HOLD * state.patience
        return Timer(held.since + seconds, lambda: choose(choice))
    if choice and choice.trigger.repeats:
        again = held._replace(since=state.now, repeats=held.repeats + 1)
        delay = _seconds_until_repeat(choice.trigger, held.repeats) * state.patience
        return Timer(held.since + delay, lambda: choose(choice).with_input(held=again))
    return None


def _seconds_until_repeat(trigger: Trigger, repeats: int) -> float:
    if trigger is Trigger.SLOW_REPEAT:
        return max(REPEAT_EVERY, SLOW_REPEAT_AFTER * SPEEDING_UP**repeats)
    return REPEAT_EVERY if repeats else REPEAT_AFTER


def choose(choice: Choice) -> State:
    """Carry out a choice, however the player came to make it."""
    state = choice.action().with_input(tapped=None)
    if choice.trigger is Trigger.MOVE or choice.trigger.needs_a_hold:
        state = state.with_input(keys_version=state.input.keys_version + 1, has_played=True)
    # Whatever the coach failed on is asked again.
    answers = {job: reply for job, reply in state.answers.items() if reply is not NoReply.FAILED}
    return replace(state, sound=state.sound or Sound.CLICK, answers=answers)
