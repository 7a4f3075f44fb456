"""Emulated input devices, for the real reader to open. They behave as python-evdev's do."""

import errno
import os
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from appliance.hardware.inputs.codes import EV_ABS, EV_KEY, EV_SYN, SYN_DROPPED, SYN_REPORT

BUS_USB = 3
BUFFER = 64  # events that Linux keeps for a reader, at the least
LONGEST_AXIS = 4095


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


class EmulatedDevice:
    def __init__(
        self, name: str, keys: Iterable[int], axes: Iterable[int] = (), bus: int = BUS_USB
    ) -> None:
        self.name, self.info = name, SimpleNamespace(bustype=bus, vendor=0x79, product=6)
        self.phys = ""
        self._keys, self._axes = list(keys), dict.fromkeys(axes, 0)
        self._down: set[int] = set()
        self._events: list[SimpleNamespace] = []
        self.is_plugged_in = self.is_grabbed = False
        self.refusal: int | None = None  # the errno for whoever opens it

    def send(self, *changes: tuple[int, int, int]) -> None:
        """One report, of types, codes and values. Linux leaves out an axis that has not moved."""
        for kind, code, value in (*changes, (EV_SYN, SYN_REPORT, 0)):
            if kind == EV_KEY:
                self._down = self._down | {code} if value else self._down - {code}
            elif kind == EV_ABS:
                if self._axes[code] == value:
                    continue
                self._axes[code] = value
            if len(self._events) == BUFFER:
                self._events = [SimpleNamespace(type=EV_SYN, code=SYN_DROPPED, value=0)]
            self._events.append(SimpleNamespace(type=kind, code=code, value=value))

    def open(self) -> "EmulatedDevice":
        if self.refusal:
            raise _error(self.refusal)
        self._events = []
        return self

    def capabilities(self) -> dict[int, list[Any]]:
        axes = [
            (code, SimpleNamespace(value=value, min=0, max=LONGEST_AXIS))
            for code, value in self._axes.items()
        ]
        return {EV_KEY: self._keys, EV_ABS: axes} if axes else {EV_KEY: self._keys}

    def active_keys(self) -> list[int]:
        return sorted(self._down)

    def grab(self) -> None:
        if self.is_grabbed:
            raise _error(errno.EBUSY)
        self.is_grabbed = True

    def read(self) -> Iterator[SimpleNamespace]:
        """A generator, so it raises only when it is gone through."""
        if not (self.is_plugged_in and self._events):
            raise _error(errno.EAGAIN if self.is_plugged_in else errno.ENODEV)
        events, self._events = self._events, []
        yield from events

    def close(self) -> None:
        self.is_grabbed = False


class EmulatedPorts:
    def __init__(self) -> None:
        self._plugged: dict[Path, tuple[int, EmulatedDevice]] = {}
        self._inodes = count()

    def plug_in(self, device: EmulatedDevice) -> None:
        """As in Linux, it takes the lowest number that is free."""
        paths = (Path(f"/dev/input/event{number}") for number in count())
        path = next(path for path in paths if path not in self._plugged)
        device.phys = f"usb-1.{path.name[5:]}/input0"
        self._plugged[path], device.is_plugged_in = (next(self._inodes), device), True

    def unplug(self, device: EmulatedDevice) -> None:
        self._plugged = {path: one for path, one in self._plugged.items() if one[1] is not device}
        device.is_plugged_in = False

    def nodes(self) -> set[tuple[Path, int]]:
        return {(path, inode) for path, (inode, _) in self._plugged.items()}

    def open(self, path: Path) -> EmulatedDevice:
        return self._plugged[path][1].open()
