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
VOLATILE_FILE_SYSTEMS = ("tmpfs", "ramfs", "overlay")


def check_image(path: Path, topic: str = "EEPROM") -> Iterator[Finding]:
    """Yield the finding about the save in an EEPROM image, or in a copy of the image."""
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


def check_disk(path: Path) -> Iterator[Finding]:
    """Yield the finding about whether the file system under `path` will keep what is saved."""
    nearest = next(
        place for place in (real_path(path), *real_path(path).parents) if os.path.exists(place)
    )
    kind, options = _file_system_of(nearest)
    if kind in VOLATILE_FILE_SYSTEMS:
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


def _file_system_of(path: Path) -> tuple[str, list[str]]:
    """Return the type and options of the file system that holds a path.

    That is the deepest mount above the path, and of equally deep mounts the last.
    """
    found: tuple[str, list[str]] = ("", [])
    depth = 0
    mounts = MOUNTS.read_text(errors="replace").splitlines() if MOUNTS.exists() else []
    for line in mounts:
        _device, escaped, kind, options, *_ = line.split()
        # Linux writes a space or a tab in a mount point as an octal escape.
        point = Path(re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), escaped))
        if path.is_relative_to(point) and len(point.parts) >= depth:
            found = (kind, options.split(","))
            depth = len(point.parts)
    return found
