"""`cabinet leave-copy`, which an SD card runs by itself."""

import signal
import sys
from argparse import Namespace

from appliance.cli.options import eeprom_of
from appliance.config.settings import load
from appliance.copier.visit import Visit
from appliance.panel.fault import BadArguments, Fault

RESTART_STATUS = 81  # systemd/card/cabinet-leave then restarts the game


def leave_copy(arguments: Namespace) -> int:
    """Refresh the copies on the boot partition and the stick, and return the exit status."""
    if arguments.card is None:
        raise BadArguments("Say where to leave it: --card FOLDER.")
    # Unwinding makes a partition read-only again, if the Pi shuts down in the middle of a copy.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    # A mistake in the settings must not stop the save from being copied.
    settings = load(arguments.config, arguments.set, arguments.card)
    visit = Visit(eeprom_of(arguments, settings), arguments.card)
    visit.sd_card(is_powering_off=not arguments.while_playing)
    visit.stick(arguments.stick)
    for line in visit.report:
        print(line)
    if visit.has_news_for_the_game:
        return RESTART_STATUS
    if visit.own.damage:
        raise Fault(f"{visit.own.damage} So the copies have been left as they were.")
    return 0
