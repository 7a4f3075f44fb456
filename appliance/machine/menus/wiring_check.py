"""The wiring check, which walks through the LCD, each key and each lamp.

A new SD card starts the check at the first sign of wires. No key can be trusted to be the key that
it claims, so all act alike: tap to answer, hold to skip.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from appliance.machine import notices
from appliance.machine.menus.wiring_faults import key_faults, lamp_faults
from appliance.panel.frame import Sound
from appliance.panel.keys import Key, Press, Release
from appliance.panel.scene import LcdTest, Notice
from appliance.panel.scene_parts import Fact, Tone
from appliance.ui.page import LONG_HOLD, Page, Timer, beat, redirect
from appliance.ui.state import Effect, State
from appliance.ui.widgets import at_once

PATIENCE = 10  # seconds, after which a key is called silent or a lamp dark
READING = 6  # seconds for each fault
CONTRAST_PATTERN = 3
PLACES = {Key.ONE: " (far left)", Key.FIVE: " (far right)"}


class Check(NamedTuple):
    """How far the check has come."""

    page: Callable[["Check", State], Page]
    answers: tuple[frozenset[Key], ...] = ()  # for each key, and then for each lamp
    doubted: frozenset[Key] = frozenset()  # a wrong answer, which may be a slip of the finger
    down: frozenset[Key] = frozenset()
    tapped: frozenset[Key] = frozenset()  # keys that have gone down since a key last came up
    fault_shown: int = 0  # which fault is showing

    def show(self, state: State) -> State:
        """Go to this check's current page."""
        return state.swap(partial(self.page, self))


def _welcome_page(check: Check, state: State) -> Page:
    late = state.since + PATIENCE
    details = ["LCD, keys and lamps", "Press any key"]
    if state.now >= late:
        details.append("If no key works, check their ground")
    scene = Notice("Wiring check", tuple(details))
    page = _any_key_page(check, state, scene, lambda check, _: check._replace(page=_lcd_page))
    return replace(page, redraw=min(page.redraw, late if state.now < late else inf))


wiring_check = partial(_welcome_page, Check(_welcome_page))


def is_due(state: State) -> bool:
    """Return whether the check is due. It does not break into a round that is being played."""
    return state.input.is_unchecked and not (state.saved.is_busy and state.input.has_played)


def begin(state: State) -> State:
    return state.with_input(is_unchecked=False).open(wiring_check)


def auto_start_overlay(state: State, page: Page) -> Page:
    """Start a check that is due without waiting for a press, if there is an LCD and no USB input.

    Such a cabinet must have wired buttons, even if none of them works yet.
    """
    if is_due(state) and _has_only_wires(state):
        return redirect(lambda: begin(state).swap(_auto_started_page))
    return page


def _has_only_wires(state: State) -> bool:
    return state.input.has_lcd and not state.input.plugged


def _auto_started_page(state: State) -> Page:
    """Return the check's first page, or put the check off if a USB device has appeared.

    USB devices may be found later than the LCD.
    """
    put_off = at_once(lambda state: state.with_input(is_unchecked=True))
    return wiring_check(state) if _has_only_wires(state) else put_off(state)


def _lcd_page(check: Check, state: State) -> Page:
    scene = Notice("Look at the LCD", ("Crisp? Press any key", "Faint? Turn the screw on its back"))
    page = _any_key_page(
        check, state, scene, lambda check, _: check._replace(page=_keys_and_lamps_page)
    )
    return replace(page, scene=LcdTest(CONTRAST_PATTERN, scene, page.scene.prompt))


def _keys_and_lamps_page(check: Check, state: State) -> Page:
    """Return the page for the next key or lamp to try, or for the result.

    The lamps wait until the keys are right, because it is the keys that answer for them.
    """
    house = state.house
    done = len(check.answers)
    keys = list(house.button_pins)
    lamps = [key for key in keys if key in house.lamp_pins]
    if done < len(keys):
        key = keys[done]
        request = f"Press {key.upper()}{PLACES.get(key, '')}"
        return _question_page(check, state, f"Key {done + 1} of {len(keys)}", request, key)
    heard = dict(zip(keys, check.answers, strict=False))
    if faults := key_faults(house, heard, check.down.union(state.input.jammed)):
        return _faults_page(check, state, faults)
    done -= len(keys)
    if done < len(lamps):
        key = lamps[done]
        page = _question_page(
            check, state, f"Lamp {done + 1} of {len(lamps)}", "Press the lit key", key
        )
        return replace(page, lamps=frozenset({key}))
    if faults := lamp_faults(house, dict(zip(lamps, check.answers[len(keys) :], strict=True))):
        return _faults_page(check, state, faults)
    passed = Notice("Wiring check", ("Every wire is right",), tone=Tone.GOOD)
    return notices.news(passed, Effect.WIRING_CHECKED)(state)


def _question_page(check: Check, state: State, heading: str, request: str, wanted: Key) -> Page:
    """Return the page that asks for one key. A wrong answer must be given twice to count."""

    def record(check: Check, answer: frozenset[Key]) -> Check:
        return Check(check.page, (*check.answers, answer), down=check.down)

    def hear(check: Check, answer: frozenset[Key]) -> Check:
        is_sure = answer in ({wanted}, check.doubted)
        return record(check, answer) if is_sure else check._replace(doubted=answer)

    seconds_gone, redraw = beat(state.since, state.now, 1)
    details = (request, "Again, to be sure") if check.doubted else (request,)
    scene = Notice(Fact(heading, f"{PATIENCE - seconds_gone} s"), details)
    silence = Timer(state.since + PATIENCE, lambda: record(check, check.doubted).show(state))
    return replace(_any_key_page(check, state, scene, hear), redraw=redraw, timer=silence)


def _faults_page(check: Check, state: State, faults: list[Notice]) -> Page:
    """Return the page for one fault, or for the summary after the last.

    The pages also turn by themselves, since there may be no key to turn them with.
    """

    def turn(check: Check, *_: object) -> Check:
        return check._replace(fault_shown=(check.fault_shown + 1) % (len(faults) + 1))

    if check.fault_shown < len(faults):
        prompt = f"{check.fault_shown + 1}/{len(faults)}: unplug to mend"
        page = _any_key_page(check, state, faults[check.fault_shown]._replace(prompt=prompt), turn)
    else:
        scene = Notice(f"{len(faults)} to mend", ("Unplug first", "Or tap to try again"))
        page = _any_key_page(
            check, state, scene, lambda released, _: Check(_keys_and_lamps_page, down=released.down)
        )
    timer = None if check.tapped else Timer(state.since + READING, lambda: turn(check).show(state))
    return replace(page, timer=timer)


def _any_key_page(
    check: Check, state: State, scene: Notice, tap: Callable[[Check, frozenset[Key]], Check]
) -> Page:
    """Return a page on which a tap of any key calls `tap`, and a long hold skips the check.

    Keys act as they come up, so that a key which sticks down neither answers nor skips.
    """
    skip_at = state.since + LONG_HOLD if check.tapped else inf

    def hear(event: Press | Release) -> State:
        if isinstance(event, Press) and not event.wired:  # it says nothing of any wire
            return state.back().delay_guarded_keys()
        if isinstance(event, Press):
            tapped = check.tapped | {event.key} if event.was_live else check.tapped
            return check._replace(down=check.down | {event.key}, tapped=tapped).show(state)
        released = check._replace(down=check.down - {event.key}, tapped=frozenset())
        if event.key not in check.tapped or event.key in state.input.jammed:
            return released._replace(tapped=check.tapped - {event.key}).show(state)
        if state.now >= skip_at:
            after = state.back().with_effect(Effect.WIRING_CHECKED)
        else:
            after = tap(released, check.tapped).show(state)
        return replace(after, sound=Sound.CLICK)

    is_long = state.now >= skip_at
    scene = scene._replace(
        prompt="Let go to skip" if is_long else scene.prompt or "Hold a key to skip"
    )
    return Page(scene, redraw=inf if is_long else skip_at, lamps=frozenset(), listen=hear)
