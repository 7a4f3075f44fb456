"""Every setting: its section, its key, its kind and its default."""

from typing import Any, NamedTuple

from appliance.chance.generators import GENERATORS
from appliance.config.values import (
    ADDRESS,
    ODDS,
    PATH,
    PAY_TABLE,
    PIN,
    YES_NO,
    Kind,
    number,
    one_of,
    some_of,
    whole,
    words,
)
from appliance.games.blackjack.rules import Rules
from appliance.hardware.wiring import Wiring
from appliance.machine.catalogue import GAMES
from appliance.model.house import House
from appliance.model.purse import CAP, STARTING_BANK


class Setting(NamedTuple):
    kind: Kind
    default: Any


def _fields(defaults: object, **kinds: Kind) -> dict[str, Setting]:
    """Settings that are fields of a frozen dataclass take their defaults from it."""
    return {name: Setting(kind, getattr(defaults, name)) for name, kind in kinds.items()}


def _auto(kind: Kind) -> Kind:
    return words({"auto": None}, kind)


_PERCENT = {"%": 0.01}
_SECONDS = number(0, 86_400, {"s": 1, "sec": 1, "min": 60})
_wiring = Wiring()

SCHEMA: dict[str, dict[str, Setting]] = {
    "cabinet": {
        **_fields(
            House(),
            games=some_of(GAMES),
            generator=one_of([*GENERATORS, "classic"]),
            delay_scale=number(0, 10, _PERCENT),
            attract_after=_SECONDS,
            sleep_after=_SECONDS,
        ),
        "shuffle": Setting(one_of(["perfect", "riffle"]), "perfect"),
        "riffles": Setting(_auto(whole(1, 50)), None),
        "eeprom": Setting(_auto(PATH), None),
    },
    "blackjack": _fields(
        Rules(),
        decks=whole(1, 8),
        dealer_hits_soft_17=YES_NO,
        blackjack_pays=ODDS,
        double_after_split=YES_NO,
        max_hands=whole(1, 4),
        surrender=YES_NO,
        insurance=YES_NO,
        penetration=number(0, 1, _PERCENT),
        min_bet=whole(1, STARTING_BANK),  # a fresh start must cover it
        max_bet=whole(1, CAP),
    ),
    "poker": _fields(House(), pay_table=PAY_TABLE),
    "gpio": _fields(_wiring, chip=_auto(whole(0, 999))),
    "buttons": {
        **{key.value: Setting(PIN, pin) for key, pin in _wiring.buttons.pins.items()},
        **_fields(_wiring.buttons, active_low=YES_NO, debounce_ms=number(1, 100, {"ms": 1})),
    },
    "lamps": {
        **{key.value: Setting(PIN, pin) for key, pin in _wiring.lamps.pins.items()},
        **_fields(_wiring.lamps, active_low=YES_NO),
    },
    "lcd": _fields(
        _wiring.lcd,
        bus=whole(0, 999),
        address=ADDRESS,
        bus_hz=_auto(whole(1000, 1_000_000)),
        batch=YES_NO,
    ),
    "sound": {"pin": Setting(PIN, _wiring.piezo)},
    "serial": _fields(_wiring.serial, port=words({"none": None}, PATH), baud=whole(50, 4_000_000)),
}
