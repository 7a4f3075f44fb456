"""Files on a boot partition that seem meant for the cabinet, under a name that it skips."""

import re
from pathlib import Path
from typing import NamedTuple

from appliance.config.reading import CARD_FILE
from appliance.storage.copy_file import COPY
from appliance.storage.record import MAGIC
from appliance.storage.survey import SIZES

SETTINGS = "cabinet.conf"

_MEANT_FOR_US = re.compile(r"cabinet.*|eeprom|[^.].*\.eeprom", re.IGNORECASE)
# What the card itself leaves, and what people set aside on purpose.
_LEFT_ALONE = re.compile(r"cabinet-doctor\.txt|cabinet\.eeprom\.[a-z-]+-\d+|.*(\.bak|\.old|~)")


class Misnamed(NamedTuple):
    """A file that seems meant for the cabinet, and is not read."""

    name: str
    wanted: str

    @property
    def advice(self) -> str:
        remedy = "take it in, rename it" if self.wanted == COPY else "use it, save it as plain text"
        return f"{self.name!r} is not read. To {remedy} as {self.wanted}; if not, delete it."


def misnamed(card: Path) -> list[Misnamed]:
    copy = card / COPY
    return [
        Misnamed(path.name, COPY if "eeprom" in path.name.lower() or _is_save(path) else SETTINGS)
        for path in sorted(card.iterdir())
        if path.is_file()
        and (_MEANT_FOR_US.fullmatch(path.name) or _is_save(path))
        and not (CARD_FILE.fullmatch(path.name) or _LEFT_ALONE.fullmatch(path.name))
        and not (copy.exists() and path.samefile(copy))  # FAT ignores the case of a name
    ]


def _is_save(path: Path) -> bool:
    try:
        return path.stat().st_size in SIZES.values() and MAGIC in path.read_bytes()
    except OSError:
        return False
