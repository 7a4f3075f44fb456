"""The eight keys, and the events that they cause."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias


class Key(StrEnum):
    """A button and its lamp, by its name in the settings."""

    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    HINT = "hint"
    MENU = "menu"
    DEAL = "deal"


SOFT_KEYS = (Key.ONE, Key.TWO, Key.THREE, Key.FOUR, Key.FIVE)
DOUBLE_TAP = 0.35  # seconds within which a second press of one key is taken for a slip


class Press(NamedTuple):
    """A key went down. `at` is the first contact; `was_live` is whether it was live then."""

    key: Key
    at: float
    was_live: bool = True
    wired: bool = True  # False for a key on a keyboard, an encoder or a touch screen


class Release(NamedTuple):
    """A key came up. `bounces` counts how often it bounced since its first contact."""

    key: Key
    bounces: int = 0


class Jam(NamedTuple):
    """A key is stuck or chattering and will be ignored, or it has started to work again."""

    key: Key
    jammed: bool


SwitchEvent: TypeAlias = Press | Release | Jam
