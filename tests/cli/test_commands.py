import json

import pytest

from appliance import __version__
from appliance.config import paths


def test_the_command_prints_its_version_and_its_help(command):
    assert command("--version").out == f"cabinet {__version__}\n"
    assert "play" in command("--help").out
    assert command("shuffle").status == 2


def test_run_without_gpio_points_to_play(command):
    result = command("run")
    assert result.status == 1
    assert result.err.count("\n") == 1
    assert "`cabinet play`" in result.err


def test_status_of_a_new_cabinet_makes_no_file(command):
    assert json.loads(command("status", "--json").out)["bank"] == 500
    assert not paths.personal_eeprom().exists()


def test_status_gives_the_books_and_not_the_hidden_card(command, cabinet, tmp_path):
    cabinet.deal(player="5S 6H", dealer="9C 8D", then="KC")
    cabinet.press("DBL")
    cabinet.deal(player="TS 6H", dealer="9C 7D")
    image = tmp_path / "image"
    image.write_bytes(cabinet.chip.image)
    facts = json.loads(command("status", "--json", "--eeprom", image).out)
    assert facts == {
        "game": "blackjack",
        "in_round": True,
        "title": None,
        "damage": None,
        "table": "house",
        "player": None,
        "players": [],
        "party": None,
        "practice": None,
        "challenges": [],
        "sitting": {"rounds": 1, "net": 20, "edge": 0, "mistakes": 0, "luck": 20},
        "bank": 510,
        "meters": {"rounds": 1, "wagered": 30, "paid": 40, "granted": 500},
        "purses": {"ten-point": 10, "hundred-point": 100},
        "recall": [
            {
                "game": "blackjack",
                "cards": {"dealer": ["9C", "8D"], "player": ["5S", "6H", "KC"]},
                "moves": ["double"],
                "bet": 10,
                "net": 20,
            }
        ],
    }
    assert "+20  dealer 9C 8D; player 5S 6H KC (double)" in command("status", "--eeprom", image).out


@pytest.mark.parametrize("name", ["status", "config", "run", "play"])
def test_bad_settings_are_exit_status_2(command, name):
    result = command(name, "--set", "blackjack.decks=99")
    assert result.status == 2
    assert "decks cannot be '99'. Use a whole number from 1 to 8." in result.err


def test_config_prints_a_file_that_gives_the_same_settings(command, tmp_path):
    changes = [
        "blackjack.blackjack_pays=6/5",
        "lamps.3=none",
        "lcd.address=63",
        "cabinet.eeprom='/a #1'",
    ]
    printed = command("config", *(f"--set={change}" for change in changes)).out
    assert {"blackjack_pays = 6:5", "3 = none", "address = 0x3F"} <= set(printed.splitlines())
    (tmp_path / "again").write_text(printed)
    assert command("config", "--config", tmp_path / "again").out == printed
