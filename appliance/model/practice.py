"""The end of the counting course: one player's rounds, for chips that touch no bank."""

from collections.abc import Mapping
from typing import NamedTuple

from appliance.model.played import Played
from appliance.model.purse import Purse
from appliance.model.stored import GameName, GameRules


class Practice(NamedTuple):
    game: GameName
    rules: GameRules
    chips: Purse
    computer_seats: int = 0  # other seats, which come before the player's
    chart: Mapping[str, str] = {}  # those seats' strategy, kept so they never wait for the coach
    bet: int = 0  # the last bet made
    last: Played | None = None  # the round that has just ended
