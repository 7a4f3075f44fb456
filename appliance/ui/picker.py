"""Picking one of some values with the keys: a bet, a count, a letter, an option or a line."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from appliance.panel.keys import Key
from appliance.ui.page import Choice, Trigger, go_on
from appliance.ui.state import State

T = TypeVar("T")


class Picker(NamedTuple, Generic[T]):
    """Some values, the current value, and the function that picks another."""

    values: Sequence[T]
    value: T
    pick: Callable[[T], State]
    wraps: bool = False

    def _index_after(self, steps: int) -> int:
        """Return the index that is `steps` places on. Past either end it wraps, or stays put."""
        index = self.values.index(self.value)
        count = len(self.values)
        return (index + steps) % count if self.wraps or 0 <= index + steps < count else index

    def pick_after(self, steps: int) -> State:
        """Pick the value that is `steps` places on, or the current value if there is none."""
        return self.pick(self.values[self._index_after(steps)])

    def pick_next(self) -> State:
        """Pick the next value for a key that only goes forwards, and so must always wrap."""
        return self._replace(wraps=True).pick_after(1)

    def keys(
        self, steps: Mapping[Key, tuple[str, int]], trigger: Trigger = Trigger.REPEAT
    ) -> dict[Key, Choice]:
        """Return keys that step through the values. A key that would change nothing is left out.

        `steps` gives each key's label and how far it steps.
        """
        keys = {}
        for key, (label, step) in steps.items():
            value = self.values[self._index_after(step)]
            if value != self.value:
                keys[key] = go_on(label, partial(self.pick, value), trigger)
        return keys

    def to_the_last(self, key: Key, label: str) -> dict[Key, Choice]:
        """Return a key that jumps to the last value, unless that value is the current one."""
        steps = len(self.values) - 1 - self.values.index(self.value)
        return self.keys({key: (label, steps)}, Trigger.MOVE)

    def to_the_first(self, key: Key, label: str) -> dict[Key, Choice]:
        """Return a key that jumps to the first value, unless that value is the current one."""
        return self.keys({key: (label, -self.values.index(self.value))}, Trigger.MOVE)
