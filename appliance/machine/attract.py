"""What a cabinet does when left alone: attract mode, and then sleep.

Neither changes any state. They replace the page while nobody presses, so the press that
wakes the cabinet finds everything as it was, and at most asks who is playing.
"""

from dataclasses import replace
from math import inf

from appliance.machine.menus import scores
from appliance.machine.menus.players import greeted, who_is_playing
from appliance.panel.frame import Mode
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import Attract
from appliance.ui.page import Page, beat, go_on, redirect
from appliance.ui.state import Role, State

CHASE = 0.25
SLIDE = 8.0  # seconds
RING = (*SOFT_KEYS, Key.DEAL, Key.MENU, Key.HINT)  # clockwise round the panel


def when_idle(state: State, page: Page) -> Page:
    key_is_down = state.input.held and state.input.held.press.at <= state.input.touched
    if key_is_down or not (page.keys or page.listen):
        return page
    # A page that listens to every key turns by itself, which is no sign that anyone is there.
    quiet = state.input.touched if page.listen else max(state.input.touched, state.since)
    house, between_rounds = (
        state.house,
        not (state.saved.is_busy or page.keep_showing or page.listen),
    )
    attract_at = quiet + house.attract_after if house.attract_after and between_rounds else inf
    sleep_at = quiet + house.sleep_after if house.sleep_after else inf
    if state.now < min(attract_at, sleep_at):
        return replace(page, redraw=min(page.redraw, attract_at, sleep_at))

    def wake() -> State:
        return greeted(state).interrupted()

    keys = dict.fromkeys(Key, go_on("", wake))
    if state.now >= sleep_at:  # the same words, in the dark
        keys |= {key: go_on(choice.label, wake) for key, choice in page.keys.items()}
        return Page(
            page.scene,
            keys,
            page.timer,
            lamps=frozenset(),
            wake=wake,
            notes=page.notes,
            mode=Mode.ASLEEP,
        )
    count, redraw = beat(attract_at, state.now, CHASE)
    slide, _ = beat(attract_at, state.now, SLIDE)
    scene = Attract(house.title, scores.standings(state) if slide % 2 else (), "Press any key")
    lamps = frozenset({RING[count % len(RING)]})
    redraw = min(redraw, sleep_at)
    return Page(
        scene, keys, page.timer, redraw, lamps, wake=wake, mode=Mode.ATTRACT, since=attract_at
    )


def greeting(state: State) -> Page | None:
    """A cabinet with named players asks which this is, once any menu or contest is over."""
    if not state.input.is_unclaimed or state.saved.is_busy:
        return None
    claimed = state.with_input(is_unclaimed=False)
    asking = claimed.open(who_is_playing, Role.GREETING) if state.saved.named_players else claimed
    return redirect(lambda: asking)
