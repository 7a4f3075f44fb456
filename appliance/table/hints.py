"""The HINT key, in every game."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar

from appliance.model.job import Job, NoReply, job
from appliance.model.question import Position
from appliance.panel.keys import Key
from appliance.panel.scene import FiveCards, Seats
from appliance.panel.scene_parts import Status
from appliance.panel.words import Text, count_with_noun
from appliance.ui.page import Choice, Page, Trigger, beat
from appliance.ui.state import Hint, State

MOST_PLACES = 5
BLINK = 0.3
GRACE = 0.15  # seconds; an answer this quick needs no word that it is coming

Play = TypeVar("Play")
SceneT = TypeVar("SceneT", Seats, FiveCards)


class Advice(NamedTuple):
    """How a game shows one hint."""

    scene: Seats | FiveCards
    press: Collection[Key]  # their lamps blink
    asks: Job | None = None  # more to work out, while the hint is on show


def page_with_hint(
    state: State,
    scene: SceneT,
    keys: Mapping[Key, Choice],
    position: Position[Play],
    advise: Callable[[Mapping[Play, float], int], Advice],
) -> Page:
    """Return the scene's page with a HINT key added.

    The first press shows the best play, and each further press shows the next best. `advise` is
    given each play's worth, and which place in their ranking to show, from 0.
    """
    if not state.session.may_hint(position):
        return Page(scene, keys)
    hint = state.view.hint
    place = hint.place + 1 if hint else 0
    has_more = place < min(len(position.plays), MOST_PLACES)
    next_hint = Hint(place, state.now) if has_more else None

    def ask() -> State:
        saved = state.session.after_hint(position)
        asked = state if saved is state.saved else state.save(saved)
        return replace(asked.with_view(hint=next_hint, was_hinted=True), since=state.now)

    hints_left = state.session.hints_left
    word = "" if hints_left is None or hint else f"HINT ({hints_left})"
    keys = {
        **keys,
        Key.HINT: Choice("HINT", ask, Trigger.TOGGLE, word, is_guarded=hints_left is not None),
    }
    if hint is None:
        return Page(scene, keys)
    asks = job(type(position).answer, position)
    values = state.ask(asks)
    if values is NoReply.PENDING:
        if state.now < hint.since + GRACE:
            return Page(scene, keys, redraw=hint.since + GRACE, asks=asks)
        return Page(with_headline(scene, "Thinking..."), keys, asks=asks)
    if values is NoReply.FAILED:
        return Page(with_headline(scene, "No hint: see the log"), keys)
    advice = advise(values, hint.place)
    shown: Seats | FiveCards = advice.scene
    if hints_left is not None:
        footnotes = (*shown.status.footnotes, f"{count_with_noun(hints_left, 'hint')} left")
        shown = shown._replace(status=shown.status._replace(footnotes=footnotes))
    blinks, redraw = beat(hint.since, state.now, BLINK)
    dark = frozenset(advice.press if blinks % 2 else ())
    return Page(shown, keys, dark=dark, redraw=redraw, asks=advice.asks)


def with_headline(scene: SceneT, headline: Text) -> SceneT:
    """Return the scene with a headline in place of all its status but the money and the tray."""
    tray = scene.status.tray and scene.status.tray._replace(decks_left=None)
    return scene._replace(status=Status(scene.status.money, headline=headline, tray=tray))
