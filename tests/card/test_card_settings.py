"""cabinet.conf on the boot partition, as the editors on a laptop leave it."""

from pathlib import Path

import pytest

from appliance.hardware.lcd.display import Lcd
from appliance.virtual.i2c import I2cBus
from tests.card.cards import start
from tests.rig import VirtualClock

SHIPPED = (Path(__file__).parents[2] / "systemd" / "cabinet.conf").read_text()
EDITED = SHIPPED.replace("#decks = 6", "decks = 2").replace("#title = none", "title = “MUM’S”")


@pytest.fixture
def boot(new_card):
    boot = new_card().boot
    (boot / "cabinet.conf").write_text(SHIPPED)
    return boot


@pytest.mark.parametrize(
    ("name", "encoding", "newline"),
    [
        ("cabinet.conf", "utf-8", "\n"),
        ("cabinet.conf", "utf-8-sig", "\r\n"),
        ("cabinet.conf", "utf-16", "\r\n"),
        ("cabinet.conf.txt", "utf-8", "\r\n"),
        ("Cabinet.conf.txt.TXT", "utf-8", "\r\n"),
    ],
)
def test_the_sd_cards_settings_file_is_read_however_it_was_saved(
    command, boot, name, encoding, newline
):
    (boot / name).write_text(EDITED, encoding, newline=newline)
    said = command("config", "--card", boot).out
    assert "decks = 2" in said and "title = MUM'S" in said


def test_two_settings_files_that_disagree_are_both_named(command, boot):
    (boot / "cabinet.conf").write_text(EDITED)
    (boot / "cabinet.conf.txt").write_text("[blackjack]\ndecks = 4")
    said = command("config", "--card", boot)
    assert said.status == 2
    assert "cabinet.conf.txt, line 2" in said.err and "of cabinet.conf. Keep one" in said.err


RICH_TEXT = "{\\rtf1\\ansi\n[blackjack]\\\ndecks = 4}"


def test_a_settings_file_in_rich_text_is_named_as_such(command, boot):
    (boot / "cabinet.conf").write_text(RICH_TEXT)
    assert "cabinet.conf is rich text" in command("config", "--card", boot).err


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("cabinet.conf.rtf", "cabinet.conf"),
        ("cabinet.txt", "cabinet.conf"),
        ("cabinet (1).conf", "cabinet.conf"),
        ("cabinet (1).eeprom", "cabinet.eeprom"),
        ("cabinet.eeprom.txt", "cabinet.eeprom"),
        ("Mum's.eeprom", "cabinet.eeprom"),
    ],
)
def test_a_misnamed_file_blocks_nothing_and_is_named_with_its_remedy(
    command, new_card, name, wanted
):
    card = new_card()
    (card.boot / "cabinet.conf").write_text(EDITED)
    (card.boot / name).write_text(RICH_TEXT)
    said = command("config", "--card", card.boot)
    assert (said.status, "decks = 2" in said.out, name in said.err) == (0, True, True)
    report = command("doctor", "--card", card.boot).out.splitlines()
    assert any(
        line.startswith("FAULT SD card") and name in line and wanted in line for line in report
    )
    cabinet = start(card)
    assert [cabinet.screen[0].strip(), cabinet.screen[2].strip()] == [name, wanted]
    cabinet.press("DEAL")
    cabinet.power_cycle()
    assert cabinet.shows("BANK 500")


def test_the_pis_files_a_macs_and_the_cards_own_are_not_misnamed(command, boot):
    names = "pieeprom.upd ._cabinet.conf ._cabinet.eeprom cabinet.conf.bak cabinet-doctor.txt"
    for name in [*names.split(), "cabinet.eeprom", "cabinet.eeprom.not-taken-12"]:
        (boot / name).write_text("?")
    said = command("config", "--card", boot)
    assert (said.status, said.err) == (0, "")


def test_an_sd_card_that_is_not_there_is_refused(command, tmp_path):
    said = command("config", "--card", tmp_path / "bootfs")
    assert said.status == 2 and "is not a folder" in said.err


def test_the_lcd_spells_out_a_mistake_but_never_the_owners_code(command, boot, monkeypatch):
    clock, shown = VirtualClock(), []
    bus = I2cBus(clock, address=0x27)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr(
        "appliance.cli.run.Lcd", lambda wiring, *_, **__: Lcd(wiring, clock, lambda _: bus)
    )
    monkeypatch.setattr("appliance.cli.run.ThreadedLcd", lambda lcd, *_, **__: lcd)
    monkeypatch.setattr(
        "appliance.cli.serving.time.sleep", lambda _: shown.extend(bus.backpack.lcd.text())
    )
    (boot / "cabinet.conf").write_text("[cabinet]\nowner_code = 1239\n")
    assert command("run", "--card", boot).status == 2
    words = " ".join(" ".join(shown).split())
    assert words.startswith("BAD SETTINGS cabinet.conf line 2 owner_code MEND THE SD CARD")
    assert "owner_code cannot be (hidden). Use " in words and "1239" not in words
