"""Cutting the emulated Pi's power while it refreshes the copy on its boot partition."""

import os
import re
import time
from types import SimpleNamespace

from appliance.storage.ledger import Ledger
from tests.vm.machine import PATIENCE

WRITTEN = re.compile(r"sdcard_write_block addr 0x(\w+)")
# All that fsck.fat says of a partition that was only mounted for writing when the power went.
ONLY_THE_DIRTY_BIT = re.compile(
    r"Dirty bit is set|Automatically removing dirty bit|Leaving filesystem unchanged"
    r"|There are differences between boot sector and its backup|This is mostly harmless"
    r"|65:01/00$|Not automatically fixing this"
)


def copy_on(card):
    image = card.read("cabinet.eeprom")
    return Ledger(SimpleNamespace(read=lambda: image))


def is_resting(board):
    """Whether the copier has run since power-on, and is not running now."""
    log = board.console()
    return 0 < log.count("Finished cabinet-refresh") == log.count("Starting cabinet-refresh")


def cut_a_refresh(board, after_sectors):
    """The save must be ahead of its copy. Returns how many sectors QEMU had begun to write."""

    def newly_written():
        lines, _, rest = (unread.pop() + trace.read()).rpartition("\n")
        unread.append(rest)
        return sum(int(address, 16) in board.card.boot_bytes for address in WRITTEN.findall(lines))

    # A line of trace for every byte makes each sector slow enough to cut between any two.
    board.order("trace-event-set-state", name="sdcard_write_data", enable=True)
    deadline, unread, sectors = time.monotonic() + 4 * PATIENCE, [""], 0
    with board.trace.open() as trace:
        trace.seek(0, os.SEEK_END)
        while sectors < after_sectors:
            assert time.monotonic() < deadline, "gave up waiting for a refresh"
            time.sleep(0.0005)
            sectors += newly_written()
        board.pull_the_plug()
        return sectors + newly_written()


def check_the_boot_partition(card, fat_tables):
    damage = [line for line in card.fat_complaints() if not ONLY_THE_DIRTY_BIT.match(line)]
    assert not damage, damage
    assert card.fat_tables() == fat_tables
    copy = copy_on(card)
    assert copy.saved and not copy.damage, copy.damage
    return copy
