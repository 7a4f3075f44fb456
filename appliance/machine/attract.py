"""What a cabinet does when left alone: attract mode, and then sleep.

Neither changes any state. They replace the page while nobody presses, so the press that
wakes the cabinet finds everything as it was, and at most asks who is playing.
"""

from dataclasses import replace
from math import inf

from appliance.machine.menus import scores
from appliance.machine.menus.players import request_greeting, who_is_playing_page
from appliance.panel.frame import Mode
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import Attract
from appliance.ui.page import Page, beat, go_on, redirect
from appliance.ui.state import Role, State

CHASE = 0.25  # seconds for which each lamp is lit
SLIDE = 8.0  # seconds for which the title, or the scores, are shown
RING = (*SOFT_KEYS, Key.DEAL, Key.MENU, Key.HINT)  # clockwise round the panel


def idle_overlay(state: State, page: Page) -> Page:
    """Return the page, or attract mode or sleep in its place if the cabinet has been left alone."""
    key_is_down = state.input.held and state.input.held.press.at <= state.input.touched
    if key_is_down or not (page.keys or page.listen):
        return page
    # A page that listens to every key turns by itself, which is no sign that anyone is there.
    quiet_since = state.input.touched if page.listen else max(state.input.touched, state.since)
    house = state.house
    may_attract = not (state.saved.is_busy or page.keep_showing or page.listen)
    attract_at = quiet_since + house.attract_after if house.attract_after and may_attract else inf
    sleep_at = quiet_since + house.sleep_after if house.sleep_after else inf
    if state.now < min(attract_at, sleep_at):
        return replace(page, redraw=min(page.redraw, attract_at, sleep_at))

    def wake() -> State:
        return request_greeting(state).delay_guarded_keys()

    keys = dict.fromkeys(Key, go_on("", wake))
    if state.now >= sleep_at:  # the same words, in the dark
        keys |= {key: go_on(choice.label, wake) for key, choice in page.keys.items()}
        return Page(
            page.scene,
            keys,
            timer=page.timer,
            lamps=frozenset(),
            wake=wake,
            notes=page.notes,
            mode=Mode.ASLEEP,
        )
    lamp_steps, redraw = beat(attract_at, state.now, CHASE)
    slide, _ = beat(attract_at, state.now, SLIDE)
    scene = Attract(house.title, scores.standings(state) if slide % 2 else (), "Press any key")
    lamps = frozenset({RING[lamp_steps % len(RING)]})
    redraw = min(redraw, sleep_at)
    return Page(
        scene,
        keys,
        timer=page.timer,
        redraw=redraw,
        lamps=lamps,
        wake=wake,
        mode=Mode.ATTRACT,
        since=attract_at,
    )


def greeting_page(state: State) -> Page | None:
    """Return a redirect that asks who is playing, if that question is due.

    Only a cabinet with named players asks, and only once any menu or contest is over.
    """
    if not state.input.is_unclaimed or state.saved.is_busy:
        return None
    claimed = state.with_input(is_unclaimed=False)
    asking = (
        claimed.open(who_is_playing_page, Role.GREETING) if state.saved.named_players else claimed
    )
    return redirect(lambda: asking)
