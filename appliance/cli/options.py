"""The settings and the EEPROM path that `--config`, `--card`, `--set` and `--eeprom` give."""

from argparse import Namespace
from pathlib import Path

from appliance.config.paths import default_eeprom
from appliance.config.settings import Settings, load


def settings_of(arguments: Namespace) -> Settings:
    return load(arguments.config, arguments.set, arguments.card).checked()


def eeprom_of(arguments: Namespace, settings: Settings) -> Path:
    path: Path = arguments.eeprom or settings.eeprom or default_eeprom()
    return path
