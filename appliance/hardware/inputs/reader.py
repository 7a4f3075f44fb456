"""Reads every input device that the settings allow, as they come and go."""

import logging
import os
from collections.abc import Callable
from contextlib import ExitStack
from math import inf
from pathlib import Path
from typing import NamedTuple

from appliance.hardware.clock import Clock
from appliance.hardware.inputs.device import InputDevice, Ports, kind_of
from appliance.hardware.inputs.keys import KeySource
from appliance.hardware.inputs.memory import DeviceMemory
from appliance.hardware.inputs.source import PowerButtonSource, Source
from appliance.hardware.inputs.touch import TouchSource
from appliance.hardware.roles import ColourDisplay, Input
from appliance.hardware.wiring import ANY_INPUT
from appliance.panel.controls import Control, InputEvent, LearntButtons, Lesson, PluggedControls
from appliance.panel.scene import Scene

log = logging.getLogger(__name__)

LOOK_EVERY = 1.0  # seconds between checks for a new device
# The kernel keeps events until they are read, so a slow poll only delays a press.
IDLE_POLL = 0.04
PLAYING_POLL = 0.01
PLAYING_FOR = 15.0
HELD_POLL = 0.003
POWER_POLL = 0.25


def is_named(named: Path, path: Path) -> bool:
    """Return whether the settings' `named` device covers the device at `path`.

    The settings may name a link, such as one in /dev/input/by-id.
    """
    return named == ANY_INPUT or os.path.realpath(named) == str(path)


class ReaderSetup(NamedTuple):
    """The settings and parts that a `Reader` works with."""

    named: Path  # the device that the settings ask for, or any
    on_card: bool  # whether the cabinet runs from a flashed SD card
    ports: Ports
    memory: DeviceMemory
    screen: ColourDisplay | None  # the screen that a touch panel lies over


class Reader(Input):
    def __init__(
        self,
        surroundings: ReaderSetup,
        clock: Clock,
        report: Callable[[InputEvent], None],
        on_show: Callable[[], Scene],
    ) -> None:
        self._named = surroundings.named
        self._on_card = surroundings.on_card
        self._ports = surroundings.ports
        self._memory = surroundings.memory
        self._screen = surroundings.screen
        self._clock = clock
        self._report = report
        self._on_show = on_show
        self._sources: dict[tuple[Path, int], Source] = {}
        self._unwanted: set[tuple[Path, int]] = set()
        self._complained: set[tuple[Path, int]] = set()
        self._plugged: frozenset[Control] = frozenset()
        self._next_look = self._next_poll = self._moved_at = -inf

    def remember(self, lesson: Lesson) -> None:
        if isinstance(lesson, LearntButtons):
            sources = list(self._sources.values())  # a copy, since another thread changes them
            self._memory.remember_buttons(lesson, [source.name for source in sources])
        else:
            self._memory.remember_touch(lesson)

    @property
    def due(self) -> float:
        return min(self._next_look, self._next_poll)

    def tend(self) -> None:
        if self._clock.monotonic() >= self._next_look:
            self._scan_ports()
            self._next_look = self._clock.monotonic() + LOOK_EVERY
        now = self._clock.monotonic()
        for node, source in list(self._sources.items()):
            for event in source.poll(now):
                self._moved_at = now
                self._report(event)
            if not source.is_open and source.at_rest:
                del self._sources[node]
        kinds = frozenset(source.kind for source in self._sources.values() if source.is_open)
        plugged = kinds - {Control.POWER_BUTTON}
        if plugged != self._plugged:
            self._plugged = plugged
            self._report(PluggedControls(plugged))
        self._next_poll = now + self._poll_interval(now)

    def close(self) -> None:
        for source in self._sources.values():
            source.close()

    def _poll_interval(self, now: float) -> float:
        """Return the seconds to wait before the next poll."""
        if not all(source.at_rest for source in self._sources.values()):
            return HELD_POLL if now < self._moved_at + PLAYING_POLL else PLAYING_POLL
        if self._plugged:
            return PLAYING_POLL if now < self._moved_at + PLAYING_FOR else IDLE_POLL
        return POWER_POLL if self._sources else inf

    def _scan_ports(self) -> None:
        """Close the devices that have gone, and try to open those that are new."""
        nodes = self._ports.nodes()
        self._unwanted &= nodes
        self._complained &= nodes
        for node in self._sources.keys() - nodes:
            self._sources[node].close()
        for node in sorted(nodes - self._sources.keys() - self._unwanted):
            try:
                self._open(node)
            except Exception as error:  # udev may not have set its group yet, or evdev is missing
                if node not in self._complained:
                    path, _ = node
                    log.warning("Input: cannot use %s (%s); still trying.", path, error)
                self._complained.add(node)

    def _open(self, node: tuple[Path, int]) -> None:
        """Start reading a device if the cabinet has a use for it, and otherwise close it again."""
        path, _ = node
        is_allowed = is_named(self._named, path)
        if not (is_allowed or self._on_card):
            return
        with ExitStack() as unless_wanted:
            device = self._ports.open(path)
            unless_wanted.callback(device.close)
            kind = kind_of(device)
            # Except on a flashed SD card, logind handles the power button.
            if kind is None or (kind is Control.POWER_BUTTON and not self._on_card):
                self._unwanted.add(node)
            elif is_allowed or kind is Control.POWER_BUTTON:
                self._sources[node] = self._new_source(device, kind)
                unless_wanted.pop_all()
            elif self._named.exists():  # a link that is still to be made might lead to this device
                self._unwanted.add(node)

    def _new_source(self, device: InputDevice, kind: Control) -> Source:
        if kind is Control.TOUCH:
            return TouchSource(device, self._memory, self._screen)
        if kind is Control.POWER_BUTTON:
            return PowerButtonSource(device, kind)
        return KeySource(device, kind, self._memory, self._on_show)
