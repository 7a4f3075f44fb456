"""The copies of its save that an SD card makes by itself, and how far behind they are."""

from enum import StrEnum
from typing import NamedTuple


class Medium(StrEnum):
    """Where a copy of the save is stored."""

    SD_CARD = "sd-card"  # on its boot partition
    STICK = "stick"

    @property
    def words(self) -> str:
        return "SD card" if self is Medium.SD_CARD else "USB stick"


class Trouble(StrEnum):
    """Why the last attempt to update a copy failed."""

    ABSENT = "absent"
    FULL = "full"
    READ_ONLY = "read-only"
    FAILED = "failed"
    OTHER_SAVE = "other-save"  # which the panel has yet to ask about
    NEWER_RELEASE = "newer-release"


class Lag(NamedTuple):
    """How far a copy is behind the save in play."""

    writes: int
    rounds: int


class CopyStatus(NamedTuple):
    place: Medium
    lag: Lag | None  # None if no copy of this save has been made there
    trouble: Trouble | None


class Copies(NamedTuple):
    """The event that tells the game how its copies stand."""

    statuses: tuple[CopyStatus, ...]
