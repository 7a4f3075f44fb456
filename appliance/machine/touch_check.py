"""The three targets that tell how a touch panel lies over the picture.

A panel does nothing until it has been checked, since a mirrored one would make HIT a surrender.
Its first touch starts the check.
"""

from dataclasses import replace
from functools import partial

from appliance.machine import double_tap
from appliance.panel.calibration import TARGETS, Reading, calibrate
from appliance.panel.controls import Button, CalibratedPanel, Contact
from appliance.panel.frame import Sound
from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, Tone
from appliance.ui.page import Page, Timer, go_on
from appliance.ui.replay import READ
from appliance.ui.state import State

PATIENCE = 30  # seconds for each target, after which nothing is changed


def handle_contact(state: State, contact: Contact, page: Page) -> State:
    """Hand a touch to the page that is listening, or else start an unchecked panel's check."""
    if page.hear_device:
        state = page.hear_device(contact)
    elif not contact.is_checked:
        if page.wake:
            state = page.wake()
        state = state.open(touch_check_page).delay_guarded_keys()
    else:
        return state
    return state.with_input(touched=state.now)


def touch_check_page(
    state: State, readings: tuple[Reading, ...] = (), is_retry: bool = False
) -> Page:
    """Return the page that shows the next target. `readings` has the touches made so far."""

    def hear(event: Button | Contact) -> State:
        if isinstance(event, Button) or state.now < double_tap.ready_at(
            state, None, is_guarded=True
        ):
            return state
        heard = replace(state, sound=Sound.CLICK).delay_guarded_keys()
        so_far = (*readings, event.reading)
        if len(so_far) < len(TARGETS):
            return heard.swap(partial(touch_check_page, readings=so_far))
        if calibration := calibrate(so_far):
            return heard.swap(_done_page).with_effect(CalibratedPanel(event.device, calibration))
        return heard.swap(partial(touch_check_page, is_retry=True))

    words = ["Touch the middle of the target"]
    if is_retry:
        words.insert(0, "One missed its target")
    headline = Fact("Touch check", f"{len(readings) + 1} of {len(TARGETS)}")
    return Page(
        Notice(headline, tuple(words), spot=TARGETS[len(readings)]),
        {Key.MENU: go_on("BACK", state.back)},
        Timer(state.since + PATIENCE, state.back),
        keep_showing=True,
        hear_device=hear,
    )


def _done_page(state: State) -> Page:
    scene = Notice("Touch is ready", tone=Tone.GOOD)
    return Page(scene, timer=Timer(state.since + READ, state.back))
