"""How long a first HINT takes, and how long anything holds the game up."""

import compileall
import tempfile
from statistics import median

from appliance.panel.keys import Key
from tests.benchmarks.panel import ROOT, Subject, next_key

GAMES = 5
HEAVIEST = ["blackjack.decks=8", "cabinet.shuffle=riffle", "blackjack.penetration=0"]


def hinted(daemon, think):
    """Milliseconds for a hint in the next hand that has a choice, asked after so many seconds."""
    while "HIT" not in daemon.backpack.lcd.text()[3]:
        daemon.press(next_key(daemon.backpack.lcd.text()), wait=0.3)
    daemon.listen(think)
    took = 1000 * daemon.press(Key.HINT, wait=0.8)
    daemon.press(Key.TWO, wait=0.3)
    return took


def session():
    with tempfile.TemporaryDirectory(dir=ROOT) as folder:
        flags = [f"--set={setting}" for setting in HEAVIEST]
        with Subject("stopwatch", f"{folder}/eeprom", *flags) as daemon:
            daemon.listen(0.5)
            first, *later = [hinted(daemon, think) for think in (3, 0, 0, 0, 0, 0)]
            daemon.press(Key.MENU, wait=0.3)
    return first, median(later), *(max(times, default=1) for times in daemon.holdups.values())


def main():
    compileall.compile_dir(ROOT / "appliance", quiet=1)  # as an installed package is
    runs = [session() for _ in range(GAMES)]
    print(f"median of {GAMES} games")
    names = (
        "the first HINT, to the screen",
        "a later HINT",
        "the loop's longest turn",
        "the buttons' longest delay",
    )
    for name, times in zip(names, zip(*runs, strict=True), strict=True):
        print(f"{name:44}{median(times):8.1f} ms")
