"""A move with a full roster, against a lone guest's, in instructions. Needs valgrind."""

import tempfile
from pathlib import Path

from tests.benchmarks.instructions import EVERY_PLAY_IS_RIGHT, millions
from tests.rig import saved_game
from tests.storage.states import image_of, largest_state

MOVES = 100
# On a real file, whose every byte is read again before each save. The two are dealt different
# hands, so the coach's marks are left out.
PLAY = f"""
{EVERY_PLAY_IS_RIGHT}
import os, sys
from pathlib import Path
from appliance.storage.image_file import ImageFile
from tests.rig import Cabinet
cabinet = Cabinet(chip=ImageFile(Path(sys.argv[1])).__enter__())
cabinet.bench.bus.transfer = lambda address, data: None
cabinet.press("DEAL")
for _ in range(int(sys.argv[2])):
    cabinet.press(cabinet.key("DEAL" if "deal" in cabinet.bench.lit else "5"))
os._exit(0)
"""


def each_move(roster):
    counts = []
    for moves in (20, 20 + MOVES):
        with tempfile.TemporaryDirectory() as folder:
            (image := Path(folder, "eeprom")).write_bytes(image_of(saved_game(roster=roster)))
            counts.append(millions(PLAY, str(image), str(moves)))
    return (counts[1] - counts[0]) / MOVES


def main():
    alone, full = each_move(()), each_move(largest_state().roster)
    verdict = "met" if full / alone <= 1.1 else "MISSED"
    print(f"a move: {full:.1f} M with a full roster, {alone:.1f} M alone; target 1.1x {verdict}")
