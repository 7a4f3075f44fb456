"""The machine's generator: stirring it, and shuffling with it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from appliance.cards.shoe import Shuffle
from appliance.chance.generators import GENERATORS, Generator
from appliance.ui.state import State

T = TypeVar("T")


def use_generator(state: State, use: Callable[[Generator], T]) -> tuple[State, T]:
    """Call `use` with the current game's generator.

    Return the state with the register that the generator ends on, and the result of `use`.
    """
    name = state.setup.generator
    kind = GENERATORS[name]
    generator = kind(state.chance.get(name, kind.first_seed))
    result = use(generator)
    return replace(state, chance={**state.chance, name: generator.state}), result


def with_shuffle(state: State, move: Callable[[Shuffle], T]) -> tuple[State, T]:
    """Make a move that may need to shuffle. Return the new state and the move's result."""
    shuffle = state.house.shuffle
    return use_generator(state, lambda generator: move(lambda cards: shuffle(cards, generator)))


def stir(state: State, ticks: Sequence[float]) -> State:
    """Step the generator once for each time round the button-wait loop.

    Nothing that is shown or saved changes.
    """
    state, _ = use_generator(state, lambda generator: generator.tick(ticks))
    return replace(state, ticks=state.ticks + len(ticks))
