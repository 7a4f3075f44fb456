"""The walk through the LCD, each key and each lamp that a new card gives at a sign of wires.

No key can be trusted to be the one that it claims, so all act alike: tap to answer, hold to skip.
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
from appliance.panel.scene import Fact, LcdTest, Notice, Tone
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
    tapped: frozenset[Key] = frozenset()  # those that have gone down since one last came up
    fault_shown: int = 0  # which fault is showing

    def shown(self, state: State) -> State:
        return state.swap(partial(self.page, self))


def _welcome(check: Check, state: State) -> Page:
    late = state.since + PATIENCE
    details = ["LCD, keys and lamps", "Press any key"]
    if state.now >= late:
        details.append("If no key works, check their ground")
    scene = Notice("Wiring check", tuple(details))
    page = _any_key(check, state, scene, lambda check, _: check._replace(page=_lcd))
    return replace(page, redraw=min(page.redraw, late if state.now < late else inf))


wiring_check = partial(_welcome, Check(_welcome))


def is_owed(state: State) -> bool:
    """It does not break into a round that is being played."""
    return state.input.is_unchecked and not (state.saved.is_busy and state.input.has_played)


def begun(state: State) -> State:
    return state.with_input(is_unchecked=False).open(wiring_check)


def at_an_lcd(state: State, page: Page) -> Page:
    """With an LCD and nothing on USB there must be buttons, even if none of them works yet."""
    if is_owed(state) and _only_wires(state):
        return redirect(lambda: begun(state).swap(_while_only_wires))
    return page


def _only_wires(state: State) -> bool:
    return state.input.has_lcd and not state.input.plugged


def _while_only_wires(state: State) -> Page:
    """USB devices may be found later than the LCD."""
    put_off = at_once(lambda state: state.with_input(is_unchecked=True))
    return wiring_check(state) if _only_wires(state) else put_off(state)


def _lcd(check: Check, state: State) -> Page:
    scene = Notice("Look at the LCD", ("Crisp? Press any key", "Faint? Turn the screw on its back"))
    page = _any_key(check, state, scene, lambda check, _: check._replace(page=_keys_and_lamps))
    return replace(page, scene=LcdTest(CONTRAST_PATTERN, scene, page.scene.prompt))


def _keys_and_lamps(check: Check, state: State) -> Page:
    """The lamps wait until the keys are right, because it is the keys that answer for them."""
    house, done = state.house, len(check.answers)
    keys = list(house.button_pins)
    lamps = [key for key in keys if key in house.lamp_pins]
    if done < len(keys):
        key = keys[done]
        request = f"Press {key.upper()}{PLACES.get(key, '')}"
        return _question(check, state, f"Key {done + 1} of {len(keys)}", request, key)
    heard = dict(zip(keys, check.answers, strict=False))
    if faults := key_faults(house, heard, check.down.union(state.input.jammed)):
        return _faults(check, state, faults)
    done -= len(keys)
    if done < len(lamps):
        key = lamps[done]
        page = _question(check, state, f"Lamp {done + 1} of {len(lamps)}", "Press the lit key", key)
        return replace(page, lamps=frozenset({key}))
    if faults := lamp_faults(house, dict(zip(lamps, check.answers[len(keys) :], strict=True))):
        return _faults(check, state, faults)
    passed = Notice("Wiring check", ("Every wire is right",), tone=Tone.GOOD)
    return notices.news(passed, Effect.WIRING_CHECKED)(state)


def _question(check: Check, state: State, heading: str, request: str, wanted: Key) -> Page:
    def record(check: Check, answer: frozenset[Key]) -> Check:
        return Check(check.page, (*check.answers, answer), down=check.down)

    def hear(check: Check, answer: frozenset[Key]) -> Check:
        is_sure = answer in ({wanted}, check.doubted)
        return record(check, answer) if is_sure else check._replace(doubted=answer)

    gone, redraw = beat(state.since, state.now, 1)
    details = (request, "Again, to be sure") if check.doubted else (request,)
    scene = Notice(Fact(heading, f"{PATIENCE - gone} s"), details)
    silence = Timer(state.since + PATIENCE, lambda: record(check, check.doubted).shown(state))
    return replace(_any_key(check, state, scene, hear), redraw=redraw, timer=silence)


def _faults(check: Check, state: State, faults: list[Notice]) -> Page:
    """They also turn by themselves, since there may be no key to turn them with."""

    def turn(check: Check, *_: object) -> Check:
        return check._replace(fault_shown=(check.fault_shown + 1) % (len(faults) + 1))

    if check.fault_shown < len(faults):
        prompt = f"{check.fault_shown + 1}/{len(faults)}: unplug to mend"
        page = _any_key(check, state, faults[check.fault_shown]._replace(prompt=prompt), turn)
    else:
        scene = Notice(f"{len(faults)} to mend", ("Unplug first", "Or tap to try again"))
        page = _any_key(check, state, scene, lambda up, _: Check(_keys_and_lamps, down=up.down))
    timer = None if check.tapped else Timer(state.since + READING, lambda: turn(check).shown(state))
    return replace(page, timer=timer)


def _any_key(
    check: Check, state: State, scene: Notice, tap: Callable[[Check, frozenset[Key]], Check]
) -> Page:
    """Keys act as they come up, so that one which sticks down neither answers nor skips."""
    long_at = state.since + LONG_HOLD if check.tapped else inf

    def hear(event: Press | Release) -> State:
        if isinstance(event, Press) and not event.wired:  # it says nothing of any wire
            return state.back().interrupted()
        if isinstance(event, Press):
            tapped = check.tapped | {event.key} if event.was_live else check.tapped
            return check._replace(down=check.down | {event.key}, tapped=tapped).shown(state)
        up = check._replace(down=check.down - {event.key}, tapped=frozenset())
        if event.key not in check.tapped or event.key in state.input.jammed:
            return up._replace(tapped=check.tapped - {event.key}).shown(state)
        if state.now >= long_at:
            after = state.back().causing(Effect.WIRING_CHECKED)
        else:
            after = tap(up, check.tapped).shown(state)
        return replace(after, sound=Sound.CLICK)

    is_long = state.now >= long_at
    scene = scene._replace(
        prompt="Let go to skip" if is_long else scene.prompt or "Hold a key to skip"
    )
    return Page(scene, redraw=inf if is_long else long_at, lamps=frozenset(), listen=hear)
