"""The corners of storage: whole rewrites, odd files, and the limits of a block."""

import errno
import os
import random
import stat
import zlib
from unittest.mock import patch

import pytest

from appliance.model.played import Played
from appliance.panel.fault import Fault
from appliance.storage.image_file import BLANK, BLOCK, ImageFile, write_whole
from appliance.storage.ledger import Ledger
from tests.rig import Chip
from tests.storage.states import image_of, loaded, payload_of, player, put, sealed, state

ANN = player("ANN", 900)
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")


def fail_to_save(ledger, chip, saved):
    chip.error = OSError(errno.EIO, "the disk failed")
    with pytest.raises(OSError, match="the disk failed"):
        ledger.save(saved)
    chip.error = None


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def owner_of(path):
    return path.stat().st_uid, path.stat().st_gid


def test_the_retry_of_a_failed_save_keeps_the_other_players():
    ledger = Ledger(chip := Chip(image_of(state(1, ANN))))
    fail_to_save(ledger, chip, state(2, ANN))
    ledger.save(state(2, ANN))
    assert loaded(chip.read()) == state(2, ANN)


def test_any_of_several_failed_saves_may_turn_out_to_have_landed():
    ledger = Ledger(chip := Chip(image_of(state(1))))
    for coins in (2, 3, 3):
        fail_to_save(ledger, chip, state(coins))
    chip.replace(image_of(state(1), state(2)))
    ledger.save(state(4))
    assert loaded(chip.read()) == state(4)


def test_a_format_1_round_with_no_record_of_the_cap_lost_nothing_to_the_cap():
    played = {"game": "poker", "cards": {}, "moves": [], "bet": 5, "net": -5}
    saved = loaded(sealed({"game": "poker", "recall": [played]}, version=1))
    assert saved.player.last_rounds == (Played("poker", {}, (), bet=5, net=-5, variant="jacks"),)


@pytest.mark.parametrize("use", [ImageFile.lock, ImageFile.read])
def test_a_path_that_cannot_be_opened_is_named_with_the_reason(use, tmp_path):
    path = tmp_path / ("x" * 300)
    with pytest.raises(Fault) as caught:
        use(ImageFile(path))
    assert str(path) in str(caught.value)
    assert os.strerror(errno.ENAMETOOLONG) in str(caught.value)


def test_a_file_that_is_no_image_is_named(tmp_path):
    (path := tmp_path / "letter").write_text("Dear diary")
    with pytest.raises(Fault) as caught:
        Ledger(ImageFile(path))
    assert str(path) in str(caught.value)


def test_a_new_image_is_for_anyone_to_read_and_its_owner_to_write(tmp_path):
    umask = os.umask(0)
    try:
        with ImageFile(path := tmp_path / "new" / "folder" / "eeprom") as eeprom:
            Ledger(eeprom).save(state(1))
    finally:
        os.umask(umask)
    assert mode_of(path) == 0o644


def test_a_disk_that_cannot_sync_still_yields_its_save(tmp_path):
    (path := tmp_path / "eeprom").write_bytes(image_of(state(7)))
    read_only = OSError(errno.EROFS, "Read-only file system")
    with patch("os.fsync", side_effect=read_only), ImageFile(path) as eeprom:
        assert Ledger(eeprom).saved == state(7)


def test_a_write_to_an_image_that_is_gone_makes_no_new_one(tmp_path):
    with ImageFile(path := tmp_path / "eeprom") as eeprom:
        path.unlink()
        with pytest.raises(FileNotFoundError):
            eeprom.write({0: bytes(BLOCK)})
    assert not path.exists()


def test_a_file_system_without_owners_can_hold_the_image(tmp_path):
    refusal = PermissionError(errno.EPERM, "Operation not permitted")
    with (
        patch("os.geteuid", return_value=0),
        patch("os.chown", side_effect=refusal),
        patch("os.fchown", side_effect=refusal),
        ImageFile(tmp_path / "eeprom") as eeprom,
    ):
        Ledger(eeprom).save(state(7))
        assert loaded(eeprom.read()) == state(7)


@as_root
def test_a_link_gives_the_folders_owner_no_file_outside_it(tmp_path):
    (folder := tmp_path / "service").mkdir()
    os.chown(folder, 999, 998)
    (folder / "eeprom").symlink_to(elsewhere := tmp_path / "elsewhere")
    with ImageFile(folder / "eeprom"):
        assert elsewhere.stat().st_uid == 0


@as_root
def test_a_file_that_is_written_whole_keeps_its_owner_and_mode(tmp_path):
    (path := tmp_path / "eeprom").write_bytes(b"old")
    os.chown(path, 999, 998)
    path.chmod(0o640)
    write_whole(path, b"new")
    assert (path.read_bytes(), owner_of(path), mode_of(path)) == (b"new", (999, 998), 0o640)


@pytest.mark.parametrize("length", range(8, 24))
def test_an_image_that_ends_inside_a_header_yields_the_record_before(length):
    assert loaded(image_of(state(1), state(2))[: 2 * BLOCK + length]) == state(1)


def newer_record(sequence=2**62 + 2**40):
    return sealed(payload_of(image_of(state(2))), sequence=sequence)


@pytest.mark.parametrize(("sequence", "coins"), [(2**63 - 1, 2), (2**63, 1)])
def test_a_sequence_number_must_leave_room_to_count_on(sequence, coins):
    assert loaded(put(image_of(state(1)), 5, newer_record(sequence))) == state(coins)


@pytest.mark.parametrize("start", [b"CABARET\0\0\2", b"CABINET\0\0\0"], ids=["magic", "version"])
def test_a_good_checksum_does_not_excuse_a_bad_header(start):
    body = start + newer_record()[10:-4]
    ledger = Ledger(Chip(put(image_of(state(1)), 5, body + zlib.crc32(body).to_bytes(4))))
    assert (ledger.saved, ledger.is_sound) == (state(1), False)


def test_a_record_of_two_blocks_is_sound_only_with_both_twins():
    crowd = (player(random.Random(n).randbytes(60).hex(), n) for n in range(70))
    image = image_of(saved := state(1, *crowd))
    assert image[21:23] == bytes([0, 2])
    assert Ledger(Chip(image)).is_sound
    for index in range(4):
        ledger = Ledger(Chip(put(image, index, BLANK)))
        assert (ledger.saved, ledger.is_sound) == (saved, False)
