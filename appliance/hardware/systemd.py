"""Talking to systemd: sd_notify(3) is one datagram, so it needs no library."""

import os
import socket
from contextlib import suppress
from math import inf
from pathlib import Path

# The unit powers the machine off when the daemon exits with this, so the daemon needs no root.
POWER_OFF_STATUS = 80


def notify(message: str) -> None:
    """Does nothing outside a unit."""
    address = os.environ.get("NOTIFY_SOCKET")
    if address:
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(message.encode(), "\0" + address[1:] if address[0] == "@" else address)


def ask_for_copy() -> None:
    """An SD card's cabinet-refresh.path watches for this file. Does nothing outside a unit."""
    if folder := os.environ.get("RUNTIME_DIRECTORY"):
        with suppress(OSError):
            Path(folder, "copy-wanted").touch()


class Watchdog:
    """Fed at a quarter of its period, and only on fresh signs of life."""

    def __init__(self) -> None:
        period = os.environ.get("WATCHDOG_USEC", "")
        self._interval = int(period) / 4e6 if period.isdecimal() else inf
        self._fed = -inf

    def feed(self, alive_at: float) -> None:
        """`alive_at` is the last time that every part of the daemon was known to be running."""
        if alive_at > self._fed + self._interval:
            self._fed = alive_at
            notify("WATCHDOG=1")
