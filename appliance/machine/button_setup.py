"""Learning which of an encoder's buttons is which key.

It starts from the service menu, or when a button that is no key is held and let go. So an encoder
needs no other keys to be set up with, and neither a knock nor a stuck button starts it.
"""

from dataclasses import replace
from functools import partial

from appliance.panel.controls import Button, Contact, Control, DeviceName, LearntButtons
from appliance.panel.frame import Sound
from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, Tone
from appliance.panel.words import Text, worded
from appliance.ui.page import LONG_HOLD, Page, Timer, beat, go_on
from appliance.ui.state import Spare, State

PATIENCE = 15  # seconds for each key, after which nothing is changed
ADVICE = 4.0  # seconds for which a tap on a spare button is answered
STUCK = 10.0  # a button that is down for so long was not held on purpose
HOLD_ONE = worded("New buttons? Hold one down", "New keys? Hold one")
NAMES = {
    Key.ONE: "HIT (1, far left)",
    Key.TWO: "STAND (2)",
    Key.THREE: "DOUBLE (3)",
    Key.FOUR: "SPLIT (4)",
    Key.FIVE: "SURRENDER (5)",
}


def learn_page(state: State, device: DeviceName | None = None, codes: tuple[int, ...] = ()) -> Page:
    """Return the page that asks for the next key's button. `codes` has the buttons learnt so far.

    With no `device`, the page learns whichever device is pressed first.
    """
    key = list(Key)[len(codes)]

    def hear(button: Button | Contact) -> State:
        if isinstance(button, Contact) or device not in (None, button.device):
            return state
        # The live keys are withdrawn, so that the press does not also act as its old key.
        heard = state.with_input(keys_version=state.input.keys_version + 1)
        if button.code in codes:
            return heard
        learnt = LearntButtons(button.device, (*codes, button.code))
        heard = replace(heard, sound=Sound.CLICK)
        if len(learnt.codes) < len(Key):
            return heard.swap(partial(learn_page, device=learnt.device, codes=learnt.codes))
        return heard.swap(partial(_ending_page, "Buttons learnt", Tone.GOOD)).with_effect(learnt)

    seconds_gone, redraw = beat(state.since, state.now, 1)
    headline = Fact(f"Button {len(codes) + 1} of {len(Key)}", f"{PATIENCE - seconds_gone} s")
    scene = Notice(headline, ("Press the key for", NAMES.get(key, key.upper())), "Or wait to leave")
    give_up = partial(state.swap, partial(_ending_page, "Nothing changed", Tone.PLAIN))
    return Page(
        scene,
        {Key.MENU: go_on("BACK", state.back)},
        timer=Timer(state.since + PATIENCE, give_up),
        redraw=redraw,
        keep_showing=True,
        hear_device=hear,
    )


def _ending_page(headline: str, tone: Tone, state: State) -> Page:
    return Page(Notice(headline, tone=tone), timer=Timer(state.since + LONG_HOLD, state.back))


def handle_button(state: State, button: Button, page: Page) -> State:
    """Hand a device's own button to the page that is learning, or else watch for a long hold."""
    if page.hear_device:
        heard = page.hear_device(button) if button.is_down else state
        return heard.with_input(touched=state.now)
    if button.is_known:
        return state
    if button.is_down:
        if page.wake:
            state = page.wake()
        return state.with_input(spare=Spare(button, state.now), touched=state.now)
    spare = state.input.spare
    if spare is None or spare.button != button._replace(is_down=True):
        return state
    if LONG_HOLD <= state.now - spare.since < STUCK and _may_start(state):
        return state.with_input(spare=None).open(partial(learn_page, device=button.device))
    return state.with_input(spare=spare._replace(button=button))


def _may_start(state: State) -> bool:
    """Return whether the buttons may be learnt now.

    In mid-round that is allowed only before the first move since power-on, when there may be no key
    to finish the round with.
    """
    return not (state.saved.is_busy and state.input.has_played)


def advice_overlay(state: State, page: Page) -> Page:
    """Add a note on setting up, for someone with a new joystick or a button that is not a key."""
    if page.hear_device or not _may_start(state):
        return page
    if spare := state.input.spare:
        start = spare.since
        held_enough_at = start + LONG_HOLD
        # A learnt device's spare buttons say nothing until they have been held for long.
        is_new = not spare.button.is_on_a_learnt_device
        if is_new and not spare.button.is_down and state.now < start + ADVICE:
            return _with_note(page, HOLD_ONE, start, start + ADVICE)
        if spare.button.is_down and state.now < held_enough_at:
            quiet = replace(page, redraw=min(page.redraw, held_enough_at))
            return _with_note(page, "Keep holding", start, held_enough_at) if is_new else quiet
        if spare.button.is_down and state.now < start + STUCK:
            return _with_note(page, "Let go to set it up", held_enough_at, start + STUCK)
    if Control.NEW_JOYSTICK in state.input.plugged and not state.input.has_played:
        return replace(page, notes=(HOLD_ONE, *page.notes))
    return page


def _with_note(page: Page, note: Text, since: float, until: float) -> Page:
    return replace(page, notes=(note, *page.notes), since=since, redraw=min(page.redraw, until))
