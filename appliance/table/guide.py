"""A guided round on set cards, in any game. Nothing is staked, and nothing is saved."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from appliance.panel.keys import Key
from appliance.panel.scene import GameScene, Notice
from appliance.ui.page import Choice, Page, Screen, go_on
from appliance.ui.state import State
from appliance.ui.widgets import long_notice_page, ok_keys


class GuidedPress(NamedTuple):
    """The table as it would be in play, with only the right key lit."""

    scene: GameScene
    key: Key
    label: str
    word: str = ""


def guide_screen(steps: Sequence[Notice | GuidedPress]) -> Screen:
    """Return a screen that leads the player through these steps."""
    return partial(_step_page, steps)


def _step_page(steps: Sequence[Notice | GuidedPress], state: State) -> Page:
    step, *rest = steps

    def onward(state: State) -> State:
        if rest:
            return state.swap(partial(_step_page, rest))
        return replace(state.back(), screens=())  # It ends at the table, ready to play.

    def stop_key(state: State) -> dict[Key, Choice]:
        return {Key.MENU: go_on("STOP", state.back)}

    if isinstance(step, Notice):
        return long_notice_page(
            step,
            lambda state: stop_key(state) | ok_keys(go_on("OK", partial(onward, state))),
            state,
        )
    choice = go_on(step.label, partial(onward, state))._replace(word=step.word)
    return Page(step.scene, stop_key(state) | {step.key: choice}, keep_showing=True)
