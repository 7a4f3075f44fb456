"""The name of a save that has been kept aside."""

from enum import StrEnum
from typing import NamedTuple


class Reason(StrEnum):
    """Why a save was kept aside. EARLIER SAVES lists them in this order."""

    DELETED = "deleted"
    RESET = "reset"
    REPLACED = "replaced"
    NOT_TAKEN = "not-taken"
    CASHED_OUT = "cashed-out"
    DAMAGED = "damaged"
    BEFORE_UPGRADE = "before-upgrade"


class KeptName(NamedTuple):
    """The ending of a kept save's file name."""

    reason: Reason
    number: int  # the highest is the newest of those with the same reason

    def __str__(self) -> str:
        return f"{self.reason}-{self.number}"
