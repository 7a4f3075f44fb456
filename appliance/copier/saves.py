"""Refreshes one copy of the save, and the kept saves that lie beside it."""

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
    """Open the copy in a folder, first moving aside any file of that name that holds no save."""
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
    """Bring a copy up to date with `own`, and return whether anything was written.

    The caller must first check that the copy holds nothing new (`copy_notes.is_news`).
    """
    is_current = (copy.saved, copy.history) == (own.saved, own.history) and copy.is_sound
    if not own.saved or own.saved.is_unused or own.losses or is_current:
        return False
    _keep_what_would_be_lost(copy, own)
    if place is Medium.SD_CARD:
        # A power cut during the write may leave either the old copy or the new.
        copy_notes.note_known(notes, copy.snapshot, own.snapshot)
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
    """Copy in the folder's kept saves, so that a new SD card has the old one's earlier saves."""
    file = CopyFile(folder)
    seen = {*_checksums(eeprom).values(), *copy_notes.pruned_checksums(notes)}
    for name, checksum in _checksums(file).items():
        if checksum not in seen:
            eeprom.keep_aside(name.reason, file.read_kept(name))
            seen.add(checksum)


def leave_kept_saves(folder: Path, eeprom: ImageFile, notes: Notes) -> None:
    """Add the kept saves that the folder lacks, and only then delete any the cabinet has pruned."""
    file = CopyFile(folder)
    ours = _checksums(eeprom)
    theirs = _checksums(file)
    pruned = set(copy_notes.pruned_checksums(notes)) - set(ours.values())
    to_add = [name for name, checksum in ours.items() if checksum not in theirs.values()]
    to_delete = [name for name, checksum in theirs.items() if checksum in pruned]
    if to_add or to_delete:
        with writable(folder):
            for name in to_add:
                file.keep_aside(name.reason, eeprom.read_kept(name))
            for name in to_delete:
                file.discard(name)


def _checksums(file: ImageFile) -> dict[KeptName, int]:
    """Return the CRC of each kept save beside a file, skipping files that are not images."""
    images = ((name, file.read_kept(name)) for name in file.kept())
    return {name: zlib.crc32(image) for name, image in images if _holds_a_record(image)}


def _holds_a_record(image: bytes) -> bool:
    return len(image) <= SIZE and MAGIC in image
