"""The coach's speed on one core, and the daemon's size with it loaded. Needs Linux."""

import json
import os
import subprocess
import tempfile
import time
from statistics import median

from appliance.cards.deck import DECK
from appliance.cards.shoe import Shoe
from appliance.chance.generators import Strong
from appliance.chance.shuffles import perfect
from appliance.games.blackjack import engine as blackjack
from appliance.games.blackjack.advice import Decision
from appliance.games.blackjack.rules import Rules
from appliance.games.poker.advice import Deal
from appliance.games.poker.engine import PayTable
from appliance.panel.keys import Key
from tests.benchmarks.panel import Subject, next_key
from tests.terminal import CABINET


def row(what, figure, unit, target, at_least=False):
    met = figure >= target if at_least else figure <= target
    print(f"{what:44}{figure:10,.2f} {unit:4} target {target:,} {'met' if met else 'MISSED'}")


def timed(work):
    start = time.perf_counter()
    result = work()
    return 1000 * (time.perf_counter() - start), result


def hints():
    """Every decision of 5,000 rounds, the very first, which loads the tables, included."""
    generator, shoe, times = Strong(1), Shoe(), []

    def shuffle(cards):
        return perfect(cards, generator)

    import numpy  # noqa: F401 - loading it is start-up, timed below with the commands

    for _ in range(5000):
        round = blackjack.deal(Rules(), 10, 500, shoe, shuffle)
        while round.is_open:
            took, values = timed(Decision.of(round, 500).answer)
            times.append(took)
            round = blackjack.play(round, max(values, key=values.get), 500, shuffle)
        shoe = round.shoe
    row("blackjack hint, median", median(times), "ms", 2)
    row("blackjack hint, worst", max(times), "ms", 100)
    first, *later = [timed(Deal(PayTable(), shuffle(DECK)[:5]).answer)[0] for _ in range(2000)]
    row(f"poker hint, median (the first: {first:.0f} ms)", median(later), "ms", 5)


def command(*words):
    return json.loads(subprocess.check_output([*CABINET, *words, "--config=/dev/null", "--json"]))


def commands():
    for game in ("blackjack", "poker"):
        runs = [timed(lambda game=game: command("odds", game))[0] for _ in range(5)]
        row(f"odds {game}, the whole command", median(runs) / 1000, "s", 1)
    speed = command("simulate", "blackjack", "--rounds=500000")["rounds_per_second"]
    row("simulate blackjack", speed, "/s", 60_000, at_least=True)


def memory():
    with tempfile.TemporaryDirectory() as folder, Subject("daemon", f"{folder}/eeprom") as daemon:
        daemon.listen(1)
        for _ in range(100):
            key = next_key(daemon.backpack.lcd.text())
            if key is not Key.DEAL:
                daemon.press(Key.HINT, wait=0.2)
            daemon.press(key)
        row("the daemon's peak after 100 hinted presses", daemon.megabytes("VmHWM"), "MB", 64)


def main():
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    hints()
    commands()
    os.sched_setaffinity(0, cores)
    memory()
