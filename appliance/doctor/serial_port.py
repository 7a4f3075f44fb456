"""Checks of the serial terminal's port. They never open it, since that could disturb a game."""

import os
from collections.abc import Iterator
from pathlib import Path

from appliance.config.paths import real_path
from appliance.doctor.finding import Finding, fault, note, ok
from appliance.hardware.wiring import SerialWiring

CONSOLES = Path("/sys/class/tty/console/active")
DEBUG_UART = "ttyAMA10"  # a Pi 5's three-pin socket, where serial0 leads unless told otherwise


def check_port(wiring: SerialWiring) -> Iterator[Finding]:
    port = wiring.port
    if port is None:
        return
    device = real_path(port).name
    if not port.exists():
        remedy = (
            "Run `sudo raspi-config nonint do_serial_hw 0` and reboot."
            if wiring.pins
            else "Plug it in."
        )
        yield fault("serial", f"There is no {port}. {remedy}")
    elif not port.is_char_device():
        yield fault("serial", f"{port} is not a serial port. Check `port` under [serial].")
    elif not os.access(port, os.R_OK | os.W_OK):
        yield fault(
            "serial", f"No permission to use {port}. Use sudo, or: sudo adduser $USER dialout"
        )
    elif CONSOLES.exists() and device in CONSOLES.read_text().split():
        remedy = "Run `sudo raspi-config nonint do_serial_cons 1` and reboot."
        yield fault("serial", f"The login console has {port}. {remedy}")
    elif device == DEBUG_UART:
        yield note(
            "serial", f"{port} is the debug socket. For the header's pins, use /dev/ttyAMA0."
        )
    else:
        yield ok("serial", f"{port} at {wiring.baud} baud, 8N1.")
