"""How long a first HINT takes, and how long anything holds the game up, beside the last release."""

import compileall
import tempfile
from statistics import median

from appliance.panel.keys import Key
from tests.benchmarks.panel import ROOT, Subject, next_key
from tests.benchmarks.released import released

PAIRS = 5
HEAVIEST = ["blackjack.decks=8", "cabinet.shuffle=riffle", "blackjack.penetration=0"]


def hinted(daemon, think):
    """Milliseconds for a hint in the next hand that has a choice, asked after so many seconds."""
    while "HIT" not in daemon.backpack.lcd.text()[3]:
        daemon.press(next_key(daemon.backpack.lcd.text()), wait=0.3)
    daemon.listen(think)
    took = 1000 * daemon.press(Key.HINT, wait=0.8)
    daemon.press(Key.TWO, wait=0.3)
    return took


def session(tree):
    with tempfile.TemporaryDirectory(dir=ROOT) as folder:
        flags = [f"--set={setting}" for setting in HEAVIEST]
        with Subject("stopwatch", f"{folder}/eeprom", *flags, tree=tree) as daemon:
            daemon.listen(0.5)
            first, *later = [hinted(daemon, think) for think in (3, 0, 0, 0, 0, 0)]
            daemon.press(Key.MENU, wait=0.3)
    return first, median(later), *(max(times, default=1) for times in daemon.holdups.values())


def main():
    compileall.compile_dir(ROOT / "appliance", quiet=1)  # as the release is
    with released() as release:
        runs = [(session(ROOT), session(release)) for _ in range(PAIRS)]
    print(f"{'median of ' + str(PAIRS) + ' games':44}{'cabinet':>8}{'release':>9}")
    names = (
        "the first HINT, to the screen",
        "a later HINT",
        "the loop's longest turn",
        "the buttons' longest delay",
    )
    for at, name in enumerate(names):
        ours, theirs = (median(pair[side][at] for pair in runs) for side in (0, 1))
        print(f"{name:44}{ours:8.1f}{theirs:9.1f} ms")
