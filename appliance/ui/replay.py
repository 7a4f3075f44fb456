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

# Seconds, before `delay_scale`.
CARD = 0.35
SUSPENSE = 0.7
READ = 1.1


class Still(NamedTuple):
    """One picture of a replay, and how long it stays."""

    scene: Scene
    seconds: float
    sound: Sound | None = None
    lamps: frozenset[Key] = frozenset()


def replay(state: State, stills: Sequence[Still]) -> State:
    """Show each still in turn, with no key live, and then whatever lies beneath."""
    if state.pace and stills:
        return replace(state.open(partial(_still, stills)), sound=stills[0].sound)
    sounds = [still.sound for still in stills if still.sound]
    return replace(state, sound=sounds[-1]) if sounds else state


def _still(stills: Sequence[Still], state: State) -> Page:
    still = stills[0]
    onward = Timer(
        state.since + still.seconds * state.pace, lambda: replay(state.back(), stills[1:])
    )
    return Page(still.scene, timer=onward, lamps=still.lamps, mode=Mode.REPLAY)
