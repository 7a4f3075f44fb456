"""Where the EEPROM lives when nobody says."""

import os
import sys
from pathlib import Path

INSTALLED_EEPROM = Path("/var/lib/cabinet/eeprom")


def personal_eeprom() -> Path:
    """In the user's state directory."""
    named = Path(os.environ.get("XDG_STATE_HOME", ""))
    usual = "Library/Application Support" if sys.platform == "darwin" else ".local/state"
    return (named if named.is_absolute() else Path.home() / usual) / "blackjack-cabinet" / "eeprom"


def default_eeprom() -> Path:
    """The service's, where the cabinet is installed; elsewhere the one that `play` uses."""
    return INSTALLED_EEPROM if INSTALLED_EEPROM.parent.is_dir() else personal_eeprom()


def real_path(path: Path) -> Path:
    """`Path.resolve`, which before Python 3.13 raises RuntimeError on a loop of links."""
    return Path(os.path.realpath(path))
