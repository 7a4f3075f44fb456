"""Every setting: its section, its key, its kind and its default."""

from typing import Any

from appliance.chance.generators import GENERATORS
from appliance.config.fields import Field, Section, fields_of, or_auto, section_of
from appliance.config.parts import EEPROM, WIRING
from appliance.games import GAMES
from appliance.model.setting import PERCENT, number, one_of, some_of, whole
from appliance.table.game import Game


def schema() -> dict[str, Section]:
    games = {section_of(game.name): _rules(game) for game in GAMES.values() if game.settings}
    return {"cabinet": _cabinet(), **games, **WIRING}


def _cabinet() -> Section:
    seconds = number(0, 86_400, {"s": 1, "sec": 1, "min": 60})
    return {
        "games": Field(some_of(GAMES), tuple(GAMES)),
        "generator": Field(one_of([*GENERATORS, "classic"]), "strong"),
        "delay_scale": Field(number(0, 10, PERCENT), 1.0),
        "attract_after": Field(seconds, 60.0),
        "sleep_after": Field(seconds, 600.0),
        "shuffle": Field(one_of(["perfect", "riffle"]), "perfect"),
        "riffles": Field(or_auto(whole(1, 50)), None),
        "eeprom": EEPROM,
    }


def _rules(game: Game[Any, Any]) -> Section:
    return fields_of(game.defaults, **{setting.key: setting.kind for setting in game.settings})
