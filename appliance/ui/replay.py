"""Replaying, at a human pace, a move that is already made and saved."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from appliance.panel.frame import Mode, Sound
from appliance.panel.keys import Key
from appliance.panel.scene import Scene
from appliance.ui.page import Page, Timer
from appliance.ui.state import State

# These pauses are in seconds, before `delay_scale` is applied.
CARD = 0.35
SUSPENSE = 0.7
READ = 1.1


class ReplayStep(NamedTuple):
    """One picture of a replay, and how long it stays."""

    scene: Scene
    seconds: float
    sound: Sound | None = None
    lamps: frozenset[Key] = frozenset()


def replay(state: State, steps: Sequence[ReplayStep]) -> State:
    """Show each replay step in turn, with no key live, and then the page that lies beneath."""
    if state.pace and steps:
        return replace(state.open(partial(_replay_page, steps)), sound=steps[0].sound)
    state = state.with_view(ready_at=state.now)
    sounds = [step.sound for step in steps if step.sound]
    return replace(state, sound=sounds[-1]) if sounds else state


def _replay_page(steps: Sequence[ReplayStep], state: State) -> Page:
    step = steps[0]
    onward = Timer(state.since + step.seconds * state.pace, lambda: replay(state.back(), steps[1:]))
    return Page(step.scene, timer=onward, lamps=step.lamps, mode=Mode.REPLAY)
