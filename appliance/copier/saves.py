"""Refreshing one copy of the save, and the kept saves that lie beside it."""

import zlib
from pathlib import Path

from appliance.copier.mounts import writable
from appliance.model.copies import Medium
from appliance.model.keeping import Snapshot
from appliance.model.kept_name import KeptName, Reason
from appliance.storage import copy_notes
from appliance.storage.copy_file import CopyFile
from appliance.storage.image_file import SIZE, ImageFile
from appliance.storage.ledger import Ledger, NotAnImage
from appliance.storage.notes import Notes
from appliance.storage.record import MAGIC


def open_copy(folder: Path) -> Ledger:
    """A file that has the copy's name and holds no save is moved out of its way."""
    file = CopyFile(folder)
    try:
        copy = Ledger(file)
        if copy.saved or not copy.losses:
            return copy
    except NotAnImage:
        pass
    with writable(folder):
        file.move_aside(Reason.NOT_TAKEN)
    return Ledger(file)


def refresh(copy: Ledger, folder: Path, place: Medium, own: Ledger, notes: Notes) -> bool:
    """Bring a copy that is not news up to date. Return whether anything was written."""
    is_current = (copy.saved, copy.history) == (own.saved, own.history) and copy.is_sound
    if not own.saved or own.saved.is_unused or own.losses or is_current:
        return False
    _keep_what_would_be_lost(copy, own)
    if place is Medium.SD_CARD:
        copy_notes.note_known(notes, copy.snapshot, own.snapshot)  # a power cut leaves either
    with writable(folder):
        copy.write(own.saved, own.history)
    if place is Medium.SD_CARD:
        copy_notes.note_known(notes, own.snapshot)
    return True


def _keep_what_would_be_lost(copy: Ledger, own: Ledger) -> None:
    old = copy.snapshot
    if not old.is_worth_keeping:
        return
    if copy.losses:
        own.kept.add(Reason.DAMAGED, copy.image, own.snapshot)
    elif copy.is_outdated:
        own.kept.add(Reason.BEFORE_UPGRADE, copy.image, own.snapshot)
    elif not (own.snapshot.supersedes(old) or _is_among_the_kept(old, own)):
        own.kept.add(Reason.REPLACED, copy.image, own.snapshot)


def _is_among_the_kept(old: Snapshot, own: Ledger) -> bool:
    return any(kept.snapshot.supersedes(old) for kept in own.kept.read())


def take_kept_saves(folder: Path, eeprom: ImageFile, notes: Notes) -> None:
    """So a new SD card has the old one's earlier saves too."""
    file = CopyFile(folder)
    seen = {*_checksums(eeprom).values(), *copy_notes.pruned(notes)}
    for name, checksum in _checksums(file).items():
        if checksum not in seen:
            eeprom.keep_aside(name.reason, file.read_kept(name))
            seen.add(checksum)


def leave_kept_saves(folder: Path, eeprom: ImageFile, notes: Notes) -> None:
    """Add those that the folder lacks. Only then delete any that the cabinet has pruned."""
    file = CopyFile(folder)
    ours, theirs = _checksums(eeprom), _checksums(file)
    pruned = set(copy_notes.pruned(notes)) - set(ours.values())
    coming = [name for name, checksum in ours.items() if checksum not in theirs.values()]
    going = [name for name, checksum in theirs.items() if checksum in pruned]
    if coming or going:
        with writable(folder):
            for name in coming:
                file.keep_aside(name.reason, eeprom.read_kept(name))
            for name in going:
                file.discard(name)


def _checksums(file: ImageFile) -> dict[KeptName, int]:
    """Of the kept saves beside a file, without those that are no images at all."""
    images = ((name, file.read_kept(name)) for name in file.kept())
    return {name: zlib.crc32(image) for name, image in images if _holds_a_record(image)}


def _holds_a_record(image: bytes) -> bool:
    return len(image) <= SIZE and MAGIC in image
