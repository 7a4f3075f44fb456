"""Picking one of some values with the keys: a bet, a count, a letter, an option or a line."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar, cast

from appliance.panel.keys import Key
from appliance.ui.page import Choice, Trigger, go_on
from appliance.ui.state import State

T = TypeVar("T")


class Picker(NamedTuple, Generic[T]):
    values: Sequence[T]
    value: T
    pick: Callable[[T], State]
    wraps: bool = False

    def after(self, steps: int) -> T | None:
        """The value so many places on, if there is one."""
        at, count = self.values.index(self.value) + steps, len(self.values)
        return self.values[at % count] if self.wraps or 0 <= at < count else None

    def pick_next(self, steps: int = 1) -> State:
        """For a single key or line that goes round the values."""
        return self.pick(cast(T, self._replace(wraps=True).after(steps)))

    def keys(
        self, steps: Mapping[Key, tuple[str, int]], trigger: Trigger = Trigger.REPEAT
    ) -> dict[Key, Choice]:
        """Takes each key's label and how far it steps. A key that would change nothing is dark."""
        return {
            key: go_on(label, partial(self.pick, value), trigger)
            for key, (label, step) in steps.items()
            if (value := self.after(step)) is not None and value != self.value
        }

    def to_the_last(self, key: Key, label: str) -> dict[Key, Choice]:
        steps = len(self.values) - 1 - self.values.index(self.value)
        return self.keys({key: (label, steps)}, Trigger.MOVE)

    def to_the_first(self, key: Key, label: str) -> dict[Key, Choice]:
        return self.keys({key: (label, -self.values.index(self.value))}, Trigger.MOVE)
