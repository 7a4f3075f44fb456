"""This tree's card against an earlier one's, in alternating boots. See docs/testing.md."""

import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.vm.machine import eventually
from tests.vm.pi.board import SLOWEST_BOOT, Board, Card
from tests.vm.pi.player import PiPlayer

ROUNDS = 3
TARGET = 0.6  # of the earlier card's time to the first lit key
CARDS = ("earlier", "built")


def boot(board, player, card, age):
    """The seconds from init to the first text, and to the first key that can be pressed."""
    text = player.power_on(card)
    if age == "new":  # the wiring check lights no key, so it counts from when it takes one
        eventually(lambda: "Started cabinet.service" in board.console(), "the game", SLOWEST_BOOT)
    else:
        eventually(lambda: player.lit, "a lit key", SLOWEST_BOOT)
    key = time.monotonic() - board.started
    init = board.wait_for_the_boot_to_end()
    return text - init, key - init


def skip_the_wiring_check(board, player):
    if "no chip proves itself" in board.console():  # 1.1.0 does not ask
        player.confirms_the_lcd()
    player.sees("WIRING CHECK")
    player.press("3", seconds=3)
    player.sees("BANK 500")


def race(board, player):
    times, cards = defaultdict(list), {}
    for age in ("new", "used"):
        for turn in range(ROUNDS):
            for name in CARDS:
                if age == "new":
                    cards[name] = Card(board.folder / f"{name}.img", board.folder / f"{name}.card")
                text, key = boot(board, player, cards[name], age)
                print(f"{age} {name} card: text {text:.1f} s, key {key:.1f} s")
                times[age, name].append(key)
                if age == "new" and turn == ROUNDS - 1:
                    skip_the_wiring_check(board, player)
                board.pull_the_plug()
        yield age, *(median(times[age, name]) for name in CARDS)


def main(folder):
    board = Board(folder)
    try:
        for age, earlier, built in race(board, PiPlayer(board)):
            ratio = built / earlier
            print(f"A {age} card's median: {built:.1f} s against {earlier:.1f} s, {ratio:.2f}")
            print(f"The target of {TARGET} is {'met' if ratio <= TARGET else 'MISSED'}.")
    finally:
        board.pull_the_plug()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
