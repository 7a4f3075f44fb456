"""The process that feeds the sound device. `hardware/speaker.py` starts it, and gives it orders.

It is a process and not a thread, so that painting a picture cannot starve it, and a device that
hangs cannot hold up the game. It imports little, to stay small.

An order is one line: `wake`, `sleep`, or `play NAME GAIN TIME`.
"""

import errno
import os
import select
import sys
import time
from collections.abc import Callable

from appliance.sound import outlets
from appliance.sound.alsa import Device
from appliance.sound.library import samples_of
from appliance.sound.mixer import BLOCK_SECONDS, Mixer

LOOK_EVERY = 2.0  # seconds between looks for a device, or for a better one
TOO_LATE = 0.25  # seconds, after which a sound no longer belongs to its picture


class Player:
    """Keeps a device fed while the cabinet is awake, with silence if there is nothing to play.

    A television is mute for a moment after a stream starts, so the stream must not stop.
    """

    def __init__(self, setting: str, open_device: Callable[[str], Device] = Device) -> None:
        self.device: Device | None = None
        self._setting = setting
        self._open_device = open_device
        self._name = ""  # of the device that is open
        self._mixer = Mixer()
        self._is_awake = False
        self._look_at = 0.0
        self._plugged_in: list[str] | None = None  # at the last look that need not be repeated
        self._has_complained = False

    def obey(self, order: str, now: float) -> None:
        match order.split():
            case ["wake"]:
                self._is_awake = True
                self._look(now)
            case ["sleep"]:
                self._is_awake = False
                self._close()
            case ["play", name, gain, at] if self.device and now < float(at) + TOO_LATE:
                self._mixer.start(samples_of(name), float(gain))

    def feed(self, now: float) -> None:
        """Give the device its next block, if there is a device to be had."""
        if self._is_awake and now >= self._look_at and not self._mixer.is_playing:
            self._look(now)
        if self.device:
            try:
                self.device.write(self._mixer.next_block())
            except OSError as error:
                self._complain(f"{self._name}: {error.strerror}")
                self._close()

    def _look(self, now: float) -> None:
        """Open the best device that will open, unless one is open and nothing has changed."""
        self._look_at = now + LOOK_EVERY
        plugged_in = outlets.what_is_plugged_in()
        if self.device:
            self._has_complained = False  # it has lasted, so its next failure is news
            if plugged_in == self._plugged_in:
                return
        self._plugged_in = plugged_in
        failures = []
        for name in outlets.names_for(self._setting):
            if self.device and name == self._name:
                return
            try:
                device = self._open_device(name)
            except OSError as error:
                failures.append(f"{name}: {error.strerror or error}")
                if error.errno == errno.EBUSY:  # it may soon be free, as after the doctor's look
                    self._plugged_in = None
            else:
                self._close()
                self.device = device
                self._name = name
                return
        self._complain("; ".join(failures) or "there is no sound card")

    def _close(self) -> None:
        if self.device:
            self.device.close()
        self.device = None
        self._mixer = Mixer()

    def _complain(self, reason: str) -> None:
        if not self._has_complained:
            print(f"No sound ({reason}); playing on in silence.", file=sys.stderr, flush=True)
        self._has_complained = True


def serve(player: Player) -> None:
    """Obey the orders on standard input, until the daemon closes it."""
    while True:
        # The device sets the pace. The short wait is for one that does not, such as `null`.
        wait = BLOCK_SECONDS / 4 if player.device else LOOK_EVERY
        if select.select([sys.stdin], [], [], wait)[0]:
            orders = os.read(sys.stdin.fileno(), 1 << 20)  # more than a pipe holds: whole lines
            if not orders:
                return
            for order in orders.decode().splitlines():
                player.obey(order, time.monotonic())
        player.feed(time.monotonic())


if __name__ == "__main__":
    serve(Player(sys.argv[1]))
