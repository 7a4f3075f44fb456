"""The pages about a save that has moved in or been damaged, and the choice between two saves."""

from collections.abc import Sequence

from appliance.machine.menus.keeping_aside import take_save
from appliance.machine.menus.owner_code import for_the_owner
from appliance.machine.menus.players import request_greeting
from appliance.machine.notices import news
from appliance.model.copies import Medium
from appliance.model.keeping import Snapshot
from appliance.model.save_words import as_facts
from appliance.panel.keys import Key
from appliance.panel.scene import Comparison, Notice
from appliance.panel.scene_parts import Fact, Tone
from appliance.panel.words import in_full, worded
from appliance.ui.page import Choice, Page
from appliance.ui.state import CopyChosen, Effect, State
from appliance.ui.widgets import at_once

LOOK_THERE = worded("EARLIER SAVES, under SERVICE, may have more", "Try EARLIER SAVES")


def moved_in_page(state: State) -> Page:
    scene = Notice("Your save has moved", as_facts(state.saved), tone=Tone.GOOD)
    return news(scene, Effect.NEWS_READ)(state)


def damaged_page(losses: Sequence[str], state: State) -> Page:
    left = (Fact(f"Now: {in_full(label)}", value) for label, value in as_facts(state.saved))
    scene = Notice("The save was damaged", (*losses, *left, LOOK_THERE), tone=Tone.ALARM)
    return news(scene, Effect.NEWS_READ)(state)


def which_save_page(place: Medium, copy: Snapshot, losses: Sequence[str], state: State) -> Page:
    """Return the page that asks whether to play this save or the copy.

    DEAL is dark, so that nobody answers without reading.
    """
    assert copy.saved

    def record_answer(state: State, is_taken: bool) -> State:
        return state.back().with_effect(CopyChosen(place, is_taken)).with_effect(Effect.COPY_NOW)

    def take_now(state: State) -> State:
        return request_greeting(record_answer(take_save(state, copy), is_taken=True)).open(
            moved_in_page
        )

    def keep_this() -> State:
        """Keep this save, and show a notice, since key 1 would hit any hand that is waiting."""
        scene = Notice("Playing this save", as_facts(state.saved), tone=Tone.GOOD)
        return record_answer(state, is_taken=False).open(news(scene))

    def take_copy() -> State:
        if state.saved.is_unused:
            return take_now(state)
        return state.open(for_the_owner(at_once(take_now)))

    damage = map(Fact, ("Damaged", *losses) if losses else ())
    where = "USB" if place is Medium.STICK else "Copy"
    sides = (("This", as_facts(state.saved)), (where, (*damage, *as_facts(copy.saved))))
    keys = {
        Key.ONE: Choice("THIS", keep_this, word="THIS SAVE"),
        Key.FIVE: Choice(where.upper(), take_copy, word="THE COPY"),
    }
    return Page(Comparison("Play which save?", "The other is kept", sides), keys, keep_showing=True)
