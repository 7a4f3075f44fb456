import errno
import os
from itertools import pairwise
from unittest.mock import patch

import pytest

from appliance.panel.fault import Fault
from appliance.panel.keys import Key
from appliance.storage.image_file import SIZE, ImageFile
from appliance.storage.ledger import Ledger
from tests.card.cards import garble
from tests.rig import Cabinet


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EIO, errno.EROFS])
def test_a_disk_that_cannot_save_stops_play_and_play_goes_on_by_itself(cabinet, code, caplog):
    cabinet.deal("2S 3H", "9C 7D", "KC 4D")
    cabinet.chip.error = OSError(code, os.strerror(code))
    cabinet.press("HIT", Key.ONE, Key.TWO)
    (screen,) = cabinet.watch(5)
    assert ("CANNOT SAVE" in "".join(screen), cabinet.lit) == (True, set())
    assert "K♣" not in "".join(screen)
    cabinet.chip.error = None
    cabinet.wait(1.1)
    assert cabinet.shows("YOU 2♠ 3♥ K♣      15")
    assert (cabinet.saved.round.moves, len(caplog.records)) == (("hit",), 1)


@pytest.mark.parametrize("restart", [False, True])
def test_a_disk_that_is_full_at_the_first_start_leads_to_the_welcome(tmp_path, restart):
    with ImageFile(tmp_path / "eeprom") as eeprom:
        with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
            cabinet = Cabinet(chip=eeprom)
        assert cabinet.shows("NO SPACE LEFT")
        if restart:
            cabinet.power_cycle()
        cabinet.wait(1.1)
        assert (cabinet.screen[0], cabinet.bank) == ("♠♥   BLACKJACK    ♦♣", 500)
    assert [file.name for file in tmp_path.iterdir()] == ["eeprom"]


def test_a_state_too_big_for_its_record_cannot_be_saved(cabinet, monkeypatch):
    cabinet.start()
    before = cabinet.chip.read()
    monkeypatch.setattr("appliance.storage.record.ROOM", 200)
    cabinet.deal("TS 6H", "9C 7D")
    assert [row.strip() for row in cabinet.screen[:2]] == ["CANNOT SAVE", "TOO MUCH FOR THE"]
    assert (cabinet.daemon.running, cabinet.chip.read()) == (True, before)


def test_idling_browsing_and_betting_write_nothing():
    cabinet = Cabinet("cabinet.attract_after=6", "cabinet.sleep_after=60")
    cabinet.deal("AS KH", "9C 7D")
    writes = cabinet.chip.writes
    cabinet.power_cycle()
    cabinet.press("DEAL", "+", "+", "-", "MIN")
    for page in ("HOW TO PLAY", "HOUSE RULES", "LAST TEN ROUNDS"):
        cabinet.menu(page)
        cabinet.read()
        cabinet.leave()
    cabinet.wait(70)
    assert cabinet.chip.writes == writes


def test_slow_syncs_double_no_move_and_starve_no_watchdog(cabinet, monkeypatch):
    fed = []
    monkeypatch.setattr(
        "appliance.hardware.systemd.notify", lambda _: fed.append(cabinet.clock.now)
    )
    monkeypatch.setenv("WATCHDOG_USEC", "2000000")
    cabinet.power_cycle()
    cabinet.deal("2S 2H", "9C 7D", "2C 2D 3S 3H 3D")
    cabinet.chip.sync_time = 0.3
    for hits in range(1, 5):
        for echo in (0.08, 0.16, 0.24):
            cabinet.touch(Key.ONE, after=echo)
        cabinet.press("HIT")
        cabinet.wait(0.3)
        assert len(cabinet.saved.round.moves) == hits
    assert max(later - earlier for earlier, later in pairwise(fed)) < 1


def test_a_round_ends_under_the_rules_that_it_was_dealt_under(cabinet):
    cabinet.deal("TS 8H", "6C AD", "4S")
    cabinet.configure(
        "blackjack.dealer_hits_soft_17=yes", "blackjack.decks=1", "blackjack.min_bet=50"
    )
    cabinet.power_cycle()
    cabinet.press("STD")
    assert cabinet.screen[2:] == ["WON 10      BANK 510", "BET 50       +      "]
    cabinet.deal("TS 8H", "6C AD", "4S")
    cabinet.press("STD")
    assert (cabinet.shows("LOST 50"), len(cabinet.saved.round.shoe.cards)) == (True, 52)


@pytest.fixture
def on_file(tmp_path):
    with ImageFile(tmp_path / "eeprom") as eeprom:
        cabinet = Cabinet(chip=eeprom)
        cabinet.deal("2S 3H", "9C 7D", "4C 5C")
        yield cabinet, eeprom.path


def played_on(image):
    """The same image, a move further on. It still holds the records that were current."""
    elsewhere = Cabinet(image=image)
    elsewhere.press("STD")
    return elsewhere.chip.read()


@pytest.mark.parametrize("moved", [False, True], ids=["cp", "mv"])
@pytest.mark.parametrize(
    "other",
    [played_on, lambda _: Cabinet().chip.read(), lambda _: b"a letter", lambda _: bytes(SIZE)],
    ids=["played on", "another cabinet's", "no image", "zeros"],
)
def test_a_file_put_in_the_images_place_stops_play_and_is_left_whole(on_file, other, moved):
    cabinet, path = on_file
    ours = path.read_bytes()
    if moved:
        path.unlink()
    path.write_bytes(theirs := other(ours))
    cabinet.press("HIT")
    cabinet.wait(3)
    assert [row.strip() for row in cabinet.screen] == [
        "CANNOT SAVE",
        "THE EEPROM FILE",
        "WAS REPLACED",
        "RESTART TO USE IT",
    ]
    assert (path.read_bytes(), cabinet.lit) == (theirs, set())
    path.write_bytes(ours)
    cabinet.wait(1.1)
    assert (cabinet.shows("YOU 2♠ 3♥ 4♣"), cabinet.saved.round.moves) == (True, ("hit",))


def test_an_image_that_is_deleted_and_copied_back_is_played_on_and_locked_again(on_file):
    cabinet, path = on_file
    ours = path.read_bytes()
    path.unlink()
    cabinet.press("HIT")
    assert [row.strip() for row in cabinet.screen[2:]] == ["IS GONE", "PUT THE FILE BACK"]
    path.write_bytes(ours)
    with ImageFile(path):
        cabinet.wait(1.1)
        assert (cabinet.shows("ANOTHER PROGRAM"), path.read_bytes()) == (True, ours)
    cabinet.wait(1.1)
    assert cabinet.saved.round.moves == ("hit",)
    with pytest.raises(Fault, match="A running cabinet holds"):
        ImageFile(path).lock()


def test_a_byte_damaged_under_the_daemon_is_mended_by_the_next_move(on_file):
    cabinet, path = on_file
    path.write_bytes(b"X" + path.read_bytes()[1:])
    cabinet.press("HIT")
    assert (cabinet.saved.round.moves, Ledger(cabinet.chip).is_sound) == (("hit",), True)


def test_the_backlight_keeps_its_usual_timing_while_nothing_can_be_saved():
    cabinet = Cabinet("cabinet.sleep_after=20")
    cabinet.deal("2S 3H", "9C 7D", "KC")
    cabinet.chip.error = OSError(errno.EIO, "Input/output error")
    lit = []
    for press, seconds in (("HIT", 19), (None, 3), (Key.ONE, 19)):
        cabinet.press(*[press] * bool(press))
        cabinet.wait(seconds)
        lit.append((cabinet.shows("CANNOT SAVE"), cabinet.bench.bus.backpack.backlight))
    assert lit == [(True, True), (True, False), (True, True)]
    cabinet.press(Key.ONE)
    cabinet.chip.error = None
    cabinet.wait(2)
    assert (cabinet.shows("K♣"), cabinet.bench.bus.backpack.backlight) == (True, True)


def test_a_change_to_the_image_is_noticed_without_a_move(on_file):
    cabinet, path = on_file
    ours, hand = path.read_bytes(), cabinet.screen
    path.unlink()
    cabinet.wait(1.3)
    assert (cabinet.shows("IS GONE"), cabinet.daemon.is_saved) == (True, False)
    path.write_bytes(ours)
    cabinet.wait(2.3)
    assert (cabinet.screen, cabinet.daemon.is_saved) == (hand, True)
    path.unlink()
    path.write_bytes(ours)
    cabinet.wait(1.3)
    with pytest.raises(Fault, match="A running cabinet holds"):
        ImageFile(path).lock()


def test_both_twins_damaged_under_the_daemon_are_written_again_from_memory(on_file):
    cabinet, path = on_file
    hand = cabinet.saved
    garble(path, "live")
    cabinet.wait(1.3)
    assert (cabinet.saved, Ledger(cabinet.chip).is_sound) == (hand, True)
