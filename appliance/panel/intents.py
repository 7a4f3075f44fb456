"""What a player can mean besides pressing one of the eight keys: to pick, to steer and to type.

In each event, `at` is when the player acted. `was_live` is whether the game was taking input then,
which the daemon fills in.
"""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from appliance.panel.keys import Key

ERASE = "\b"


class Target(NamedTuple):
    """Something that is drawn, and can be picked. The functions below make each kind."""

    kind: str
    which: int | str = 0


def row(number: int) -> Target:
    """Return the target for a row of a list, counted from 0."""
    return Target("row", number)


def cursor(number: int) -> Target:
    """Return a target that moves the cursor to a place, without choosing what is there."""
    return Target("cursor", number)


def value(steps: int) -> Target:
    """Return a target that moves the value in the cursor's row on by `steps` choices."""
    return Target("value", steps)


def letter(text: str) -> Target:
    """Return the target for a letter of the on-screen alphabet."""
    return Target("letter", text)


BACKGROUND = Target("background")  # it wakes a resting cabinet, and does nothing else

# What may be under a finger. A drawn key, or a card to hold, is pressed as that key is.
Touchable: TypeAlias = Key | Target


class Touched(NamedTuple):
    """What a finger landed on, and the `keys_version` of the frame that was on show."""

    what: Touchable
    keys_version: int


class Pick(NamedTuple):
    """Something was touched or clicked, in the frame that had this `keys_version`."""

    target: Target
    keys_version: int
    at: float
    was_live: bool = True


class Way(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    BACK = "back"


class Steer(NamedTuple):
    """A direction was given with an arrow key, Escape, a stick or a d-pad."""

    way: Way
    at: float
    is_repeat: bool = False  # it is being held
    was_live: bool = True


class Typed(NamedTuple):
    """One character, or ERASE, was typed."""

    text: str
    at: float
    was_live: bool = True


Intent: TypeAlias = Pick | Steer | Typed
