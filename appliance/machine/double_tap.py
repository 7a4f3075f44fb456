"""The one guard that uses time: a key cannot turn a card, stake or answer twice in an instant.

Slower tapping is safe because of where the keys are: see "Keys are safe by where they are" in
docs/architecture.md.
"""

from dataclasses import replace
from math import inf

from appliance.panel.keys import DOUBLE_TAP, Key
from appliance.ui.page import Page
from appliance.ui.state import State


def record_press(state: State, key: Key, at: float) -> State:
    """Record a press that acted. A refused press is not recorded, so it never extends the wait."""
    return state.with_input(accepted={**state.input.accepted, key: at})


def ready_at(state: State, key: Key | None, is_guarded: bool) -> float:
    """Return the time from which a choice may be made with this key.

    `key` is None for a choice that is made another way, such as by touching a row.
    """
    if not state.house.delay_scale:
        return -inf
    last = state.input.touched_awake
    if is_guarded:
        last_press = state.input.accepted.get(key, -inf) if key else -inf
        last = max(last, state.input.interrupted, last_press)
    return last + DOUBLE_TAP


def dark_lamps_overlay(state: State, page: Page) -> Page:
    """Return the page with a dark lamp in each key that must still wait."""
    times = {key: ready_at(state, key, choice.is_guarded) for key, choice in page.keys.items()}
    waiting = {key: ready for key, ready in times.items() if state.now < ready}
    if not waiting:
        return page
    return replace(page, dark=page.dark.union(waiting), redraw=min(page.redraw, *waiting.values()))
