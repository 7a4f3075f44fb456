"""`cabinet play`: the daemon on a virtual bench."""

import logging
import signal
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from appliance.cli.options import settings_of
from appliance.config import paths
from appliance.config.paths import real_path
from appliance.config.settings import Settings, load
from appliance.hardware.wiring import SerialWiring
from appliance.panel.fault import BadArguments, Fault
from appliance.virtual import terminal, web
from appliance.virtual.cabinet import VirtualCabinet


def play(arguments: Namespace) -> None:
    settings = settings_of(arguments)
    eeprom = _own_eeprom(arguments.eeprom, settings)
    if arguments.port > 65535:
        raise BadArguments("--port must be 65535 or less.")
    if not arguments.web:
        terminal.require_terminal()
    logging.disable()  # the LCD tells of any trouble, and a log line would tear the drawing
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
        signal.signal(number, lambda *_: sys.exit(0))  # unwinds, and so restores the terminal
    with VirtualCabinet(
        settings, eeprom, _own_serial(settings), in_browser=arguments.web, card=arguments.card
    ) as cabinet:
        if arguments.web:
            _serve(cabinet, arguments.port)
        else:
            terminal.play(cabinet)
    if cabinet.left_unsaved:
        raise Fault(
            f"{eeprom} is gone, replaced or unwritable, so the game was not saved as it ended."
        )
    print(f"Your game is saved in {eeprom}")


def _serve(cabinet: VirtualCabinet, port: int) -> None:
    with web.Server(cabinet, port) as server, suppress(KeyboardInterrupt):
        print(f"The cabinet is at http://{server.hosts[0]}/\nCtrl-C leaves.", flush=True)
        server.serve()


def _own_eeprom(named: Path | None, settings: Settings) -> Path:
    """Return the image to play on.

    It is never an installed cabinet's image, even when the settings are that cabinet's.
    """
    installed = {real_path(path) for path in (paths.INSTALLED_EEPROM, load().eeprom) if path}
    if named and real_path(named) in installed:
        raise Fault(f"{named} belongs to the installed cabinet. Play on a copy of it instead.")
    path = named or settings.eeprom
    return path if path and real_path(path) not in installed else paths.personal_eeprom()


def _own_serial(settings: Settings) -> SerialWiring:
    """Return the serial wiring to play with, which never uses an installed cabinet's port."""
    serial = settings.wiring.serial
    installed = load().wiring.serial.port
    shared = serial.port and installed and real_path(serial.port) == real_path(installed)
    return SerialWiring() if shared else serial
