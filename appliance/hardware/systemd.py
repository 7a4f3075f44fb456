"""Sends messages to systemd. sd_notify(3) is one datagram, so it needs no library."""

import os
import socket
from contextlib import suppress
from math import inf
from pathlib import Path

# The unit powers the machine off when the daemon exits with this, so the daemon needs no root.
POWER_OFF_STATUS = 80


def notify(message: str) -> None:
    """Send systemd a message such as READY=1. Outside a unit, do nothing."""
    address = os.environ.get("NOTIFY_SOCKET")
    if address:
        if address.startswith("@"):  # a name in Linux's abstract namespace
            address = "\0" + address[1:]
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(message.encode(), address)


def ask_for_copy() -> None:
    """Ask for the save to be copied. Outside a unit, do nothing.

    An SD card's cabinet-refresh.path watches for the file that this makes.
    """
    if folder := os.environ.get("RUNTIME_DIRECTORY"):
        with suppress(OSError):
            Path(folder, "copy-wanted").touch()


class Watchdog:
    """systemd's watchdog, which is fed four times a period, and only on fresh signs of life."""

    def __init__(self) -> None:
        period = os.environ.get("WATCHDOG_USEC", "")
        self._interval = int(period) / 4e6 if period.isdecimal() else inf
        self._fed_at = -inf

    def feed(self, alive_at: float) -> None:
        """Tell systemd that the daemon is alive, if that is due.

        `alive_at` is the last time that every part of the daemon was known to be running.
        """
        if alive_at > self._fed_at + self._interval:
            self._fed_at = alive_at
            notify("WATCHDOG=1")
