"""The owner's code, which guards the custom table, and other people's coins and records."""

from dataclasses import replace
from functools import partial
from math import ceil

from appliance.panel.intents import ERASE
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import Notice, Tone
from appliance.panel.words import Prose, worded
from appliance.ui.page import Choice, Page, Screen, beat, go_on, redirect
from appliance.ui.state import Opened, Role, State
from appliance.ui.widgets import way_back

LONGEST_CODE = 8
WAITS = (0, 2, 5, 15, 60, 300)  # seconds, by how many guesses running have been wrong
LOCKS_AFTER = 60.0  # seconds without a press, unless the cabinet rests sooner


def for_the_owner(screen: Screen) -> Screen:
    """The screen, once any code has been given."""

    def guarded(state: State) -> Page:
        if state.house.owner_code is None:
            return screen(state)
        return _ask((Opened(screen, Role.UNLOCKED),), state)

    return guarded


def locking(state: State, page: Page) -> Page:
    """Left alone, what the code has opened goes back behind it, just as it stands."""
    roles = [opened.role for opened in state.screens]
    if Role.UNLOCKED not in roles:
        return page
    depth, house = roles.index(Role.UNLOCKED), state.house
    locked = (*state.screens[:depth], Opened(partial(_ask, state.screens[depth:])))
    patience = min(filter(None, (LOCKS_AFTER, house.attract_after, house.sleep_after)))
    locks_at = state.input.touched + patience
    if state.now >= locks_at:
        return redirect(lambda: replace(state, screens=locked))
    return replace(page, redraw=min(page.redraw, locks_at))


def _ask(behind: tuple[Opened, ...], state: State, typed: str = "") -> Page:
    """A power cut does not forget wrong guesses."""
    wrong = state.saved.wrong_codes
    opens = state.input.guessed + WAITS[min(wrong, len(WAITS) - 1)]
    if state.now < opens:
        scene = Notice("Wrong code", (Prose(f"Wait {ceil(opens - state.now)} s"),), tone=Tone.BAD)
        _, redraw = beat(state.input.guessed, state.now, 1)
        return Page(scene, way_back(state), redraw=redraw)

    def enter(digits: str) -> State:
        return state.swap(partial(_ask, behind, typed=digits))

    def finish() -> State:
        if typed == state.house.owner_code:
            right = state.save(replace(state.saved, wrong_codes=0)).back()
            return replace(right, screens=(*right.screens, *behind))
        counted = enter("").save(replace(state.saved, wrong_codes=min(wrong + 1, len(WAITS))))
        return counted.with_input(guessed=state.now)

    def typing(text: str) -> Choice | None:
        return go_on("", partial(enter, typed[:-1])) if typed and text == ERASE else None

    keys = {Key.MENU: go_on("BACK", state.back)}
    for key in SOFT_KEYS if len(typed) < LONGEST_CODE else ():
        keys[key] = Choice(key.value, partial(enter, typed + key), is_guarded=not typed)
    if typed:
        keys[Key.DEAL] = Choice("OK", finish)
    advice = worded("Enter its digits, and press DEAL", "DEAL: OK  MENU: BACK")
    return Page(Notice("Owner's code?", (advice,), entry="*" * len(typed)), keys, typing=typing)
