import io
import json
import os
from unittest.mock import patch

import pytest

from appliance.storage.image_file import ImageFile
from tests.rig import Cabinet
from tests.storage.states import image_of, state


@pytest.fixture
def running(tmp_path):
    """A cabinet in mid-hand, holding a real image."""
    with ImageFile(tmp_path / "eeprom") as eeprom:
        cabinet = Cabinet(chip=eeprom)
        cabinet.deal("TS 6H", "9C TD")
        yield cabinet


@pytest.fixture
def on_image(command, tmp_path):
    return lambda *words: command(*words, "--eeprom", tmp_path / "eeprom")


def test_backup_works_beside_the_daemon_and_restore_and_reset_work_afterwards(
    running, on_image, tmp_path
):
    image, copy = running.chip.path, tmp_path / "copy"
    before = on_image("status", "--json").out
    assert on_image("backup", copy).status == 0
    assert copy.read_bytes() == image.read_bytes()
    running.press("STD")
    running.chip.unlock()
    assert on_image("restore", copy, "--yes").status == 0
    assert on_image("status", "--json").out == before
    assert on_image("reset", "--yes").status == 0
    assert image.read_bytes() == b"\xff" * 256 * 1024
    assert json.loads(on_image("status", "--json").out)["bank"] == 500


def test_no_second_writer_is_let_in(running, on_image, tmp_path, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    on_image("backup", tmp_path / "copy")
    image = running.chip.read()
    for words in (["run"], ["reset", "--yes"], ["restore", tmp_path / "copy", "--yes"]):
        result = on_image(*words)
        assert (result.status, "A running cabinet holds" in result.err) == (1, True)
    assert running.chip.read() == image


@pytest.mark.parametrize(("answer", "status"), [("", 1), ("\n", 1), ("no\n", 1), ("Y\n", 0)])
def test_reset_asks_first(running, on_image, monkeypatch, answer, status):
    running.chip.unlock()
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert on_image("reset").status == status
    assert (running.saved is None) == (status == 0)


def test_a_bad_backup_replaces_nothing_and_no_other_file_is_written_over(
    running, on_image, tmp_path
):
    running.chip.unlock()
    image, letter = running.chip.read(), tmp_path / "letter"
    letter.write_text("Dear diary")
    (tmp_path / "zeros").write_bytes(bytes(32768))
    for name in ("letter", "zeros", "missing", "."):
        assert on_image("restore", tmp_path / name, "--yes").status == 1
    for name in ("letter", "zeros", "eeprom", "no/such/folder", "."):
        assert on_image("backup", tmp_path / name).status == 1
    assert (running.chip.read(), letter.read_text()) == (image, "Dear diary")


def test_a_damaged_image_is_kept_beside_the_new_one(on_image, tmp_path):
    for number in (1, 2):
        (tmp_path / "eeprom").write_bytes(bytes([number]) * 32768)
        assert on_image("reset", "--yes").status == 0
    assert [(tmp_path / f"eeprom.damaged-{number}").read_bytes()[0] for number in (1, 2)] == [1, 2]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_an_image_made_under_sudo_belongs_to_the_service(on_image, tmp_path):
    os.chown(tmp_path, 999, 999)
    on_image("reset", "--yes")
    assert (tmp_path / "eeprom").stat().st_uid == 999


def test_paths_that_lead_nowhere_get_a_clear_error_and_make_no_file(
    command, running, on_image, tmp_path
):
    (tmp_path / "loop").symlink_to("loop")
    assert "File name too long" in on_image("backup", tmp_path / ("x" * 300)).err
    assert command("doctor", "--eeprom", tmp_path / "loop").status == 1
    with patch("builtins.input", return_value="no"):
        assert command("reset", "--eeprom", tmp_path / "typo" / "eeprom").status == 1
    assert not (tmp_path / "typo").exists()


def test_a_restored_save_that_goes_missing_before_the_next_start_is_a_loss(command, tmp_path):
    backup, eeprom = tmp_path / "backup", tmp_path / "eeprom"
    backup.write_bytes(image_of(state(700)))
    assert command("restore", backup, "--yes", "--eeprom", eeprom).status == 0
    eeprom.unlink()
    assert command("status", "--eeprom", eeprom).status == 1
