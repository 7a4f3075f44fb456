"""`cabinet run`: the daemon on real pins.

Loading the game takes seconds on a Pi Zero, so this part gets the LCD going first.
"""

import gc
import sys
import time
from argparse import Namespace
from contextlib import ExitStack, suppress

from appliance.config.parts import first_needs
from appliance.config.paths import default_eeprom
from appliance.config.reading import read_entries
from appliance.hardware import gpio
from appliance.hardware.lcd.display import Lcd
from appliance.hardware.threaded import SWITCH_INTERVAL, ThreadedLcd
from appliance.panel.fault import Fault
from appliance.panel.frame import Frame
from appliance.panel.scene import Notice
from appliance.storage.image_file import ImageFile
from appliance.storage.notes import Notes

STARTING = Frame(Notice("Starting"))


def run(arguments: Namespace) -> int:
    gc.disable()  # loading makes many objects and no garbage
    sys.setswitchinterval(SWITCH_INTERVAL)
    entries = read_entries(arguments.config, arguments.set, arguments.card)
    wiring, path = first_needs(entries)
    with ExitStack() as held:
        held.callback(gc.enable)
        eeprom = ImageFile(arguments.eeprom or path or default_eeprom())
        display = Lcd(wiring.lcd, time, notes=Notes(eeprom.path))
        lcd = ThreadedLcd(display, time)
        held.callback(lcd.close)
        # Only on a Pi: on another machine, bus 1 belongs to somebody else's chips. And only with
        # the EEPROM's lock, or the LCD may be another cabinet's.
        is_pi = gpio.has_header()
        with suppress(Fault):  # it is raised again below, after any mistake in the settings
            if is_pi:
                held.enter_context(eeprom)
                lcd.tend()
                lcd.show(STARTING)

        # This keeps hashlib from loading OpenSSL, which would add 3.6 MB, an eighth of the daemon,
        # for one hash that Python also has built in. Python has no public way to ask for that.
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
        from appliance.cli.serving import serve, show_fault
        from appliance.config.settings import build_settings

        try:
            settings = build_settings(entries).checked()
            chip = gpio.choose_chip(wiring.chip) if wiring.jobs() else None
            return serve(settings, held.enter_context(eeprom), lcd, chip, arguments.card)
        except Fault as fault:
            if fault.rows and is_pi:
                show_fault(fault, lcd, wiring.screen, on_card=bool(arguments.card))
            raise
