"""The step before anything is erased: finding what is kept, and naming whoever must make room."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from appliance.model.keeping import MOST_KEPT, Inventory, KeptSave, Snapshot, choose_prunings
from appliance.model.kept_name import Reason
from appliance.model.players import Player
from appliance.model.save_words import name_and_bank, richest_first, rounds_of
from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Line, Tone
from appliance.panel.words import Prose, worded
from appliance.ui.page import Choice, Page, Screen, redirect
from appliance.ui.state import Effect, State, Taking, View
from appliance.ui.widgets import back_keys, long_notice_page

Named: TypeAlias = tuple[KeptSave, ...]  # the kept saves that people have agreed to lose
WAY_BACK = worded("EARLIER SAVES, under SERVICE, can undo this", "Undo: EARLIER SAVES")


def after_reading_kept_saves(
    screen_for: Callable[[Inventory], Screen], meanwhile: Screen
) -> Screen:
    """Return a screen that has the daemon read the kept saves, and then goes to `screen_for`.

    The scene of `meanwhile` is shown until they have been read.
    """

    def look(state: State) -> Page:
        looking = replace(state, inventory=None).with_effect(Effect.LOOK_AT_KEPT_SAVES)
        return _redirect_to(wait, looking)

    def wait(state: State) -> Page:
        if state.inventory is None:
            return Page(meanwhile(state).scene, back_keys(state))
        return _redirect_to(screen_for(state.inventory), replace(state, inventory=None))

    return look


def _redirect_to(screen: Screen, state: State) -> Page:
    return redirect(lambda: state.swap(screen))


def ask_before_erasing(reason: Reason, question: Callable[[Named, State], Page]) -> Screen:
    """Return a screen that asks `question`, about a step that will keep the save aside.

    Any player who would be lost by making room is named first.
    """

    def screen_for(inventory: Inventory) -> Screen:
        prunings = choose_prunings(inventory.in_play, reason, inventory.kept)
        asking = partial(question, tuple(pruning.kept for pruning in prunings))
        going = [player for pruning in prunings for player in pruning.last_copies]
        return _warning_screen(going, asking) if going else asking

    return after_reading_kept_saves(screen_for, meanwhile=partial(question, ()))


def take_save(state: State, other: Snapshot, named: Named = ()) -> State:
    """Switch play to another save.

    The daemon keeps this save aside, unless the other save has all of it.
    """
    assert other.saved
    saved = replace(
        state.house.move_to_enabled_game(other.saved), wrong_codes=state.saved.wrong_codes
    )
    return replace(state.save(saved), view=View()).with_effect(Taking(other, named))


def _warning_screen(going: list[Player], then: Screen) -> Screen:
    """Return the screen that names the players who would be lost, before going on to `then`."""

    def keys(state: State) -> dict[Key, Choice]:
        return back_keys(state) | {Key.FIVE: Choice("OK", lambda: state.swap(then))}

    headline = worded("An earlier save must go", "An old save must go")
    why = Prose(f"Only {MOST_KEPT} are kept. This one is the last copy of those named here.")
    people = map(name_and_bank, richest_first(going))
    details: tuple[Line, ...] = (*people, rounds_of(going), why)
    return partial(long_notice_page, Notice(headline, details, tone=Tone.ALARM), keys)
