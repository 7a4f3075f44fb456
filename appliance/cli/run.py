"""`cabinet run`: the daemon on real pins."""

import logging
import signal
import time
from argparse import Namespace
from contextlib import closing
from functools import partial

from appliance.cli.options import eeprom_of
from appliance.config.settings import Settings, load
from appliance.daemon import Daemon, colour_screen
from appliance.hardware import gpio
from appliance.hardware.lcd.display import LCD_STUCK, Lcd
from appliance.hardware.screen_device import ScreenDevice
from appliance.hardware.systemd import POWER_OFF_STATUS
from appliance.hardware.threaded import Threaded
from appliance.hardware.wiring import ScreenWiring
from appliance.machine.notices import notice
from appliance.panel.fault import Fault
from appliance.panel.frame import Frame
from appliance.storage.image_file import ImageFile
from appliance.storage.ledger import Ledger

READING_TIME = 4.0


def run(arguments: Namespace) -> int:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    settings = load(arguments.config, arguments.set)
    with closing(Threaded(Lcd(settings.wiring.lcd, time), time, "lcd", LCD_STUCK)) as lcd:
        try:
            return _serve(arguments, settings.checked(), lcd)
        except Fault as fault:
            # Only on a Pi: on another machine, bus 1 belongs to somebody else's chips.
            if fault.rows and gpio.has_header():
                frame = notice(*fault.rows)
                lcd.show(frame)
                _show_awhile(frame, settings.wiring.screen)
            raise


def _screen(wiring: ScreenWiring) -> Threaded | None:
    if wiring.device is None:
        return None
    return Threaded(colour_screen(partial(ScreenDevice, wiring.device), wiring.rotate, time), time)


def _show_awhile(frame: Frame, wiring: ScreenWiring) -> None:
    """The LCD keeps a fault after the process has gone, but the console takes the screen back."""
    if screen := _screen(wiring):
        with closing(screen):
            screen.show(frame)
            screen.tend()
            time.sleep(READING_TIME)


def _serve(arguments: Namespace, settings: Settings, lcd: Threaded) -> int:
    chip = gpio.choose_chip(settings.wiring.chip) if settings.wiring.jobs() else None
    pins = partial(gpio.open_factory, chip)
    with ImageFile(eeprom_of(arguments, settings)) as eeprom:
        ledger, screen = Ledger(eeprom), _screen(settings.wiring.screen)
        daemon = Daemon(settings.house, settings.wiring, ledger, lcd, pins, screen=screen)
        with closing(daemon):
            for number in (signal.SIGTERM, signal.SIGINT):
                signal.signal(number, lambda *_: setattr(daemon, "running", False))
            daemon.run()
            daemon.say_goodbye()
    return POWER_OFF_STATUS if daemon.powering_off else 0
