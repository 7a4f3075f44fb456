"""The committed pages and pictures follow the daemon's pin table."""

import re
import shutil
from pathlib import Path

import pytest
from gpiozero.pins.mock import MockFactory

import wiring
from appliance.hardware.wiring import BUTTON_PINS, LAMP_PINS
from appliance.panel.keys import Key
from wiring.generator.files import refresh, stale
from wiring.generator.mentions import MENTION
from wiring.generator.pins import rail

FOLDER = Path(wiring.__file__).parent
SHEETS = {f"pictures/lamps-{kind}.svg" for kind in ("led", "5v", "12v")}


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(
        FOLDER, tmp_path / "wiring", ignore=shutil.ignore_patterns("generator", "build")
    )


def test_no_generated_wiring_file_is_stale():
    assert list(stale(FOLDER)) == [], "run: .venv/bin/python -m wiring"


def test_moving_a_button_rewrites_all_that_names_it(copy, monkeypatch):
    monkeypatch.setitem(BUTTON_PINS, Key.ONE, 10)

    written = refresh(copy)

    assert {*written} == {
        "README.md",
        "checklist.md",
        "pictures/header.svg",
        "pictures/buttons.svg",
    }
    assert "| **pin 19** (GPIO10) | button 1, NO |" in (copy / "checklist.md").read_text("utf-8")
    assert "-->pin 19 (GPIO10)<!--" in (copy / "README.md").read_text("utf-8")
    assert refresh(copy) == []


def test_moving_a_lamp_makes_every_lamp_sheet_stale(monkeypatch):
    monkeypatch.setitem(LAMP_PINS, Key.DEAL, 10)
    assert {*stale(FOLDER)} == {"checklist.md", "pictures/header.svg", *SHEETS}


def test_lost_pictures_are_drawn_again(copy):
    shutil.rmtree(copy / "pictures")
    assert {*refresh(copy)} == {f"pictures/{path.name}" for path in FOLDER.glob("pictures/*")}


def test_two_jobs_on_one_pin_are_refused(monkeypatch):
    monkeypatch.setitem(LAMP_PINS, Key.ONE, BUTTON_PINS[Key.MENU])
    with pytest.raises(ValueError, match="two jobs: button MENU and lamp 1"):
        stale(FOLDER)


def test_a_supply_on_the_wrong_pin_is_refused():
    with pytest.raises(ValueError, match="needs 3V3, but pin 2 is 5V"):
        rail("3V3", 2, "shifter")


def test_a_mention_of_no_known_job_is_refused(copy):
    (copy / "extra.md").write_text("See <!--pin coin slot--><!--/-->.")
    with pytest.raises(ValueError, match="no pin has the job 'coin slot'"):
        stale(copy)


def test_written_pages_name_no_pin_by_hand():
    for page in {*FOLDER.glob("*.md")} - {FOLDER / "checklist.md"}:
        prose = MENTION.sub("", page.read_text("utf-8"))
        assert re.findall(r"(?i)\b(?:pins?|GPIO|BCM|BOARD)\s?\d+", prose) == [], page.name


def test_the_checklist_numbers_pins_as_gpiozero_does():
    header = MockFactory(revision="c03114").board_info.headers["J8"].pins
    rows = re.findall(r"pin (\d+)\*\* \((\w+)\)", (FOLDER / "checklist.md").read_text("utf-8"))

    assert [name for _, name in rows] == [header[int(number)].name for number, _ in rows]
    fitted = {f"GPIO{bcm}" for bcm in (*BUTTON_PINS.values(), *LAMP_PINS.values())}
    assert fitted <= {name for _, name in rows}
