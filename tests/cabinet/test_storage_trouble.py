import errno
import os
from itertools import pairwise
from unittest.mock import patch

import pytest

from appliance.panel.keys import Key
from appliance.storage.image_file import ImageFile
from tests.rig import Cabinet


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EIO, errno.EROFS])
def test_a_disk_that_cannot_save_stops_play_and_play_goes_on_by_itself(cabinet, code, caplog):
    cabinet.deal("2S 3H", "9C 7D", "KC 4D")
    cabinet.chip.error = OSError(code, os.strerror(code))
    cabinet.press("HIT", Key.ONE, Key.TWO)
    (screen,) = cabinet.watch(5)
    assert ("CANNOT SAVE" in screen[0], cabinet.lit) == (True, set())
    assert "K♣" not in "".join(screen)
    cabinet.chip.error = None
    cabinet.wait(1.1)
    assert cabinet.shows("YOU 2♠ 3♥ K♣      15")
    assert (cabinet.saved.round.moves, len(caplog.records)) == (("hit",), 1)


def test_a_real_disk_that_is_full_at_the_first_boot_is_waited_for(tmp_path):
    with ImageFile(tmp_path / "eeprom") as eeprom:
        with patch("os.pwrite", side_effect=OSError(errno.ENOSPC, "No space left on device")):
            cabinet = Cabinet(chip=eeprom)
        assert cabinet.shows("NO SPACE LEFT")
        cabinet.wait(1.1)
        assert (cabinet.shows("PRESS DEAL"), cabinet.bank) == (True, 500)


def test_idling_browsing_and_betting_write_nothing(cabinet):
    cabinet.deal("AS KH", "9C 7D")
    writes = cabinet.chip.writes
    cabinet.power_cycle()
    cabinet.press("DEAL", "+", "MAX", "-")
    for page in ("HOW TO PLAY", "HOUSE RULES", "LAST TEN ROUNDS"):
        cabinet.menu(page)
        cabinet.read()
        cabinet.press("MENU", "MENU")
    cabinet.wait(700)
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
    assert cabinet.screen[2:] == ["WIN 10      BANK 510", "BET 50       +  MAX "]
    cabinet.deal("TS 8H", "6C AD", "4S")
    cabinet.press("STD")
    assert (cabinet.shows("LOSE 50"), len(cabinet.saved.round.shoe.cards)) == (True, 52)


def test_an_image_swapped_under_the_daemon_is_not_written_to(tmp_path):
    path = tmp_path / "eeprom"
    with ImageFile(path) as eeprom:
        cabinet = Cabinet(chip=eeprom)
        path.rename(tmp_path / "ours")
        path.write_bytes(b"another")
        cabinet.deal("TS 6H", "9C 7D")
        assert (cabinet.shows("CANNOT SAVE"), path.read_bytes()) == (True, b"another")
        (tmp_path / "ours").replace(path)
        cabinet.wait(1.1)
        assert cabinet.bank == 490
