"""Learning which of an encoder's buttons is which key.

It starts from the service menu, or when a button that is no key is held and let go. So an encoder
needs no other keys to be set up with, and neither a knock nor a stuck button starts it.
"""

from dataclasses import replace
from functools import partial

from appliance.panel.controls import Button, Contact, Control, DeviceName, Learnt
from appliance.panel.frame import Sound
from appliance.panel.keys import Key
from appliance.panel.scene import Fact, Notice, Tone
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


def learn(state: State, device: DeviceName | None = None, codes: tuple[int, ...] = ()) -> Page:
    """With no `device`, it is for whichever device is pressed first."""
    key = list(Key)[len(codes)]

    def hear(button: Button | Contact) -> State:
        if isinstance(button, Contact) or device not in (None, button.device):
            return state
        # A new offer, so that the press does not also act as the key that it has been till now.
        heard = state.with_input(keys_version=state.input.keys_version + 1)
        if button.code in codes:
            return heard
        learnt = Learnt(button.device, (*codes, button.code))
        heard = replace(heard, sound=Sound.CLICK)
        if len(learnt.codes) < len(Key):
            return heard.swap(partial(learn, device=learnt.device, codes=learnt.codes))
        return heard.swap(partial(_ending, "Buttons learnt", Tone.GOOD)).causing(learnt)

    gone, redraw = beat(state.since, state.now, 1)
    headline = Fact(f"Button {len(codes) + 1} of {len(Key)}", f"{PATIENCE - gone} s")
    scene = Notice(headline, ("Press the key for", NAMES.get(key, key.upper())), "Or wait to leave")
    give_up = partial(state.swap, partial(_ending, "Nothing changed", Tone.PLAIN))
    return Page(
        scene,
        {Key.MENU: go_on("BACK", state.back)},
        Timer(state.since + PATIENCE, give_up),
        redraw,
        keep_showing=True,
        hear_device=hear,
    )


def _ending(headline: str, tone: Tone, state: State) -> Page:
    return Page(Notice(headline, tone=tone), timer=Timer(state.since + LONG_HOLD, state.back))


def take(state: State, button: Button, page: Page) -> State:
    """Hand a device's own button to the page that is learning, or else watch for a long hold."""
    if page.hear_device:
        return (page.hear_device(button) if button.is_down else state).with_input(touched=state.now)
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
        return state.with_input(spare=None).open(partial(learn, device=button.device))
    return state.with_input(spare=spare._replace(button=button))


def _may_start(state: State) -> bool:
    """In mid-round only before the first move since power-on: there may be no key to finish it."""
    return not (state.saved.is_busy and state.input.has_played)


def advising(state: State, page: Page) -> Page:
    """Tells whoever has a new joystick, or presses a button that is no key, how to set it up."""
    if page.hear_device or not _may_start(state):
        return page
    if spare := state.input.spare:
        start, long = spare.since, spare.since + LONG_HOLD
        # A learnt device's spare buttons say nothing until they have been held for long.
        is_new = not spare.button.is_on_a_learnt_device
        if is_new and not spare.button.is_down and state.now < start + ADVICE:
            return _noting(page, HOLD_ONE, start, start + ADVICE)
        if spare.button.is_down and state.now < long:
            quiet = replace(page, redraw=min(page.redraw, long))
            return _noting(page, "Keep holding", start, long) if is_new else quiet
        if spare.button.is_down and state.now < start + STUCK:
            return _noting(page, "Let go to set it up", long, start + STUCK)
    if Control.NEW_JOYSTICK in state.input.plugged and not state.input.has_played:
        return replace(page, notes=(HOLD_ONE, *page.notes))
    return page


def _noting(page: Page, note: Text, since: float, until: float) -> Page:
    return replace(page, notes=(note, *page.notes), since=since, redraw=min(page.redraw, until))
