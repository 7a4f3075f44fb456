"""An SD card copies its save by itself, to its boot partition and to a stick."""

import errno
import os
from types import SimpleNamespace

import pytest

from appliance.cli.copier import RESTART_STATUS
from appliance.copier import mounts
from appliance.model.copies import Medium
from appliance.model.keeping import MOST_KEPT
from appliance.panel.keys import Key
from appliance.safekeeping import IDLE_BEFORE_A_COPY
from appliance.storage import copy_notes, record
from appliance.storage.copy_file import CopyFile
from appliance.storage.image_file import BLOCK
from appliance.storage.ledger import Ledger
from appliance.storage.survey import Loss
from tests.card.cards import HOUSEHOLD, all_it_says, copy_on, garble, reset, saved_in, start
from tests.rig import Chip
from tests.storage.states import image_of, put, sample, state

SETTINGS = "[cabinet]\ntitle = THE DEN\n"


def win(cabinet):
    if cabinet.shows("WHO IS PLAYING?"):
        cabinet.press("DEAL")
    cabinet.deal("TS 9H", "9C 8D")
    cabinet.press("STD")


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.fixture
def home(new_card):
    """An SD card with a title and a household, and its cabinet."""
    card = new_card("home")
    (card.boot / "cabinet.conf").write_text(SETTINGS)
    cabinet = start(card, saved=HOUSEHOLD)
    win(cabinet)
    return card, cabinet


def test_a_copy_is_asked_for_at_start_up_and_once_idle_after_play(new_card, tmp_path, monkeypatch):
    def is_asked_within(seconds):
        flag.unlink(missing_ok=True)
        cabinet.wait(seconds)
        return flag.exists()

    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    flag, cabinet = tmp_path / "copy-wanted", start(new_card())
    assert [is_asked_within(0.1), is_asked_within(IDLE_BEFORE_A_COPY + 2)] == [True, False]
    for _ in range(2):
        win(cabinet)
        assert not is_asked_within(IDLE_BEFORE_A_COPY - 2)
    assert [is_asked_within(4), is_asked_within(IDLE_BEFORE_A_COPY + 2)] == [True, False]


def test_a_refresh_keeps_the_file_in_its_place_and_adds_no_other(home, copier):
    card, cabinet = home
    inode, names = copy_on(card).stat().st_ino, set(files_in(card.boot))
    for deed in (win, reset, win):
        deed(cabinet)
        assert copier(card) == 0
        assert (copy_on(card).stat().st_ino, set(files_in(card.boot))) == (inode, names)
    assert saved_in(copy_on(card)) == cabinet.saved


def test_a_cut_after_any_block_of_a_refresh_leaves_a_whole_copy_that_is_no_news(
    home, copier, monkeypatch
):
    card, cabinet = home
    copier(card)
    old = cabinet.saved
    cabinet.play_as("ANN")
    cuts, write = [], CopyFile.write

    def block_by_block(file, blocks):
        for index, block in blocks.items():
            notes = (card.eeprom.parent / "eeprom.copied").read_bytes()
            cuts.append((put(file.read(), index, bytes(BLOCK)), notes))
            write(file, {index: block})

    monkeypatch.setattr(CopyFile, "write", block_by_block)
    copier(card)
    found = []
    for image, notes in cuts:
        copy_on(card).write_bytes(image)
        (card.eeprom.parent / "eeprom.copied").write_bytes(notes)
        cabinet.power_cycle()
        assert cabinet.shows("WHO IS PLAYING?") and not Ledger(Chip(image)).damage
        found.append(saved_in(copy_on(card)))
    assert found == [old] * 3 + [cabinet.saved]


def test_nothing_is_written_when_the_copies_are_up_to_date(home, copier, stick, monkeypatch):
    card, _ = home
    copier(card, stick)
    for module in ("saves", "settings"):
        monkeypatch.setattr(f"appliance.copier.{module}.writable", None)
    assert copier(card, stick, is_powering_off=True) == 0


def test_a_new_card_takes_the_save_the_settings_and_the_earlier_saves_from_a_stick(
    home, new_card, copier, stick
):
    old, before = home
    before.menu("PLAYERS", "DELETE A PLAYER", "BOB")
    before.confirm()
    copier(old, stick)

    new = new_card()
    (new.boot / "cabinet.conf").write_text("[cabinet]\n#title = none\n")
    cabinet = start(new)
    assert [copier(new, stick), copier(new, stick)] == [RESTART_STATUS, 0]
    assert (new.boot / "cabinet.conf").read_text() == SETTINGS
    cabinet.power_cycle()
    assert (cabinet.shows("YOUR SAVE HAS MOVED"), cabinet.saved) == (True, before.saved)
    assert copier(new, stick) == 0
    cabinet.press("DEAL", "DEAL")
    cabinet.menu("SERVICE", "EARLIER SAVES", "DELETED BOB", "BRING BACK BOB")
    assert cabinet.shows("BOB IS BACK")


@pytest.mark.parametrize("answer", ["THIS", "USB"])
def test_a_card_in_use_asks_about_a_stick_and_the_settings_go_with_the_save(
    home, new_card, copier, stick, answer
):
    copier(home[0], stick)
    as_it_came, card = files_in(stick), new_card()
    win(cabinet := start(card))
    assert (copier(card, stick), files_in(stick)) == (RESTART_STATUS, as_it_came)
    cabinet.power_cycle()
    assert cabinet.shows("USB:       ANN 12000")
    cabinet.press(answer)
    assert [copier(card, stick), copier(card, stick)] == [RESTART_STATUS * (answer == "USB"), 0]
    assert saved_in(stick / "cabinet.eeprom") == cabinet.saved
    assert (card.boot / "cabinet.conf").exists() == (answer == "USB")
    assert SETTINGS.encode() in files_in(stick).values()
    banks = {saved_in(file).player.bank.balance for file in stick.glob("cabinet.eeprom*")}
    assert banks == {510, 710}


def test_a_stick_that_is_behind_is_brought_up_to_date_unasked(home, copier, stick):
    card, cabinet = home
    copier(card, stick)
    win(cabinet)
    copier(card)
    reset(cabinet)
    win(cabinet)
    assert (copier(card, stick), saved_in(stick / "cabinet.eeprom")) == (0, cabinet.saved)


def test_after_a_loss_only_the_later_of_the_two_copies_is_offered(home, copier, stick):
    card, cabinet = home
    copier(card, stick)
    win(cabinet)
    copier(card)
    latest = cabinet.saved
    card.eeprom.unlink()
    cabinet.power_cycle()
    copier(card, stick)
    cabinet.power_cycle()
    cabinet.press("DEAL", "COPY", "DEAL")
    assert (cabinet.shows("WHO IS PLAYING?"), cabinet.saved.player) == (True, latest.player)


def test_a_damaged_copy_is_kept_and_made_again(home, copier, stick):
    card, cabinet = home
    copier(card, stick)
    garble(stick / "cabinet.eeprom", "roster")
    damaged = (stick / "cabinet.eeprom").read_bytes()
    win(cabinet)
    copier(card, stick)
    assert Ledger(CopyFile(stick)).is_sound and saved_in(stick / "cabinet.eeprom") == cabinet.saved
    assert (stick / "cabinet.eeprom.damaged-1").read_bytes() == damaged


def test_a_copy_in_an_older_format_is_kept_for_the_older_release(new_card, copier, stick):
    (stick / "cabinet.eeprom").write_bytes(old := sample("v4-full-household"))
    cabinet = start(card := new_card())
    copier(card, stick)
    cabinet.power_cycle()
    copier(card, stick)
    assert (stick / "cabinet.eeprom.before-upgrade-1").read_bytes() == old


def test_a_newer_releases_stick_is_named_and_left_as_it_is(new_card, copier, stick, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(record, "VERSION", record.VERSION + 1)
        (stick / "cabinet.eeprom").write_bytes(image_of(HOUSEHOLD))
    as_it_came, cabinet = files_in(stick), start(card := new_card(), saved=state(7))
    assert (copier(card, stick), files_in(stick)) == (RESTART_STATUS, as_it_came)
    cabinet.power_cycle()
    assert "COPY ON USB STICK NOT TAKEN: A NEWER" in all_it_says(cabinet)


def test_a_save_that_was_pruned_leaves_the_stick_and_does_not_come_back(new_card, copier, stick):
    cabinet = start(card := new_card())
    for number in range(MOST_KEPT + 2):
        for _ in range(number + 1):  # so that no two guests are alike
            win(cabinet)
        cabinet.menu("SERVICE", "RESET")
        cabinet.press(*[Key.FIVE] * (number >= MOST_KEPT))
        cabinet.confirm()
        copier(card, stick)
    kept = {file.read_bytes() for file in card.eeprom.parent.glob("*.reset-*")}
    assert len(kept) == MOST_KEPT
    assert {file.read_bytes() for file in stick.glob("*.reset-*")} == kept


def test_settings_with_a_mistake_are_not_copied_but_the_save_still_is(home, copier, stick):
    card, cabinet = home
    copier(card, stick)
    (card.boot / "cabinet.conf").write_text("[cabinet]\ntitel = THE DEN\n")
    win(cabinet)
    copier(card, stick)
    assert (stick / "cabinet.conf").read_text() == SETTINGS
    assert saved_in(stick / "cabinet.eeprom") == cabinet.saved


def test_settings_that_the_owner_has_cleared_do_not_come_back_from_the_stick(home, copier, stick):
    card, _ = home
    copier(card, stick)
    (card.boot / "cabinet.conf").write_text("[cabinet]\n")
    assert (copier(card, stick), (stick / "cabinet.conf").read_text()) == (0, "[cabinet]\n")


def test_the_service_menu_says_how_far_behind_each_copy_is(home, copier, stick):
    def page():
        cabinet.wait(1.1)
        cabinet.menu("SERVICE", "COPIES")
        said = all_it_says(cabinet)
        cabinet.leave()
        return said

    card, cabinet = home
    copier(card)
    assert "SD CARD UP TO DATE USB STICK NO COPY" in (said := page()) and "named CABINET" in said
    copier(card, stick)
    cabinet.menu("OPTIONS", "PACE")
    cabinet.leave()
    assert "SD 1 CHANGE BEHIND" in page()
    win(cabinet)
    win(cabinet)
    copier(card)
    assert "USB 2 ROUNDS BEHIND" in (said := page()) and "SD CARD UP TO DATE" in said


def test_the_copy_key_asks_for_a_copy_at_once(home, copier, tmp_path, monkeypatch):
    card, cabinet = home
    copier(card)
    cabinet.wait(1.1)
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    cabinet.menu("SERVICE", "COPIES")
    assert not (tmp_path / "copy-wanted").exists()
    cabinet.press("COPY")
    assert (tmp_path / "copy-wanted").exists()


@pytest.mark.parametrize(
    ("number", "words"),
    [(errno.ENOSPC, "is full"), (errno.EROFS, "read-only"), (errno.EIO, "cannot be written")],
)
def test_a_stick_that_fails_is_named_and_costs_the_sd_card_nothing(
    home, copier, stick, monkeypatch, number, words
):
    def fail_on_the_stick(path, *rest, **options):
        if path.parent == stick and rest[:1] == ("xb",):
            raise OSError(number, os.strerror(number))
        return open_file(path, *rest, **options)

    card, cabinet = home
    open_file = type(stick).open
    monkeypatch.setattr(type(stick), "open", fail_on_the_stick)
    assert (copier(card, stick), saved_in(copy_on(card))) == (0, cabinet.saved)
    cabinet.wait(1.1)
    cabinet.menu("SERVICE", "COPIES")
    assert words in all_it_says(cabinet)


@pytest.mark.parametrize("refusal", [0, 32])
def test_a_read_only_partition_is_writable_only_for_the_write(tmp_path, monkeypatch, refusal):
    def run(words):
        modes.append(words[2])
        return SimpleNamespace(returncode=refusal)

    modes = []
    monkeypatch.setattr(mounts.subprocess, "run", run)
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_flag=os.ST_RDONLY))
    with pytest.raises(OSError) as caught, mounts.writable(tmp_path):
        raise OSError(errno.EIO, "the write failed")
    assert modes == ["remount,rw", "remount,ro"]
    assert caught.value.errno == (errno.EROFS if refusal else errno.EIO)


def test_a_whole_copy_is_news_to_a_damaged_save_that_reads_the_same():
    """What is left of the damaged one may lack players that nothing in it names."""
    copy = Ledger(Chip(image_of(HOUSEHOLD))).snapshot
    own = Ledger(Chip(image_of(HOUSEHOLD)))
    assert not copy_notes.is_news(copy, Medium.SD_CARD, own, {})
    own.losses = [Loss.LAST_MOVES]
    assert copy_notes.is_news(copy, Medium.SD_CARD, own, {})
