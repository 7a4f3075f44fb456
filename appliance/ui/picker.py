"""Picking one of some values with the keys: a bet, a count, a letter, an option or a line."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar, cast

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

    def after(self, steps: int) -> T | None:
        """Return the value that is `steps` places on. Past either end it wraps, or is None."""
        index = self.values.index(self.value) + steps
        count = len(self.values)
        if self.wraps or 0 <= index < count:
            return self.values[index % count]
        return None

    def pick_next(self, steps: int = 1) -> State:
        """Pick the value that is `steps` places on, wrapping round at either end."""
        return self.pick(cast(T, self._replace(wraps=True).after(steps)))

    def keys(
        self, steps: Mapping[Key, tuple[str, int]], trigger: Trigger = Trigger.REPEAT
    ) -> dict[Key, Choice]:
        """Return keys that step through the values. A key that would change nothing is left out.

        `steps` gives each key's label and how far it steps.
        """
        keys = {}
        for key, (label, step) in steps.items():
            value = self.after(step)
            if value is not None and value != self.value:
                keys[key] = go_on(label, partial(self.pick, value), trigger)
        return keys

    def to_the_last(self, key: Key, label: str) -> dict[Key, Choice]:
        """Return a key that jumps to the last value, unless that value is the current one."""
        steps = len(self.values) - 1 - self.values.index(self.value)
        return self.keys({key: (label, steps)}, Trigger.MOVE)

    def to_the_first(self, key: Key, label: str) -> dict[Key, Choice]:
        """Return a key that jumps to the first value, unless that value is the current one."""
        return self.keys({key: (label, -self.values.index(self.value))}, Trigger.MOVE)
