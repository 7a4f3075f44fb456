"""The EEPROM's default paths."""

import os
import sys
from pathlib import Path

INSTALLED_EEPROM = Path("/var/lib/cabinet/eeprom")


def personal_eeprom() -> Path:
    """Return the path of the EEPROM in the user's state directory."""
    named = Path(os.environ.get("XDG_STATE_HOME", ""))
    usual = "Library/Application Support" if sys.platform == "darwin" else ".local/state"
    return (named if named.is_absolute() else Path.home() / usual) / "blackjack-cabinet" / "eeprom"


def default_eeprom() -> Path:
    """Return the service's EEPROM if the cabinet is installed, or else the one `play` uses."""
    return INSTALLED_EEPROM if INSTALLED_EEPROM.parent.is_dir() else personal_eeprom()


def real_path(path: Path) -> Path:
    """Return the path with its links resolved.

    `Path.resolve` will not do: before Python 3.13 it raises RuntimeError on a loop of links.
    """
    return Path(os.path.realpath(path))
