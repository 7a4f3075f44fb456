"""The one guard that uses time: a key cannot turn a card, stake or answer twice in an instant.

Slower tapping is safe because of where the keys are: see "Keys are safe by where they are" in
docs/architecture.md.
"""

from dataclasses import replace
from math import inf

from appliance.panel.keys import DOUBLE_TAP, Key
from appliance.ui.page import Page
from appliance.ui.state import State


def accepted(state: State, key: Key, at: float) -> State:
    """Record a press that acted. A refused one is not recorded, so it never extends the wait."""
    return state.with_input(accepted={**state.input.accepted, key: at})


def ready_at(state: State, key: Key | None, is_guarded: bool) -> float:
    """From when a choice may be made with this key, or with a finger on something else."""
    if not state.house.delay_scale:
        return -inf
    keys = state.input
    last = keys.touched_awake
    if is_guarded:
        last = max(last, keys.interrupted, keys.accepted.get(key, -inf) if key else -inf)
    return last + DOUBLE_TAP


def darkening(state: State, page: Page) -> Page:
    """The page with the lamp dark in each key that must still wait."""
    times = {key: ready_at(state, key, choice.is_guarded) for key, choice in page.keys.items()}
    waiting = {key: at for key, at in times.items() if state.now < at}
    if not waiting:
        return page
    return replace(page, dark=page.dark.union(waiting), redraw=min(page.redraw, *waiting.values()))
