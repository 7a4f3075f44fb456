"""A flashed card's life on an emulated Pi. Any step after the first can be left out."""

import re
import sys
import time
from pathlib import Path
from statistics import median

from appliance.panel.keys import Key
from tests.vm.machine import eventually
from tests.vm.pi import cuts
from tests.vm.pi.board import LIKE_A_ZERO, SLOWEST_BOOT, Board, Card
from tests.vm.pi.first_picture import boot_to_the_table, shows_the_felt
from tests.vm.pi.player import PiPlayer
from tests.vm.steps import chosen, take

STEPS = []
# What Imager 1.9 adds to the kernel's line: see its OptionsPopup.qml and downloadthread.cpp.
IMAGERS_WORDS = (
    b" cfg80211.ieee80211_regdom=GB systemd.run=/boot/firstrun.sh"
    b" systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
)


def step(function):
    STEPS.append(function)
    return function


def flash(board, name):
    return Card(board.folder / "built.img", board.folder / name)


def in_round(player):
    """On a busy host the cards may still be falling, and until then there are no legends."""
    screen = eventually(lambda: re.search(r"STD|INSURE|\+|DEAL\b", player.screen), "the legends")
    return bool(re.search("STD|INSURE", screen.string))


def open_a_hand(player):
    """Deal until a round needs the player: a blackjack ends one at once."""
    while not in_round(player):
        player.move("deal")
    return eventually(lambda: finished_screen(player), "the LCD to be drawn"), player.lit


def finished_screen(player):
    """On a busy host the LCD can be caught half drawn, so look twice."""
    screen = player.screen
    time.sleep(1)
    return screen if screen == player.screen else None


def finish_round(player):
    while in_round(player):
        player.move("deal" if "INSURE" in player.screen else "2")


def ask_for_a_hint(player):
    """While the coach is loading, an emulated core can stall for the whole length of a press."""
    for _ in range(3):
        player.move("hint")
        time.sleep(5)
        if re.search("HINT: |THINKING", player.screen):
            return


def sees_a_result(player):
    eventually(lambda: re.search("WON|LOST|TIE|BET BACK", player.screen), "the round's result")


def finds_the_hand(player, hand):
    screen, lit = hand
    player.sees(screen)
    eventually(lambda: player.lit == lit, "the same lamps")


def leaves_the_first_page(board, player):
    board.wait_for_the_boot_to_end()  # until then the emulated Pi is too busy to time a held key
    player.confirms_the_lcd()
    player.sees("WIRING CHECK")
    eventually(lambda: player.press("3") or "LCD ♠" in player.screen, "the LCD's page")


def power_off(board, player):
    player.move("menu")
    player.choose("POWER OFF")
    player.press("5", seconds=3)
    player.sees("SHUTTING DOWN")
    start = time.monotonic()
    board.wait_until_off()
    assert "SHUTTING DOWN" in player.screen, "the doctor has spoilt the last screen"
    return time.monotonic() - start


@step
def a_new_card_checks_the_wiring_unaided(board, player):
    board.card = flash(board, "first.img")
    took = player.power_on(board.card)
    player.sees("STARTING")
    leaves_the_first_page(board, player)
    player.press("3")
    for number, key in enumerate(Key, 1):
        player.sees(f"KEY {number} OF 8")
        player.press(key)
    for number in range(1, 9):
        player.sees(f"LAMP {number} OF 8")
        (key,) = eventually(lambda: player.lit, "a lamp")
        player.press(key)
    player.sees("EVERY WIRE IS RIGHT")
    player.move("deal")
    player.sees("BANK 500")
    log = board.console()
    assert log.index("Finished cabinet-starting") < log.index("Starting systemd-fsck@"), log
    report = board.card.report()
    assert "pinctrl-bcm2835" in report and "addresses that answer: 0x27." in report, report
    assert "FAULT" not in report, report
    return f"first text {took:.0f} s after the kernel started\n{report}"


@step
def a_round_is_played_with_a_hint(board, player):
    open_a_hand(player)
    while "INSURE" in player.screen:  # which needs no NumPy
        player.move("deal")
        open_a_hand(player)
    ask_for_a_hint(player)
    player.sees("HINT: ")
    finish_round(player)
    sees_a_result(player)
    return player.screen


@step
def five_power_cuts_leave_the_root_unchanged_and_the_hand_in_place(board, player):
    before, texts, keys = board.card.fat_tables(), [], []
    for _ in range(5):
        finish_round(player)
        hand = open_a_hand(player)
        board.pull_the_plug()
        texts.append(player.power_on(board.card))
        finds_the_hand(player, hand)
        keys.append(time.monotonic() - board.started)
    assert board.card.fat_tables() == before
    assert "cabinet: recovering journal" in board.console(), "no fsck"
    assert board.card.root_digest() == flash(board, "second.img").root_digest()
    return "\n".join(
        f"kernel to {name}: {median(times):.0f} s ({min(times):.0f} to {max(times):.0f})"
        for name, times in (("first text", texts), ("lit keys", keys))
    )


@step
def ten_cuts_during_a_refresh_leave_the_root_the_fat_and_a_whole_copy(board, player):
    card, report = board.card, []
    root, tables = flash(board, "second.img").root_digest(), card.fat_tables()
    open_a_hand(player)
    eventually(lambda: cuts.copy_on(card).saved, "a first copy", SLOWEST_BOOT)
    for sectors in (1, 2, 4, 6, 8, 9, 11, 13, 16, 17):  # a refresh writes two blocks of eight
        eventually(lambda: cuts.is_resting(board), "the copier to finish", SLOWEST_BOOT)
        before = cuts.copy_on(card).history.writes
        finish_round(player)
        hand = open_a_hand(player)
        begun = cuts.cut_a_refresh(board, sectors)
        copy = cuts.check_the_boot_partition(card, tables)
        assert card.root_digest() == root
        which = "new" if copy.history.writes > before else "old"
        report.append(f"cut in sector {begun}: the {which} copy opens whole")
        player.power_on(card)
        finds_the_hand(player, hand)
    assert {"old", "new"} <= set(" ".join(report).split()), report
    return "\n".join(report)


@step
def a_setting_saved_by_notepad_is_named_if_wrong_and_used_if_right(board, player):
    def edit(old, new):
        text = board.card.read("cabinet.conf").decode("utf-8-sig").replace(old, new)
        board.card.write("cabinet.conf", "\r\n".join(text.splitlines()).encode("utf-8-sig"))

    finish_round(player)
    board.pull_the_plug()
    edit("#title = none", "title = A NAME FAR TOO LONG FOR IT")
    player.power_on(board.card)
    player.sees("MEND THE SD CARD")
    screen = player.screen
    player.sees("title cannot be")
    board.pull_the_plug()
    edit("A NAME FAR TOO LONG FOR IT", "THE DEN")
    player.power_on(board.card)
    player.sees("THE DEN")
    eventually(lambda: "deal" in player.lit, "DEAL to light")
    return screen


@step
def power_off_leaves_a_copy_that_a_second_card_takes(board, player):
    hand = open_a_hand(player)
    took = power_off(board, player)
    copy, report = board.card.read("cabinet.eeprom"), board.card.report()
    saved = cuts.copy_on(board.card).saved
    assert saved.in_round
    assert f"is whole and sound (the guest {saved.player.bank.balance};" in report, report
    assert "FAULT" not in report, report
    second = flash(board, "second.img")
    assert board.card.root_digest() == second.root_digest()
    second.write("cabinet.eeprom", copy)
    player.power_on(second)
    leaves_the_first_page(board, player)
    player.press("3", seconds=3)
    player.sees("YOUR SAVE HAS MOVED")
    player.move("deal")
    finds_the_hand(player, hand)
    return f"off {took:.0f} s after POWER OFF\n{player.screen}"


@step
def a_card_that_imager_has_customised_still_starts(board, player):
    board.pull_the_plug()
    card = flash(board, "second.img")
    root, kernel_line = card.root_digest(), card.read("cmdline.txt").strip() + IMAGERS_WORDS
    card.write("cmdline.txt", kernel_line)
    card.write("firstrun.sh", b"#!/bin/bash\nmount -o remount,rw /\necho pi >/etc/hostname\n")
    player.power_on(card)
    board.wait_for_the_boot_to_end()
    assert "Started cabinet.service" in board.console() and "firstrun" not in board.console()
    eventually(lambda: player.lit, "the lamps")  # a reboot would have ended QEMU
    assert card.root_digest() == root and card.read("cmdline.txt") == kernel_line


@step
def with_only_a_screen_and_a_keyboard_a_new_card_shows_the_game(board, player):
    """No key is typed: that stalls a core of the emulated Pi. tests/vm/usb.py plays on one."""
    board.pull_the_plug()
    card = flash(board, "second.img")
    took = boot_to_the_table(board, card)
    board.wait_for_the_boot_to_end()
    report = card.report()
    assert "800x480" in report and "is a keyboard" in report and "FAULT" not in report, report
    assert "Permission" not in report, report
    return f"the table {took:.0f} s after the kernel started\n{report}"


@step
def with_one_core_and_512_mb_a_round_is_played_on_a_1080p_television(board, player):
    """Each press must count, and change the picture, whose pixels must all be doubled."""

    def is_doubled(picture):
        rows = [picture[start : start + 3 * 1920] for start in range(0, len(picture), 3 * 1920)]
        return rows[::2] == rows[1::2] and picture[1::6] == picture[4::6]

    def move(key):
        before = board.screendump()
        player.move(key)
        eventually(lambda: time.sleep(1) or board.screendump() != before, "a new picture")

    board.pull_the_plug()
    player.power_on(board.card, screen=(1920, 1080), kernel_words=LIKE_A_ZERO)
    eventually(lambda: shows_the_felt(board), "the table on the television", SLOWEST_BOOT)
    took = time.monotonic() - board.started
    board.wait_for_the_boot_to_end()
    finish_round(player)
    while not in_round(player):
        move("deal")
    while in_round(player):
        move("deal" if "INSURE" in player.screen else "2")
    sees_a_result(player)
    eventually(lambda: time.sleep(1) or is_doubled(board.screendump()), "a picture at half size")
    assert shows_the_felt(board)
    assert not re.search("Screen: |Out of memory", board.console()), board.console()
    return f"the table {took:.0f} s after the kernel started\n{player.screen}"


def main(folder, words):
    board = Board(folder)
    print(f"The guest's log is {folder}/console.log")
    return take(chosen(STEPS, 1, words), board, PiPlayer(board))


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]), sys.argv[2:]) else 1)
