"""The owner's code, which guards the custom table, and other people's coins and records."""

from dataclasses import replace
from functools import partial
from math import ceil

from appliance.panel.intents import ERASE
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Tone
from appliance.panel.words import Prose, worded
from appliance.ui.page import Choice, Page, Screen, beat, go_on, redirect
from appliance.ui.state import Opened, Role, State
from appliance.ui.widgets import back_keys

LONGEST_CODE = 8
WAITS = (0, 2, 5, 15, 60, 300)  # seconds, by how many guesses in a row have been wrong
LOCKS_AFTER = 60.0  # seconds without a press, unless the cabinet rests sooner


def for_the_owner(screen: Screen) -> Screen:
    """Return a screen that asks for the owner's code, if one is set, before showing `screen`."""

    def guarded(state: State) -> Page:
        if state.house.owner_code is None:
            return screen(state)
        return _code_page((Opened(screen, Role.UNLOCKED),), state)

    return guarded


def lock_overlay(state: State, page: Page) -> Page:
    """Lock the screens that the code opened, once the cabinet has been left alone.

    Entering the code again brings the screens back just as they were.
    """
    roles = [opened.role for opened in state.screens]
    if Role.UNLOCKED not in roles:
        return page
    depth = roles.index(Role.UNLOCKED)
    house = state.house
    locked = (*state.screens[:depth], Opened(partial(_code_page, state.screens[depth:])))
    patience = min(filter(None, (LOCKS_AFTER, house.attract_after, house.sleep_after)))
    locks_at = state.input.touched + patience
    if state.now >= locks_at:
        return redirect(lambda: replace(state, screens=locked))
    return replace(page, redraw=min(page.redraw, locks_at))


def _code_page(behind: tuple[Opened, ...], state: State, typed: str = "") -> Page:
    """Return the page that asks for the code, and then opens the screens in `behind`.

    Wrong guesses are saved, so that a power cut does not forget them.
    """
    wrong_guesses = state.saved.wrong_codes
    wait_ends = state.input.guessed + WAITS[min(wrong_guesses, len(WAITS) - 1)]
    if state.now < wait_ends:
        scene = Notice(
            "Wrong code", (Prose(f"Wait {ceil(wait_ends - state.now)} s"),), tone=Tone.BAD
        )
        _, redraw = beat(state.input.guessed, state.now, 1)
        return Page(scene, back_keys(state), redraw=redraw)

    def enter(digits: str) -> State:
        return state.swap(partial(_code_page, behind, typed=digits))

    def finish() -> State:
        if typed == state.house.owner_code:
            right = state.save(replace(state.saved, wrong_codes=0)).back()
            return replace(right, screens=(*right.screens, *behind))
        counted = enter("").save(
            replace(state.saved, wrong_codes=min(wrong_guesses + 1, len(WAITS)))
        )
        return counted.with_input(guessed=state.now)

    def typing(text: str) -> Choice | None:
        return go_on("", partial(enter, typed[:-1])) if typed and text == ERASE else None

    keys = {Key.MENU: go_on("BACK", state.back)}
    if len(typed) < LONGEST_CODE:
        for key in SOFT_KEYS:
            keys[key] = Choice(key.value, partial(enter, typed + key), is_guarded=not typed)
    if typed:
        keys[Key.DEAL] = Choice("OK", finish)
    advice = worded("Enter its digits, and press DEAL", "DEAL: OK  MENU: BACK")
    return Page(Notice("Owner's code?", (advice,), entry="*" * len(typed)), keys, typing=typing)
