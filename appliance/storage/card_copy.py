"""The copy of the EEPROM on an SD card's boot partition, by which a bank moves to another card.

The card remembers the last copy that it left or took. Any other is a stranger's: it is the only
kind that replaces an unused bank, and it is never written over.
"""

from dataclasses import replace
from enum import Enum, auto
from pathlib import Path

from appliance.model.saved import Saved
from appliance.panel.fault import Fault
from appliance.storage.image_file import ImageFile, write_whole
from appliance.storage.ledger import Ledger

NAME = "cabinet.eeprom"


class Arrival(Enum):
    """What became of a copy that was found at start-up."""

    TAKEN = auto()
    TAKEN_IN_PART = auto()  # its other players were lost
    BANK_IN_USE = auto()
    UNREADABLE = auto()  # damaged, or from a newer release


def take(boot: Path, eeprom: Path, ledger: Ledger) -> Arrival | None:
    """Move a copy in, if there is no bank for it to replace. None if there is nothing to tell."""
    if not (boot / NAME).exists() or (ledger.saved and _is_own(boot, eeprom)):
        return None
    if ledger.saved and (ledger.lost or not _is_unused(ledger.saved)):
        return Arrival.BANK_IN_USE
    try:
        copy = Ledger(ImageFile(boot / NAME))
    except Fault:
        return Arrival.UNREADABLE
    if copy.saved is None:
        return Arrival.UNREADABLE
    ledger.save(copy.saved)
    write_whole(_last_copy(eeprom), copy.image)
    return Arrival.TAKEN_IN_PART if copy.lost else Arrival.TAKEN


def leave(boot: Path, eeprom: Path, image: bytes) -> None:
    copy = ImageFile(boot / NAME)
    if copy.path.exists() and not _is_own(boot, eeprom):
        copy.keep_aside("not-taken")
    write_whole(copy.path, image)
    write_whole(_last_copy(eeprom), image)


def _is_unused(saved: Saved) -> bool:
    """As it is made at the first start, or by RESET."""
    return replace(saved, chance={}) == Saved(saved.game)


def _is_own(boot: Path, eeprom: Path) -> bool:
    last = ImageFile(_last_copy(eeprom)).read()
    try:
        return bool(last) and last == ImageFile(boot / NAME).read()
    except Fault:
        return False


def _last_copy(eeprom: Path) -> Path:
    return eeprom.with_name(f"{eeprom.name}.copied")
