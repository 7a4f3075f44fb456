"""Finds files on a boot partition that seem meant for the cabinet, but have the wrong name."""

import re
from pathlib import Path
from typing import NamedTuple

from appliance.config.reading import CARD_FILE
from appliance.storage.copy_file import COPY
from appliance.storage.record import MAGIC
from appliance.storage.survey import SIZES

SETTINGS = "cabinet.conf"

_MEANT_FOR_US = re.compile(r"cabinet.*|eeprom|[^.].*\.eeprom", re.IGNORECASE)
# These are files that the cabinet itself leaves, and files that people set aside on purpose.
_LEFT_ALONE = re.compile(r"cabinet-doctor\.txt|cabinet\.eeprom\.[a-z-]+-\d+|.*(\.bak|\.old|~)")


class Misnamed(NamedTuple):
    """A file that seems meant for the cabinet, and is not read."""

    name: str
    wanted: str  # the name under which the file would be read

    @property
    def advice(self) -> str:
        remedy = "take it in, rename it" if self.wanted == COPY else "use it, save it as plain text"
        return f"{self.name!r} is not read. To {remedy} as {self.wanted}; if not, delete it."


def find_misnamed_files(card: Path) -> list[Misnamed]:
    """Return the wrongly named settings files and saves on an SD card's boot partition."""
    copy = card / COPY
    found = []
    for path in sorted(card.iterdir()):
        if not (path.is_file() and (_MEANT_FOR_US.fullmatch(path.name) or _is_save(path))):
            continue
        if CARD_FILE.fullmatch(path.name) or _LEFT_ALONE.fullmatch(path.name):
            continue
        if copy.exists() and path.samefile(copy):  # FAT ignores the case of a name
            continue
        seems_a_save = "eeprom" in path.name.lower() or _is_save(path)
        found.append(Misnamed(path.name, COPY if seems_a_save else SETTINGS))
    return found


def _is_save(path: Path) -> bool:
    try:
        return path.stat().st_size in SIZES.values() and MAGIC in path.read_bytes()
    except OSError:
        return False
