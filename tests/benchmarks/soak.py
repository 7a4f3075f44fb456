"""100,000 rounds through mock pins, the daemon, a real image file and the LCD emulator."""

import os
import resource
import tempfile
import time
from pathlib import Path

from appliance.storage.image_file import ImageFile
from tests.benchmarks.panel import next_key
from tests.rig import Cabinet

ROUNDS, STRETCH = 100_000, 10_000


def cpu_time(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def yardstick():
    """Fixed work beside each press, because a shared machine's own speed drifts."""
    return sorted(str(number) for number in range(1000))


def main():
    print(
        f"{'rounds':>8}{'peak MB':>9}{'descriptors':>13}{'CPU ms a press':>16}{'in yardsticks':>15}"
    )
    with tempfile.TemporaryDirectory() as folder, ImageFile(Path(folder, "eeprom")) as eeprom:
        cabinet = Cabinet(chip=eeprom)
        for goal in range(STRETCH, ROUNDS + 1, STRETCH):
            presses = pressing = measuring = 0
            while cabinet.daemon.state.saved.player.bank.rounds < goal:
                pressing += cpu_time(cabinet.press, next_key(cabinet.screen))
                measuring += cpu_time(yardstick)
                presses += 1
            megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            size = f"{megabytes:9.1f}{len(os.listdir('/dev/fd')):13}"
            print(
                f"{goal:8}{size}{1000 * pressing / presses:16.2f}{pressing / measuring:15.1f}",
                flush=True,
            )
        assert cabinet.saved == cabinet.daemon.state.committed
