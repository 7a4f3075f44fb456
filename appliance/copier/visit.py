"""Updates the copies on the SD card and the USB stick. Trouble with one does not stop the other."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from appliance.copier import saves, settings
from appliance.model.copies import Medium, Trouble
from appliance.model.save_words import as_sentence
from appliance.panel.fault import Fault
from appliance.storage import copy_notes
from appliance.storage.copy_file import CopyFile
from appliance.storage.image_file import ImageFile
from appliance.storage.ledger import Ledger, NewerRelease
from appliance.storage.notes import Notes

TROUBLES = {errno.ENOSPC: Trouble.FULL, errno.EROFS: Trouble.READ_ONLY}


class OtherSave(Fault):
    """A copy holds a save that is new to this cabinet, and is left until the panel has asked."""


class Visit:
    """One run of the copier. It takes no lock on the EEPROM, so it can run beside the game."""

    def __init__(self, eeprom: Path, boot: Path) -> None:
        self._eeprom = ImageFile(eeprom)
        self._boot = boot
        self._notes = Notes(eeprom)
        self.own = Ledger(self._eeprom)
        self.report: list[str] = []
        self.has_news_for_the_game = False  # the game reads the news only as it starts

    def sd_card(self, is_powering_off: bool) -> None:
        """Update the copy on the SD card's boot partition.

        New files change FAT's tables, which a power cut could damage. So kept saves are written
        only while the cabinet is powering off.
        """
        with self._record_outcome(Medium.SD_CARD, self._boot):
            self._refresh(saves.open_copy(self._boot), Medium.SD_CARD, self._boot)
            saves.take_kept_saves(self._boot, self._eeprom, self._notes)
            if is_powering_off:
                saves.leave_kept_saves(self._boot, self._eeprom, self._notes)

    def stick(self, folder: Path | None) -> None:
        """Update the copy and settings on the USB stick. `folder` is None if there is no stick."""
        if folder is None:
            del self._notes[copy_notes.FROM_STICK]
            copy_notes.note_status(self._notes, Medium.STICK, None, Trouble.ABSENT)
            return
        with self._record_outcome(Medium.STICK, folder):
            try:
                copy = saves.open_copy(folder)
                self._take_settings(copy, folder)
                self._refresh(copy, Medium.STICK, folder)
            except (OtherSave, NewerRelease):
                self._hand_to_the_game(CopyFile(folder).read())
                raise
            del self._notes[copy_notes.FROM_STICK]
            saves.take_kept_saves(folder, self._eeprom, self._notes)
            settings.leave_on_stick(folder, self._boot, self._notes)
            saves.leave_kept_saves(folder, self._eeprom, self._notes)

    def _take_settings(self, copy: Ledger, folder: Path) -> None:
        """Take the stick's settings, unless this SD card plays a save other than the stick's."""
        if self.own.snapshot.is_worth_keeping and copy.history.lineage != self.own.history.lineage:
            return
        if settings.take_from_stick(folder, self._boot, self._notes):
            self.report.append("Took the settings from the USB stick.")
            self.has_news_for_the_game = True

    def _refresh(self, copy: Ledger, place: Medium, folder: Path) -> None:
        if copy_notes.is_news(copy.snapshot, place, self.own, self._notes):
            raise OtherSave(f"The {place.words} holds another save, which is left for the game.")
        if saves.refresh(copy, folder, place, self.own, self._notes) and copy.saved:
            self.report.append(f"Copied the save ({as_sentence(copy.saved)}) to the {place.words}.")

    def _hand_to_the_game(self, image: bytes) -> None:
        """Leave the stick's image in a note, for the game to ask about when it next starts."""
        if self._notes.get(copy_notes.FROM_STICK) != image:
            self._notes[copy_notes.FROM_STICK] = image
            # If the note could not be written, the game would be restarted again and again.
            self.has_news_for_the_game |= self._notes.get(copy_notes.FROM_STICK) == image

    @contextmanager
    def _record_outcome(self, place: Medium, folder: Path) -> Iterator[None]:
        """Catch and report any failure in the block, and then record the state of the copy."""
        trouble = copy = None
        try:
            yield
        except (OSError, Fault) as error:
            trouble = _trouble_for(error)
            failure = f"The copy on the {place.words} was not finished: {error}"
            self.report.append(str(error) if isinstance(error, OtherSave) else failure)
        with suppress(Fault):
            copy = Ledger(CopyFile(folder)).snapshot
        copy_notes.note_status(self._notes, place, copy, trouble)
        copy_notes.note_pruned(self._notes, self.own)


def _trouble_for(error: OSError | Fault) -> Trouble:
    if isinstance(error, OSError):
        return TROUBLES.get(error.errno or 0, Trouble.FAILED)
    if isinstance(error, OtherSave):
        return Trouble.OTHER_SAVE
    return Trouble.NEWER_RELEASE if isinstance(error, NewerRelease) else Trouble.FAILED
