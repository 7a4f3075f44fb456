"""Copies the settings from an SD card to a USB stick, and from the stick to a new SD card."""

from itertools import count
from pathlib import Path

from appliance.config import lines
from appliance.config.card_files import SETTINGS
from appliance.config.lines import BadSettings
from appliance.config.reading import card_files
from appliance.config.settings import load
from appliance.copier.mounts import writable
from appliance.storage.image_file import write_whole
from appliance.storage.notes import Notes

HAS_SETTINGS = "settings"  # a note that this SD card has had settings, so takes none from a stick


def take_from_stick(stick: Path, boot: Path, notes: Notes) -> bool:
    """Give the stick's settings to an SD card that has never had any. Return whether it did."""
    if notes.get(HAS_SETTINGS) is not None or _sets_something(boot) or not _sets_something(stick):
        return False
    text = _text_in(stick)
    with writable(boot):
        write_whole(boot / SETTINGS, text.encode())
    notes[HAS_SETTINGS] = b""
    return True


def leave_on_stick(stick: Path, boot: Path, notes: Notes) -> None:
    """Copy the SD card's settings to the stick, unless they have a mistake in them.

    The stick's own settings files are renamed, and never lost.
    """
    if notes.get(HAS_SETTINGS) is None and _sets_something(boot):
        notes[HAS_SETTINGS] = b""
    if load(card=boot).problems:
        return
    on_stick = _text_in(stick)
    text = _text_in(boot)
    if on_stick == text:
        return
    with writable(stick):
        for file in card_files(stick):
            names = (file.with_name(f"{file.name}.{number}.old") for number in count(1))
            file.rename(next(name for name in names if not name.exists()))
        write_whole(stick / SETTINGS, text.encode())


def _text_in(folder: Path) -> str:
    return "\n".join(map(lines.read, card_files(folder)))


def _sets_something(folder: Path) -> bool:
    """Return whether a folder's settings have more than a new SD card's headings and comments."""
    entries = lines.entries(_text_in(folder), str(folder))
    return any(isinstance(entry, BadSettings) or entry.key for entry in entries)
