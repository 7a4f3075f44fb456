import ast
import json
from pathlib import Path

import pytest

import appliance
from appliance.games.catalogue import GAMES
from appliance.model.players import Options
from appliance.model.question import Training
from tests.games import toy
from tests.rig import Cabinet, saved_game


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(GAMES, toy.GAME.name, toy.GAME)


def test_a_new_game_reaches_the_menu_the_settings_the_eeprom_and_the_coach(command, tmp_path):
    cabinet = Cabinet("high-low.pays=2", saved=saved_game(options=Options(training=Training.BASIC)))
    cabinet.menu("GAMES", "HIGH-LOW")
    cabinet.menu("HOUSE RULES")
    assert cabinet.shows("A WIN PAYS       2:1")
    cabinet.stack("3S KD")
    cabinet.press("MENU", "MENU", "MENU", "DEAL", "+", "+", "DEAL")
    cabinet.power_cycle()
    assert [row.strip() for row in cabinet.screen] == [
        "DEALER ▒",
        "YOU 3♠",
        "BET 5       BEANS 15",
        "HI  LO",
    ]
    cabinet.press("HINT")
    assert cabinet.shows("HINT: HIGHER")
    cabinet.press("HI")
    assert cabinet.shows("WON 10      BEANS 30")
    assert (cabinet.bank, cabinet.saved.player.reports["high-low"].plays) == (500, 1)

    (tmp_path / "image").write_bytes(cabinet.chip.image)
    facts = json.loads(command("status", "--json", "--eeprom", tmp_path / "image").out)
    assert (facts["purses"]["high-low"], facts["recall"][0]["moves"]) == (30, ["higher"])


def test_a_new_game_reaches_the_commands(command):
    assert "[high_low]\npays = 1\n" in command("config").out
    assert "--set high-low.pays=7: seven is" in command("config", "--set=high-low.pays=7").err
    assert command("advise", "high-low", "qs").out == "lower\n"
    exact = json.loads(command("odds", "high-low", "--json").out)["return"]
    assert exact == pytest.approx(2 * 4 * (2 * (12 + 11 + 10 + 9 + 8 + 7) + 6) / 13 / 51)
    played = json.loads(command("simulate", "high-low", "--rounds=4000", "--seed=1", "--json").out)
    assert abs(played["return"] - exact) < 3 * played["stderr"] < 0.05


def test_nothing_outside_the_games_and_the_migrations_names_a_game():
    root = Path(appliance.__file__).parent
    for file in set(root.rglob("*.py")) - set(root.glob("games/**/*.py")):
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        words = {getattr(node, part, None) for node in nodes for part in ("id", "attr", "arg")}
        words |= {node.value for node in nodes if isinstance(node, ast.Constant)}
        named = {name for name in GAMES if {name, name.replace("-", "_")} & words}
        assert not named or file.name == "migrations.py", file
