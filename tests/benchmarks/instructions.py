"""Instruction counts, which repeat exactly, and what they suggest for a Pi Zero. Needs valgrind."""

import compileall
import os
import re
import subprocess
import sys
import tempfile

from tests.benchmarks.released import ROOT

ZERO_NANOSECONDS = (2.5, 9)  # an estimate, for each instruction counted here
# The real `cabinet run`, with no LCD on its bus, leaving as it would tell systemd that it is ready.
START = """
import os, sys, appliance.hardware.systemd
appliance.hardware.systemd.notify = lambda message: os._exit(0)
from appliance.cli import main
main(["run", "--config=/dev/null", "--eeprom", sys.argv[1], "--set=lcd.address=none"])
"""
# The test rig, whose clock is counted too. Once it has started, its bus leads nowhere.
RIG = """
import os
from tests.rig import Cabinet
cabinet = Cabinet("cabinet.games=blackjack")
cabinet.bench.bus.transfer = lambda address, data: None
{first}
for _ in range({count}):
    {work}
os._exit(0)
"""
PRESS = 'cabinet.press(cabinet.key("DEAL" if "deal" in cabinet.bench.lit else "5"))'
# The coach's process marks each play after it is shown, so that is counted apart from the press.
EVERY_PLAY_IS_RIGHT = """
import tests.rig
from appliance.model.question import Mark
tests.rig.reply_to = lambda job: Mark(job.arguments[0].played, 0.0)
"""
WARMED_UP = f"for _ in range(200): {PRESS}"
HINT = """
import os
from appliance.games.blackjack.coach.decision import Decision, Move, Rules, prepare
prepare(Rules())
decision = Decision(Rules(), bytes({hand}), {up}, b"", tuple(Move)[:{moves}], 4).from_a_full_shoe()
for _ in range({count}):
    decision.answer()
os._exit(0)
"""


def millions(code, *words):
    counting = [
        "valgrind",
        "--tool=cachegrind",
        "--cache-sim=no",
        "--cachegrind-out-file=/dev/null",
    ]
    environment = os.environ | {"PYTHONHASHSEED": "0", "GPIOZERO_PIN_FACTORY": "mock"}
    said = subprocess.run(
        [*counting, sys.executable, "-c", code, *words],
        env=environment,
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    ).stderr
    return int(re.search(r"I\s+refs:\s+([\d,]+)", said)[1].replace(",", "")) / 1e6


def each(code, count, **blanks):
    none, some = (millions(code.format(count=times, **blanks)) for times in (0, count))
    return (some - none) / count


def row(what, count):
    low, high = (count * nanoseconds for nanoseconds in ZERO_NANOSECONDS)
    print(f"{what:32}{count:8.1f} million; on a Zero, perhaps {low:,.0f} to {high:,.0f} ms")


def main():
    compileall.compile_dir(ROOT / "appliance", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        row("start to the first lit key", millions(START, f"{folder}/eeprom"))
    row("a press that makes a move", each(RIG, 50, first=EVERY_PLAY_IS_RIGHT, work=PRESS))
    row("the same, with the coach's mark", each(RIG, 50, first=WARMED_UP, work=PRESS))
    row("an idle second", each(RIG, 20, first="", work="cabinet.wait(1)"))
    row("a hint: 16 against 10", each(HINT, 10, hand=[6, 10], up=10, moves=3))
    row("the worst: 2,2 against 2", each(HINT, 2, hand=[2, 2], up=2, moves=4))
