"""A new SD card's first start, with only a screen and a keyboard, as far as the table."""

import shutil
import sys
import time
from pathlib import Path

from appliance.hardware.wiring import BUTTON_PINS
from tests.vm.machine import eventually
from tests.vm.pi.board import KEYBOARD, SLOWEST_BOOT, Board, Card


def shows_the_felt(board):
    time.sleep(1)
    picture = board.screendump()
    pixels = zip(picture[::3], picture[1::3], picture[2::3], strict=True)
    # On a television, the margins, the rails and the cards leave under half of the picture green.
    greens = sum(green > max(red, blue) + 16 for red, green, blue in pixels)
    return greens > len(picture) / 3 / 3


def boot_to_the_table(board, card):
    """Return the seconds from the kernel's start until the screen shows the table."""
    board.power_on(card, pulled_up=BUTTON_PINS.values(), fitted=KEYBOARD, screen=(800, 480))
    eventually(lambda: shows_the_felt(board), "the table on the screen", SLOWEST_BOOT)
    return time.monotonic() - board.started


def main(work, results):
    """Whatever is on the screen, and the log, are kept even if the table never shows."""
    board = Board(work)
    try:
        took = boot_to_the_table(board, Card(work / "built.img", work / "card.img"))
        print(f"The table showed {took:.0f} s after the kernel started.")
    finally:
        if board.is_on:
            board.order("screendump", filename=str(results / "first-start.png"), format="png")
        board.pull_the_plug()
        if board.console():
            shutil.copy(work / "console.log", results / "first-start.log")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
