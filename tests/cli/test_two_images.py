"""`backup`, `restore`, `reset`, `status` and `doctor`, where damage or a second save is met."""

import errno
import io
import json
from dataclasses import replace

import pytest

from appliance.cli import main
from appliance.model.keeping import MOST_KEPT
from appliance.storage.image_file import BLOCK, ImageFile
from appliance.storage.ledger import Ledger
from tests.card.cards import HOUSEHOLD, garble, saved_in
from tests.storage.states import image_of, player, sample, state

EVERYONE = "ANN 12000, BOB 900, the guest 700; 0 rounds played"
HARMS = {
    "has lost every player but": lambda path: garble(path, "roster"),
    "may have lost its last moves": lambda path: garble(path, "live"),
    "is cut short": lambda path: path.write_bytes(path.read_bytes()[: 8 * BLOCK]),
}


@pytest.fixture
def eeprom(tmp_path):
    (path := tmp_path / "eeprom").write_bytes(image_of(state(1), HOUSEHOLD))
    return path


@pytest.fixture
def run(command, eeprom):
    return lambda *words: command(*words, "--eeprom", eeprom)


@pytest.mark.parametrize("loss", HARMS)
def test_damage_is_named_by_every_reader_and_replaces_nothing_whole(run, eeprom, tmp_path, loss):
    good, poor = tmp_path / "good", tmp_path / "poor"
    assert run("backup", good).status == 0
    HARMS[loss](eeprom)
    assert loss in json.loads(run("status", "--json").out)["damage"]
    assert loss in run("status").out and loss in run("doctor").out
    for file in (good, poor):
        said = run("backup", file)
        assert (said.status, loss in said.err) == (1, True)
    assert (saved_in(good), poor.read_bytes()) == (HOUSEHOLD, eeprom.read_bytes())

    assert run("restore", good, "--yes").status == 0
    said = run("restore", poor, "--yes")
    assert (said.status, loss in said.err, saved_in(eeprom)) == (1, True, HOUSEHOLD)


def test_a_damaged_backup_is_restored_once_its_owner_is_told(run, eeprom, tmp_path, monkeypatch):
    (poor := tmp_path / "poor").write_bytes(eeprom.read_bytes())
    garble(poor, "roster")
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert "damaged in part" in run("restore", poor).out.partition("[y/N]")[0]
    assert (saved_in(eeprom).roster, saved_in(tmp_path / "eeprom.replaced-1")) == ((), HOUSEHOLD)


def test_damage_to_old_records_alone_loses_nothing_and_says_so(run, eeprom):
    eeprom.write_bytes(bytes(2 * BLOCK) + eeprom.read_bytes()[2 * BLOCK :])
    assert json.loads(run("status", "--json").out)["damage"] is None


@pytest.mark.parametrize(("verb", "kept"), [("reset", "reset-1"), ("restore", "replaced-1")])
def test_restore_and_reset_name_every_player_and_keep_their_save(
    run, tmp_path, monkeypatch, verb, kept
):
    (other := tmp_path / "other").write_bytes(image_of(state(20)))
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    said = run("restore", other) if verb == "restore" else run("reset")
    question, _, outcome = said.out.partition("[y/N]")
    assert EVERYONE in question and f"eeprom.{kept}" in outcome
    assert run("restore", tmp_path / f"eeprom.{kept}", "--yes").status == 0
    assert saved_in(tmp_path / "eeprom") == HOUSEHOLD


def test_a_backup_gives_way_only_to_a_later_state_of_its_own_save(run, eeprom, tmp_path):
    backup = tmp_path / "backup"
    for coins in (5, 6):
        with ImageFile(eeprom) as file:
            Ledger(file).save(state(coins))
        run("backup", backup)
    assert list(tmp_path.glob("backup.*")) == []
    eeprom.write_bytes(image_of(*map(state, range(20))))
    assert "backup.replaced-1" in run("backup", backup).out
    assert list(map(saved_in, sorted(tmp_path.glob("backup*")))) == [state(19), state(6)]


def test_two_images_from_before_lineages_are_never_taken_for_one_save(run, eeprom, tmp_path):
    (backup := tmp_path / "backup").write_bytes(sample("v3-party"))
    eeprom.write_bytes(sample("v3-household"))
    run("backup", backup)
    assert (tmp_path / "backup.replaced-1").read_bytes() == sample("v3-party")


def test_a_backup_of_a_forked_save_keeps_the_only_file_that_has_a_player(run, eeprom, tmp_path):
    def play(*states):
        with ImageFile(eeprom) as file:
            ledger = Ledger(file)
            for saved in states:
                ledger.save(saved)

    old, nightly, cat = tmp_path / "old", tmp_path / "nightly", player("CAT", 600)
    run("backup", old)
    play(replace(HOUSEHOLD, roster=(*HOUSEHOLD.roster, cat)))
    run("backup", nightly)
    eeprom.write_bytes(old.read_bytes())
    play(*(replace(HOUSEHOLD, wrong_codes=number) for number in range(10)))
    assert "CAT 600" in run("backup", nightly).out
    assert cat in saved_in(tmp_path / "nightly.replaced-1").roster


@pytest.mark.parametrize("verb", ["reset", "backup"])
def test_a_throwaway_is_pruned_before_a_household_and_is_named_first(run, eeprom, tmp_path, verb):
    words = ["reset", "--yes"] if verb == "reset" else ["backup", tmp_path / "backup"]
    run(*words)
    for coins in range(1, MOST_KEPT + 1 + (verb == "backup")):
        eeprom.write_bytes(image_of(state(coins)))
        said = run(*words).out
    assert (
        "-2 will be deleted. It is the last copy of these players and their coins: the guest 1;"
        in said.splitlines()[0]
    )
    kept = [saved_in(file) for file in tmp_path.glob("*.re*-*")]
    assert (len(kept), HOUSEHOLD in kept, state(1) in kept) == (MOST_KEPT, True, False)


def test_nobody_is_pruned_if_the_answer_is_no(run, eeprom, tmp_path, monkeypatch):
    for number in range(1, MOST_KEPT + 1):
        (tmp_path / f"eeprom.reset-{number}").write_bytes(image_of(state(number)))
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    assert (
        "last copy of these players and their coins: the guest 1;"
        in run("reset").out.partition("[y/N]")[0]
    )
    assert len(list(tmp_path.glob("eeprom.reset-*"))) == MOST_KEPT


def test_a_restore_that_cannot_be_written_changes_no_file(run, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    for number in range(1, MOST_KEPT + 1):
        (tmp_path / f"eeprom.replaced-{number}").write_bytes(image_of(state(number)))
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    monkeypatch.setattr(ImageFile, "replace", refuse)
    said = run("restore", tmp_path / "eeprom.replaced-1", "--yes")
    assert (said.status, "Permission denied" in said.err) == (1, True)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_of_two_backups_to_one_new_name_the_second_is_refused(run, tmp_path, monkeypatch):
    (other := tmp_path / "other").write_bytes(image_of(state(9)))
    write, statuses = ImageFile.replace, []

    def let_another_in_first(file, image):
        monkeypatch.setattr(ImageFile, "replace", write)
        statuses.append(main(["backup", str(file.path), "--eeprom", str(other)]))
        write(file, image)

    monkeypatch.setattr(ImageFile, "replace", let_another_in_first)
    statuses.append(run("backup", tmp_path / "new").status)
    assert (statuses, saved_in(tmp_path / "new")) == ([1, 0], HOUSEHOLD)


def test_an_image_that_was_played_and_has_gone_is_a_loss_unless_it_was_reset(run, eeprom):
    (eeprom.parent / "eeprom.played").touch()
    image = eeprom.read_bytes()
    eeprom.unlink()
    assert "is now missing or blank" in run("status").err
    assert "is now missing or blank" in run("doctor").out
    eeprom.write_bytes(image)
    run("reset", "--yes")
    assert run("status").status == 0
