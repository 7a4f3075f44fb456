"""How long after its picture a sound starts, and what the player's process costs. Needs Linux.

The daemon, the painter, the pipe and the player are real. The sound card is a queue of ALSA's
length that empties in real time. A television or a USB speaker adds a delay of its own.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest.mock import patch

from appliance.hardware import speaker
from appliance.hardware.wiring import SerialWiring
from appliance.panel.keys import Key
from appliance.sound.alsa import BUFFER_SECONDS
from appliance.sound.mixer import BLOCK, BLOCK_SECONDS, Mixer
from appliance.sound.player import Player, serve

PRESSES = 40


class PacedDevice:
    """Notes the time at which each new sound would leave the card, and each time it runs dry."""

    def __init__(self, notes):
        self.notes = notes
        self.ends_at = None

    def write(self, block):
        now = time.monotonic()
        if self.ends_at and self.ends_at < now:
            print("dry", now, file=self.notes, flush=True)
        self.ends_at = max(now, self.ends_at or now) + BLOCK_SECONDS
        time.sleep(max(0, self.ends_at + BLOCK_SECONDS - BUFFER_SECONDS - now))


def play_on_a_paced_device(path):
    with open(path, "w") as notes:
        device, start = PacedDevice(notes), Mixer.start

        def noted_start(mixer, samples, gain):
            print("start", max(time.monotonic(), device.ends_at), file=notes, flush=True)
            start(mixer, samples, gain)

        with patch.object(Mixer, "start", noted_start):
            serve(Player("paced", lambda name: device))


def play_rounds(folder):
    """Return the times at which a frame had a sound, and those at which the screen was written."""
    from appliance.virtual.cabinet import VirtualCabinet
    from appliance.virtual.framebuffer import EmulatedScreen
    from tests.rig import settings

    asked, pictures, write = [], [], EmulatedScreen.write

    class NotingSpeaker(speaker.Speaker):
        def show(self, frame):
            if frame.sample:
                asked.append(time.monotonic())
            super().show(frame)

    def noted_write(screen, data, offset):
        pictures.append(time.monotonic())
        return write(screen, data, offset)

    cabinet = VirtualCabinet(settings(), folder / "eeprom", SerialWiring(), in_browser=True)
    cabinet.bench.speaker = NotingSpeaker(str(folder / "notes"), time)
    with (
        patch.object(speaker, "PLAYER", ("-m", __name__)),
        patch.object(EmulatedScreen, "write", noted_write),
        cabinet,
    ):
        time.sleep(4)
        for _ in range(PRESSES):
            while not cabinet.frame.live:
                time.sleep(0.05)
            time.sleep(0.4)
            key = Key.DEAL if Key.DEAL in cabinet.frame.live else Key.TWO
            for is_closed in (True, False):
                cabinet.bench.switch(key, is_closed)
                time.sleep(0.05)
        time.sleep(1)
    return asked, pictures


def delays(folder):
    from tests.benchmarks.coach import row

    asked, pictures = play_rounds(folder)
    notes = [line.split() for line in (folder / "notes").read_text().splitlines()]
    starts = [float(at) for what, at in notes if what == "start"]
    after_frame, after_picture = [], []
    for frame, start in zip(asked, starts, strict=True):
        after_frame.append(1000 * (start - frame))
        # A frame that changes nothing has no picture.
        if picture := next((at for at in pictures if frame < at < frame + 0.15), None):
            after_picture.append(1000 * (start - picture))
    row("from a picture to its sound, median", median(after_picture), "ms", 60)
    row("between a picture and its sound, worst", max(map(abs, after_picture)), "ms", 60)
    print(f"  from the frame: median {median(after_frame):.0f} ms, worst {max(after_frame):.0f} ms")
    print(f"  {len(starts)} sounds; the card ran dry {len(notes) - len(starts)} times")


def cost():
    """The real process, on ALSA's `null` device."""
    player = speaker.Speaker("null", time)
    time.sleep(speaker.HEAD_START)
    player.tend()
    time.sleep(2)
    memory = Path(f"/proc/{player._player.pid}/smaps_rollup").read_text().split()
    player.close()
    resident, own = (int(memory[memory.index(name) + 1]) / 1024 for name in ("Rss:", "Anonymous:"))
    print(f"the player's process: {resident:.1f} MB, of which {own:.1f} MB is not shared")
    mixer, blocks, before = Mixer(), 1000, time.process_time()
    mixer.start(b"\1\2" * BLOCK * blocks, 0.5)
    for _ in range(blocks):
        mixer.next_block()
    share = (time.process_time() - before) / (blocks * BLOCK_SECONDS)
    print(f"mixing a sound: {100 * share:.2f}% of a core")


def main():
    with tempfile.TemporaryDirectory() as folder:
        delays(Path(folder))
    cost()


if __name__ == "__main__":  # as the player's process
    play_on_a_paced_device(sys.argv[1])
