"""The HINT key, in every game."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar

from appliance.model.question import Position, Question
from appliance.panel.keys import Key
from appliance.panel.scene import GameScene, Scene
from appliance.ui.page import Choice, Page, Touch
from appliance.ui.state import Hint, State
from appliance.ui.timing import beat

BLINK = 0.3
GRACE = 0.15  # an answer this quick needs no word that it is coming

Play = TypeVar("Play")


class Advice(NamedTuple):
    scene: Scene
    press: Collection[Key]  # their lamps blink


def hinted_page(
    state: State,
    scene: GameScene,
    keys: Mapping[Key, Choice],
    position: Position[Play],
    advise: Callable[[Mapping[Play, float], int], Advice],
    depth: int = 1,
) -> Page:
    """A page with a HINT key. `advise` takes each play's worth, and the presses, up to `depth`.

    One more press puts the hint away.
    """
    hint = state.hint
    presses = hint.presses if hint else 0
    following = Hint(position, presses + 1, state.now) if presses < depth else None
    keys = {**keys, Key.HINT: Choice("HINT", lambda: replace(state, hint=following), Touch.TOGGLE)}
    if hint is None:
        return Page(scene, keys)
    if state.advice is None or state.advice.question != position:
        if state.now < hint.since + GRACE:
            return Page(scene, keys, redraw=hint.since + GRACE)
        return Page(headed(scene, "THINKING..."), keys)
    if state.advice.reply is None:
        return Page(headed(scene, "NO HINT: SEE THE LOG"), keys)
    advice = advise(state.advice.reply, presses)
    count, redraw = beat(hint.since, state.now, BLINK)
    return Page(
        advice.scene, keys, dark=frozenset(advice.press if count % 2 else ()), redraw=redraw
    )


def headed(scene: GameScene, headline: str) -> Scene:
    return replace(scene, status=scene.status._replace(headline=headline))


def unanswered(state: State) -> Question | None:
    hint, advice = state.hint, state.advice
    return hint.position if hint and (advice is None or advice.question != hint.position) else None
