"""What a pick, a steer or a typed letter does: it makes one of the page's choices."""

from math import inf

from appliance.machine import double_tap, steering
from appliance.machine.presses import choose
from appliance.panel.intents import ERASE, Intent, Pick, Steer, Typed, Way
from appliance.table.shuffling import using_generator
from appliance.ui.page import Choice, Page, Trigger
from appliance.ui.state import State

# Seconds between the steps of an arrow that is held. A keyboard's own repeat is far too quick.
HELD_ARROW = 0.12
HELD_ARROW_ON_A_BET = 0.4


def take(state: State, intent: Intent, page: Page) -> State:
    state, _ = using_generator(state, lambda generator: generator.press(intent.at, state.ticks))
    if intent.was_live:
        state = _act(state, intent, page)
    return state.with_input(touched=state.now)


def _act(state: State, intent: Intent, page: Page) -> State:
    if page.wake:
        # The second half of a double tap would land on something that has not been seen yet.
        awake = page.wake()
        return awake.with_input(touched_awake=intent.at) if isinstance(intent, Pick) else awake
    match intent:
        case Pick(target, keys_version) if keys_version == state.input.keys_version:
            picked = _chosen(state, page.choice_for(target), intent.at)
            # A new page may put any key under the finger, in time for the second half of a tap.
            return picked if picked.input.keys_version == keys_version else picked.interrupted()
        case Typed(text) if page.typing and (choice := page.typing(text)):
            return _chosen(state, choice, intent.at)
        case Typed(text) if text == ERASE:
            return _steered(state, Steer(Way.BACK, intent.at), page)
        case Steer():
            return _steered(state, intent, page)
    return state


def _chosen(state: State, choice: Choice | None, at: float) -> State:
    if choice is None or at < double_tap.ready_at(state, None, choice.is_guarded):
        return state
    return choose(choice)


def _steered(state: State, steer: Steer, page: Page) -> State:
    if beside := steering.sideways(steer.way, page, state.paging):
        return state if steer.is_repeat else _chosen(state, page.choice_for(beside), steer.at)
    key = steering.key_for(steer.way, page)
    if key is None:
        return state
    choice = page.keys[key]
    ready = double_tap.ready_at(state, key, choice.is_guarded)
    if steer.is_repeat:
        gap = HELD_ARROW_ON_A_BET if choice.trigger is Trigger.SLOW_REPEAT else HELD_ARROW
        last = state.input.accepted.get(key, -inf)
        ready = inf if steer.way is Way.BACK else last + gap * state.patience
    if steer.at < ready:
        return state
    return double_tap.accepted(choose(choice), key, steer.at)
