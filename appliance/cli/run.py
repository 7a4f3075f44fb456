"""`cabinet run`: the daemon on real pins."""

import logging
import signal
import time
from argparse import Namespace
from contextlib import closing
from functools import partial

from appliance.cli.arguments import eeprom_of
from appliance.config.settings import Settings, load
from appliance.daemon import Daemon
from appliance.hardware import gpio
from appliance.hardware.lcd.display import Lcd
from appliance.hardware.systemd import POWER_OFF_STATUS
from appliance.machine.notices import notice
from appliance.panel.fault import Fault
from appliance.storage.image_file import ImageFile
from appliance.storage.ledger import Ledger


def run(arguments: Namespace) -> int:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    settings = load(arguments.config, arguments.set)
    with closing(Lcd(settings.wiring.lcd, time)) as lcd:
        try:
            return _serve(arguments, settings.checked(), lcd)
        except Fault as fault:
            # Only on a Pi: on another machine, bus 1 belongs to somebody else's chips.
            if fault.rows and gpio.has_header():
                lcd.show(notice(*fault.rows))
            raise


def _serve(arguments: Namespace, settings: Settings, lcd: Lcd) -> int:
    chip = gpio.choose_chip(settings.wiring.chip) if settings.wiring.jobs() else None
    pins = partial(gpio.open_factory, chip)
    with ImageFile(eeprom_of(arguments, settings)) as eeprom:
        ledger = Ledger(eeprom)
        with closing(Daemon(settings.house, settings.wiring, ledger, lcd, pins)) as daemon:
            for number in (signal.SIGTERM, signal.SIGINT):
                signal.signal(number, lambda *_: setattr(daemon, "running", False))
            daemon.run()
            daemon.say_goodbye()
    return POWER_OFF_STATUS if daemon.powering_off else 0
