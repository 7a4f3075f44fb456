"""What a pick, a steer or a typed letter does: it makes one of the page's choices."""

from math import inf

from appliance.machine import double_tap, steering
from appliance.machine.presses import choose
from appliance.panel.intents import ERASE, Intent, Pick, Steer, Typed, Way
from appliance.table.shuffling import use_generator
from appliance.ui.page import Choice, Page, Trigger
from appliance.ui.state import State

# These are the seconds between a held arrow's steps. A keyboard's own repeat is far too quick.
HELD_ARROW = 0.12
HELD_ARROW_ON_A_BET = 0.4


def handle_intent(state: State, intent: Intent, page: Page) -> State:
    """Stir the generator with an intent's timing, and act on the intent if the keys were live."""
    state, _ = use_generator(state, lambda generator: generator.press(intent.at, state.ticks))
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
            picked = _choose_if_ready(state, page.choice_for(target), intent.at)
            # A new page may put any key under the finger, in time for the second half of a tap.
            return (
                picked if picked.input.keys_version == keys_version else picked.delay_guarded_keys()
            )
        case Typed(text) if page.typing and (choice := page.typing(text)):
            return _choose_if_ready(state, choice, intent.at)
        case Typed(text) if text == ERASE:
            return _steer(state, Steer(Way.BACK, intent.at), page)
        case Steer():
            return _steer(state, intent, page)
    return state


def _choose_if_ready(state: State, choice: Choice | None, at: float) -> State:
    """Make the choice, unless there is none or the guard against a double tap refuses it."""
    if choice is None or at < double_tap.ready_at(state, None, choice.is_guarded):
        return state
    return choose(choice)


def _steer(state: State, steer: Steer, page: Page) -> State:
    """Make the choice that an arrow, a stick or Escape stands for on this page."""
    if beside := steering.sideways_target(steer.way, page, state.paging):
        return (
            state if steer.is_repeat else _choose_if_ready(state, page.choice_for(beside), steer.at)
        )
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
    return double_tap.record_press(choose(choice), key, steer.at)
