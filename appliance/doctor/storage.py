"""Checks of the EEPROM image and the file system under it."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from appliance.config import paths
from appliance.config.paths import real_path
from appliance.doctor.finding import Finding, fault, note, ok
from appliance.model.save_words import as_sentence
from appliance.panel.fault import Fault
from appliance.storage.image_file import ImageFile
from appliance.storage.ledger import Ledger
from appliance.storage.notes import PLAYED, Notes

MOUNTS = Path("/proc/self/mounts")
FORGETFUL = ("tmpfs", "ramfs", "overlay")


def image(path: Path, topic: str = "EEPROM") -> Iterator[Finding]:
    try:
        ledger = Ledger(ImageFile(path))
    except Fault as problem:
        yield fault(topic, str(problem))
        return
    holds = as_sentence(ledger.saved) if ledger.saved else "nothing"
    if ledger.damage:
        yield fault(topic, f"{ledger.damage} What is left: {holds}. Use a backup, if you have one.")
    elif ledger.saved is None and Notes(path).get(PLAYED) is not None:
        yield fault(topic, f"{path} has been played on, and is now missing or blank. Use a backup.")
    elif ledger.saved is None:
        yield ok(topic, f"{path} is blank.")
    elif not ledger.is_sound:
        yield note(topic, f"{path} is whole ({holds}), with damage that the next save repairs.")
    else:
        yield ok(topic, f"{path} is whole and sound ({holds}).")


def disk(path: Path) -> Iterator[Finding]:
    nearest = next(
        place for place in (real_path(path), *real_path(path).parents) if os.path.exists(place)
    )
    kind, options = _mount(nearest)
    if kind in FORGETFUL:
        remedy = "Give it a writable partition, or use an SD card made by systemd/image."
        yield fault("storage", f"{path} is on {kind}, which forgets saves at power-off. {remedy}")
    elif "ro" in options:
        yield fault("storage", f"{path} is on a read-only disk. Remount it, or check the SD card.")
    elif path == paths.INSTALLED_EEPROM and nearest.stat().st_uid != path.parent.stat().st_uid:
        yield fault("storage", f"The service does not own {path}. Run: sudo chown cabinet: {path}")
    elif path != paths.INSTALLED_EEPROM and not os.access(nearest, os.W_OK):
        yield fault("storage", f"No permission to write {nearest}. Change its owner, or use sudo.")
    else:
        yield ok("storage", f"{kind or 'The disk'} keeps what is saved.")


def _mount(path: Path) -> tuple[str, list[str]]:
    """The type and options of the file system that holds a path: the deepest, and last, mount."""
    found: tuple[str, list[str]] = ("", [])
    depth = 0
    for line in MOUNTS.read_text(errors="replace").splitlines() if MOUNTS.exists() else ():
        _, escaped, kind, options, *_ = line.split()
        point = Path(re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), escaped))
        if path.is_relative_to(point) and len(point.parts) >= depth:
            found, depth = (kind, options.split(",")), len(point.parts)
    return found
