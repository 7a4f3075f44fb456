"""Large screens at 16 bits, beside the release. Needs Linux and valgrind.

Each tree plays on its own rig, and its own driver then shows the frames that it recorded.
"""

import compileall
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

from appliance.panel.keys import Key
from tests.benchmarks.coach import row
from tests.benchmarks.panel import PRESSES, Subject, next_key
from tests.benchmarks.released import ROOT, released

SMALL, FULL_HD, ULTRA_HD = (800, 480), (1920, 1080), (3840, 2160)
NAMES = {SMALL: "800x480", FULL_HD: "1080p", ULTRA_HD: "4K"}
RUNS = 3


class Tree:
    def __init__(self, path, folder):
        self.path, self.folder = path, Path(folder)

    def measure(self, what, recording, size, cores=4, under=()):
        file = self.folder / recording
        if not file.exists():
            self._run([], recording, file)
        return json.loads(self._run(under, what, file, *size, cores))

    def _run(self, under, *words):
        script = ROOT / "tests/benchmarks/replay.py"
        environment = os.environ | {"PYTHONPATH": str(self.path), "PYTHONHASHSEED": "0"}
        command = [*under, sys.executable, "-P", script, *map(str, words)]
        return subprocess.check_output(command, cwd=self.path, env=environment)


def new_frames(ours, theirs):
    for size, target in ((SMALL, 1), (FULL_HD, 0.5), (ULTRA_HD, 0.2)):
        runs = [
            [tree.measure("new_frames", "rounds", size) for tree in (ours, theirs)]
            for _ in range(RUNS)
        ]
        now, then = (min(side, key=lambda run: run["median"]) for side in zip(*runs, strict=True))
        ratio = now["median"] / then["median"]
        row(f"a new frame's CPU at {NAMES[size]}, of the release's", ratio, "", target)
        for name, run in (("now", now), ("the release", then)):
            print(f"  {name}: median {run['median']:.1f} ms, worst {run['worst']:.0f} ms")


def millions_for_each_hand(tree):
    """Callgrind writes a file at each of the replay's marks, and every second file is a hand."""
    counts = tree.folder / "counts"
    callgrind = ["valgrind", "-q", "--tool=callgrind", "--dump-before=getppid"]
    tree.measure("hands", "hands", FULL_HD, 1, [*callgrind, f"--callgrind-out-file={counts}"])
    files = sorted(tree.folder.glob("counts.*"), key=lambda file: int(file.suffix[1:]))
    return [int(re.search(r"totals: (\d+)", file.read_text())[1]) / 1e6 for file in files[1::2]]


def instructions(ours, theirs):
    """Every card is drawn for the first time, and the first hand also draws chips and a back."""
    now, then = millions_for_each_hand(ours), millions_for_each_hand(theirs)
    row("a dealt hand, one core at 1080p, of the release's", mean(now) / mean(then), "", 0.2)
    for name, hands in (("now", now), ("the release", then)):
        each = ", ".join(f"{hand:.0f}" for hand in hands)
        print(f"  {name}: {mean(hands):.0f} million instructions, the mean of {each}")


def movement(ours, theirs):
    for size in (FULL_HD, ULTRA_HD):
        now, then = (tree.measure("movement", "rounds", size) for tree in (ours, theirs))
        row(f"pictures a second in movement at {NAMES[size]}", now["rate"], "/s", 30, at_least=True)
        for name, run in (("now", now), ("the release", then)):
            print(f"  {name}: {run['rate']:.0f} /s, and 19 in 20 take under {run['slow']:.0f} ms")


def memory(ours, _theirs):
    for size, target in ((FULL_HD, 60), (ULTRA_HD, 85)):
        added = ours.measure("memory", "random", size)["added"]
        row(f"memory added by 10,000 frames at {NAMES[size]}, at its peak", added, "MB", target)


def lcd_press(ours, theirs):
    """In real time, beside an 800x480 screen. The two take turns, so drift falls on both."""
    chance, times = random.Random(0), ([], [])
    with (
        Subject("screen", 16, ours.folder / "eeprom") as now,
        Subject("screen", 16, theirs.folder / "eeprom", tree=theirs.path) as then,
    ):
        then.listen(2)
        for _ in range(PRESSES):
            for side, daemon in zip(times, (now, then), strict=True):
                rows = daemon.backpack.lcd.text()
                is_releases_insurance = daemon is then and "YES" in rows[3]  # DEAL is no answer
                key = Key.FIVE if is_releases_insurance else next_key(rows)
                side.append(1000 * daemon.press(key, wait=chance.uniform(0.12, 0.16)))
    now, then = map(median, times)
    assert now > 0 < then, "most presses changed nothing"
    row("the LCD's press beside a screen, of the release's", now / then, "", 1)
    print(f"  {now:.1f} ms, and the release {then:.1f} ms")


MEASURES = (new_frames, instructions, movement, memory, lcd_press)


def main(names=()):
    compileall.compile_dir(ROOT / "appliance", quiet=1)  # as the release is
    with (
        released() as release,
        tempfile.TemporaryDirectory() as ours,
        tempfile.TemporaryDirectory() as theirs,
    ):
        for measure in MEASURES:
            if not names or measure.__name__ in names:
                measure(Tree(ROOT, ours), Tree(release, theirs))


if __name__ == "__main__":
    main(sys.argv[1:])
