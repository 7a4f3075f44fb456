"""The games that the cabinet knows. A new game is a new entry here."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from appliance.games.blackjack import casino, hundred_point, ten_point
from appliance.games.poker import screen
from appliance.ui.state import Screen, State


class Game(NamedTuple):
    title: str
    table: Screen  # shows whatever the saved state says is going on
    how_to_play: Sequence[str]
    rules: Callable[[State], Sequence[str]]
    rules_title: str = "HOUSE RULES"


GAMES = {
    "blackjack": Game(casino.TITLE, casino.table, casino.HOW_TO_PLAY, casino.house_rules),
    "poker": Game(
        screen.TITLE,
        screen.table,
        screen.HOW_TO_PLAY,
        screen.pay_table,
        "PAY TABLE",
    ),
    "ten-point": Game(
        ten_point.TITLE, ten_point.table, ten_point.HOW_TO_PLAY, lambda _: ten_point.RULES
    ),
    "hundred-point": Game(
        hundred_point.TITLE,
        hundred_point.table,
        hundred_point.HOW_TO_PLAY,
        lambda _: hundred_point.RULES,
    ),
}
