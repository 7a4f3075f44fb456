"""The coach's speed on one core, and the daemon's size with it loaded. Needs Linux."""

import compileall
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from appliance.cards.deck import DECK
from appliance.cards.shoe import Shoe
from appliance.chance.generators import Strong
from appliance.chance.shuffles import perfect_shuffle
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.rules import engine as blackjack
from appliance.games.catalogue import GAMES
from appliance.games.poker.advice import Deal
from appliance.panel.keys import Key
from tests.benchmarks.panel import ROOT, Subject, next_key
from tests.terminal import CABINET

PAIRS = 9
OS_PYTHON = "/usr/bin/python3"
LIBRARIES = """
import contextlib
with contextlib.suppress(ImportError):
    import numpy
    print(open("/proc/self/maps").read())
"""
# Twos against a two have the most ways to go. This is a first hint, so it builds its tables.
WORST_HINT = """
import time, numpy
from appliance.games.blackjack.coach.decision import Decision, Move, Rules
moves = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT
decision = Decision(Rules(), bytes([2, 2]), 2, b"", moves, 4).from_a_full_shoe()
start = time.process_time()
decision.answer()
print(1000 * (time.process_time() - start))
"""


def row(what, figure, unit, target, at_least=False):
    met = figure >= target if at_least else figure <= target
    print(f"{what:52}{figure:10,.2f} {unit:4} target {target:,} {'met' if met else 'MISSED'}")


def timed(work):
    start = time.perf_counter()
    result = work()
    return 1000 * (time.perf_counter() - start), result


def hints():
    """Every decision of thousands of rounds, the first, which loads the tables, included."""
    generator, shoe = Strong(1), Shoe()

    def shuffle(cards):
        return perfect_shuffle(cards, generator)

    import numpy  # noqa: F401 - loading it is start-up, timed below with the commands

    for name, rules in tables("blackjack").items():
        times = []
        for _ in range(5000 if name == "house" else 1000):
            round = blackjack.deal(rules, 10, 500, shoe, shuffle)
            while round.is_open:
                took, values = timed(Decision.of(round, 500).answer)
                times.append(took)
                round = blackjack.play(round, max(values, key=values.get), 500, shuffle)
            shoe = round.shoe
        row(f"blackjack hint, {name}, median", median(times), "ms", 2)
        row(f"blackjack hint, {name}, worst", max(times), "ms", 100)
    for name, rules in tables("poker").items():
        first, *later = [timed(Deal(rules, shuffle(DECK)[:5]).answer)[0] for _ in range(2000)]
        row(f"poker hint, {name} (the first: {first:.0f} ms)", median(later), "ms", 5)


def tables(game):
    """The default rules and each named table's, by name."""
    named = {name: table.rules for name, table in GAMES[game].tables.items()}
    return (
        named if GAMES[game].defaults in named.values() else {"house": GAMES[game].defaults} | named
    )


def command(*words):
    return json.loads(subprocess.check_output([*CABINET, *words, "--config=/dev/null", "--json"]))


def commands():
    for game in ("blackjack", "poker"):
        for name in tables(game):
            runs = [timed(partial(command, "odds", game, "--table", name))[0] for _ in range(5)]
            row(f"odds {game}, {name}", median(runs) / 1000, "s", 1)
    row(
        "odds blackjack --ramp, CPU",
        cpu_of("odds", "blackjack", "--ramp=1,2,4,8,12") / 1000,
        "s",
        5,
    )
    speed = command("simulate", "blackjack", "--rounds=500000")["rounds_per_second"]
    row("simulate blackjack", speed, "/s", 60_000, at_least=True)


def python_in(python, *words):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.check_output([python, *words], cwd=ROOT, env=environment, text=True)


def blas_of(python):
    """The one that NumPy really loads, or None without NumPy."""
    try:
        maps = python_in(python, "-c", LIBRARIES)
    except FileNotFoundError:
        return None
    known = {"openblas": "OpenBLAS", "/blas/libblas": "reference BLAS", "numpy": "another BLAS"}
    return next((name for word, name in known.items() if word in maps), None)


def worst_hint(python):
    return float(python_in(python, "-c", WORST_HINT))


def cpu_of(*words):
    """A whole command's, in ms."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    python_in(*CABINET, *words, "--config=/dev/null")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def reference_blas():
    """Debian's NumPy may have only the plain one. In pairs, because a machine's speed drifts."""
    what = "worst hint, reference BLAS against OpenBLAS"
    theirs, ours = blas_of(OS_PYTHON), blas_of(sys.executable)
    if (theirs, ours) != ("reference BLAS", "OpenBLAS"):
        print(f"{what:44}SKIPPED: it needs NumPy on each of them")
        print(f"  {OS_PYTHON} has {theirs or 'no NumPy'}, and this Python has {ours}")
        return
    ratios = [worst_hint(OS_PYTHON) / worst_hint(sys.executable) for _ in range(PAIRS)]
    print(f"{what:44}{median(ratios):8.2f} x")


def memory():
    with tempfile.TemporaryDirectory() as folder, Subject("daemon", f"{folder}/eeprom") as daemon:
        daemon.listen(1)
        for _ in range(100):
            key = next_key(daemon.backpack.lcd.text())
            if key is not Key.DEAL:
                daemon.press(Key.HINT, wait=0.2)
            daemon.press(key)
        (coach,) = "".join(
            path.read_text() for path in Path(f"/proc/{daemon.process.pid}/task").glob("*/children")
        ).split()
        peak = daemon.megabytes("VmHWM") + daemon.megabytes("VmHWM", coach)
        row("peak of daemon and coach, 100 hinted presses", peak, "MB", 64)
        row("of which the daemon", daemon.megabytes("VmHWM"), "MB", 64)


def main():
    compileall.compile_dir(ROOT / "appliance", quiet=1)  # as an installed cabinet is
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    hints()
    commands()
    reference_blas()
    os.sched_setaffinity(0, cores)
    memory()
