"""The optional loudspeaker. Another process plays the sounds, and nothing here waits for it."""

import logging
import os
import subprocess
import sys
from contextlib import suppress
from math import inf
from pathlib import Path

import appliance
from appliance.hardware.clock import Clock
from appliance.hardware.roles import Output
from appliance.panel.frame import Frame, Mode
from appliance.sound import outlets

log = logging.getLogger(__name__)

PLAYER = ("-E", "-S", "-m", "appliance.sound.player")  # it needs nothing from site-packages
HEAD_START = 1.0  # seconds in which the first picture has the processor to itself
LOOK_EVERY = 2.0  # seconds between looks for a sound card, while there is none
RESTART_AFTER = 30.0


class Speaker(Output):
    def __init__(self, device: str, clock: Clock) -> None:
        self._device = device
        self._clock = clock
        self._player: subprocess.Popen[bytes] | None = None
        self._start_at = clock.monotonic() + HEAD_START
        self._is_awake = True
        self._has_complained = False

    def show(self, frame: Frame) -> None:
        is_awake = frame.mode is not Mode.ASLEEP
        if is_awake != self._is_awake:
            self._is_awake = is_awake
            self._send("wake" if is_awake else "sleep")
        if frame.sample:
            self._send(f"play {frame.sample} {frame.gain} {self._clock.monotonic()}")

    def tend(self) -> None:
        """Start the player, once there is something for it to play on."""
        now = self._clock.monotonic()
        if now < self._start_at:
            return
        if not outlets.names_for(self._device):
            self._complain("there is no sound card")
            self._start_at = now + LOOK_EVERY
            return
        try:
            self._player = subprocess.Popen(
                [sys.executable, *PLAYER, self._device],
                stdin=subprocess.PIPE,
                bufsize=0,
                cwd=Path(appliance.__file__).parents[1],
                start_new_session=True,  # so that Ctrl-C reaches only the daemon
            )
        except OSError as error:
            self._try_again_later(f"its player cannot start: {error.strerror}")
            return
        assert self._player.stdin
        os.set_blocking(self._player.stdin.fileno(), False)
        self._start_at = inf
        self._send("wake" if self._is_awake else "sleep")

    @property
    def due(self) -> float:
        return self._start_at

    def close(self) -> None:
        if self._player and self._player.stdin:
            self._player.stdin.close()
            self._player.kill()
            with suppress(subprocess.TimeoutExpired):  # a driver that has hung may not let it go
                self._player.wait(0.5)
        self._player = None

    def _send(self, order: str) -> None:
        """Send an order, or drop it if the player has stopped reading."""
        if self._player and self._player.stdin:
            try:
                self._player.stdin.write(f"{order}\n".encode())
            except OSError:
                self.close()
                self._try_again_later("its player has died")

    def _try_again_later(self, reason: str) -> None:
        self._complain(reason)
        self._start_at = self._clock.monotonic() + RESTART_AFTER

    def _complain(self, reason: str) -> None:
        if not self._has_complained:
            log.warning("No sound (%s); playing on in silence.", reason)
        self._has_complained = True
