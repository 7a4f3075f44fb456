"""One process under measurement: records play on the rig, or shows a recording on a screen.

It is run with the working tree or the release on its path, so it uses only what both have.
"""

import json
import os
import pickle
import random
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from appliance.hardware.wiring import ScreenWiring
from appliance.virtual.framebuffer import EmulatedScreen

HANDS = [
    ("TS 6H", "9C 7D"),
    ("KH 4C", "7S 8D"),
    ("8D 3S", "QC 5H"),
    ("JD 9H", "6C 2S"),
    ("5S 7C", "4D TH"),
]


def watched_cabinet(*settings):
    """A cabinet, and a list that gathers each new frame with its time."""
    from tests.rig import Cabinet

    cabinet, frames = Cabinet(*settings), []
    show = cabinet.lcd.show

    def record(frame):
        if not frames or frame != frames[-1][1]:
            frames.append((cabinet.clock.now, frame))
        show(frame)

    cabinet.lcd.show = record
    return cabinet, frames


def play_rounds():
    """Some forty rounds of blackjack, at the cabinet's own pace."""
    cabinet, frames = watched_cabinet("cabinet.delay_scale=1")
    chance = random.Random(0)
    for _ in range(100):
        cabinet.settle()
        cabinet.wait(3)
        cabinet.press(chance.choice(sorted(cabinet.lit & {"HIT", "STD", "NO"}) or ["DEAL"]))
    return frames


def press_at_random():
    """Ten thousand frames from any key at all, which reaches the menus and the other games."""
    from appliance.panel.keys import Key

    cabinet, frames = watched_cabinet("cabinet.delay_scale=1")
    chance = random.Random(0)
    while len(frames) < 10_000:
        cabinet.settle()
        keys = sorted(cabinet.frame.live)
        cabinet.press(chance.choices(keys, [3 if key is Key.DEAL else 1 for key in keys])[0])
    return frames[:10_000]


def deal_hands():
    """In turn, the frame before DEAL and the frame with the hand dealt. No card comes twice."""
    cabinet, frames = watched_cabinet()
    pairs = []
    for player, dealer in HANDS:
        cabinet.start()
        cabinet.wait(1)
        pairs.append(frames[-1])
        cabinet.deal(player, dealer)
        cabinet.wait(1)
        pairs.append(frames[-1])
        cabinet.press("STD")
    return pairs


class FileScreen(EmulatedScreen):
    """Its memory is a file's, so that a write is a system call and adds nothing to this process."""

    def __init__(self, size):
        super().__init__()
        self.plug_in(size, depth=16)
        self.memory = range(len(self.memory))
        self._file = tempfile.TemporaryFile(dir="/dev/shm")  # noqa: SIM115

    def write(self, data, offset):
        return os.pwrite(self._file.fileno(), data, offset)


class Viewer:
    """The real driver at 16 bits. It is its own clock, which moves only when it is told to."""

    def __init__(self, width, height, cores):
        os.cpu_count = lambda: cores
        self.now = 0.0
        device = FileScreen((width, height))
        if Path("appliance/screen_setup.py").exists():
            from appliance.screen_setup import colour_screen

            self.screen = colour_screen(device.open, ScreenWiring("auto"), self)
        else:  # the release
            from appliance.daemon import colour_screen

            self.screen = colour_screen(device.open, 0, self)

    def monotonic(self):
        return self.now

    def tend(self, now):
        """Returns the seconds of CPU that it took, the kernel's included."""
        self.now, start = now, time.process_time()
        self.screen.tend()
        assert self.screen.is_readable
        return time.process_time() - start

    def show(self, frame, now):
        self.screen.show(frame)
        return self.tend(now)


def new_frames(viewer, frames):
    """Milliseconds for each frame that shows something new, with no movement between them."""
    viewer.show(frames[0][1], 0)
    times, last = [], None
    for number, (_, frame) in enumerate(frames, 1):
        if frame.scene != last:
            times.append(1000 * viewer.show(frame._replace(lasts=0), 10 * number))
            last = frame.scene
    return {"median": median(times), "worst": max(times)}


def movement(viewer, frames):
    """Pictures a second while anything moves, with the clock advanced by each picture's CPU."""
    gaps, costs, free_at = [], [], 0
    viewer.show(frames[0][1], 0)
    for (at, frame), (until, _) in pairwise(frames[:300]):
        now = max(at, free_at)
        viewer.screen.show(frame)
        while now < until:
            free_at = now + viewer.tend(now)
            due = viewer.screen._paint_due
            if due == float("inf"):
                break
            costs.append(1000 * (free_at - now))
            gaps.append(max(due, free_at) - now)
            now += gaps[-1]
    return {"rate": len(gaps) / sum(gaps), "slow": quantiles(costs, n=20)[-1]}


def megabytes(measure):
    status = Path("/proc/self/status").read_text()
    return int(status.partition(f"{measure}:")[2].split()[0]) / 1024


def memory(viewer, frames):
    """The peak, above what the process held before Pillow was loaded."""
    assert "PIL" not in sys.modules
    Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
    before = megabytes("VmRSS")
    for at, frame in frames:
        viewer.show(frame, at)
    return {"added": megabytes("VmHWM") - before}


def hands(viewer, frames):
    """Marks the start and the end of each dealt hand with a call that callgrind can look for."""
    for number in range(0, len(frames), 2):
        viewer.show(frames[number][1], 10 * number)
        os.getppid()
        viewer.show(frames[number + 1][1], 10 * number + 10)
        os.getppid()


RECORDINGS = {"rounds": play_rounds, "random": press_at_random, "hands": deal_hands}
MEASURES = {"new_frames": new_frames, "movement": movement, "memory": memory, "hands": hands}

if __name__ == "__main__":
    name, path, *screen = sys.argv[1:]
    if screen:
        recording = pickle.loads(Path(path).read_bytes())
        print(json.dumps(MEASURES[name](Viewer(*map(int, screen)), recording)))
    else:
        Path(path).write_bytes(pickle.dumps(RECORDINGS[name]()))
