"""Every setting: its section, its key, its kind and its default."""

from typing import Any, NamedTuple, TypeAlias

from appliance.chance.generators import GENERATORS
from appliance.config.values import ADDRESS, BAUD, BUS, CHIP, HERTZ, PATH, PIN, ROTATION, SCREEN
from appliance.games import GAMES
from appliance.hardware.wiring import Wiring
from appliance.model.setting import PERCENT, YES_NO, Kind, number, one_of, some_of, whole, words
from appliance.table.game import Game


class Field(NamedTuple):
    kind: Kind
    default: Any


Section: TypeAlias = dict[str, Field]


def schema() -> dict[str, Section]:
    games = {section_of(game): _rules(game) for game in GAMES.values() if game.settings}
    return {"cabinet": _cabinet(), **games, **_WIRING}


def section_of(game: Game[Any, Any]) -> str:
    return game.name.replace("-", "_")


def _cabinet() -> Section:
    seconds = number(0, 86_400, {"s": 1, "sec": 1, "min": 60})
    return {
        "games": Field(some_of(GAMES), tuple(GAMES)),
        "generator": Field(one_of([*GENERATORS, "classic"]), "strong"),
        "delay_scale": Field(number(0, 10, PERCENT), 1.0),
        "attract_after": Field(seconds, 60.0),
        "sleep_after": Field(seconds, 600.0),
        "shuffle": Field(one_of(["perfect", "riffle"]), "perfect"),
        "riffles": Field(_auto(whole(1, 50)), None),
        "eeprom": Field(_auto(PATH), None),
    }


def _rules(game: Game[Any, Any]) -> Section:
    return _fields(game.defaults, **{setting.key: setting.kind for setting in game.settings})


def _fields(defaults: object, **kinds: Kind) -> Section:
    """Settings that are fields of a frozen dataclass take their defaults from it."""
    return {name: Field(kind, getattr(defaults, name)) for name, kind in kinds.items()}


def _auto(kind: Kind) -> Kind:
    return words({"auto": None}, kind)


_wiring = Wiring()
_WIRING: dict[str, Section] = {
    "gpio": _fields(_wiring, chip=_auto(CHIP)),
    "buttons": {
        **{key.value: Field(PIN, pin) for key, pin in _wiring.buttons.pins.items()},
        **_fields(_wiring.buttons, active_low=YES_NO, debounce_ms=number(1, 100, {"ms": 1})),
    },
    "lamps": {
        **{key.value: Field(PIN, pin) for key, pin in _wiring.lamps.pins.items()},
        **_fields(_wiring.lamps, active_low=YES_NO),
    },
    "lcd": _fields(
        _wiring.lcd,
        bus=BUS,
        address=ADDRESS,
        bus_hz=_auto(HERTZ),
        batch=YES_NO,
    ),
    "screen": _fields(_wiring.screen, device=SCREEN, rotate=ROTATION),
    "sound": {"pin": Field(PIN, _wiring.piezo)},
    "serial": _fields(_wiring.serial, port=words({"none": None}, PATH), baud=BAUD),
}
