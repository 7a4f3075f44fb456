"""The games, with one folder for each family. Nothing outside this package names a game."""

from typing import Any

from appliance.games.blackjack.game import CASINO_GAME, HUNDRED_POINT_GAME, TEN_POINT_GAME
from appliance.games.poker.game import POKER_GAME
from appliance.table.game import Game

# The menu lists the games in this order. A new cabinet starts in the first game.
_LIST: list[Game[Any, Any]] = [CASINO_GAME, POKER_GAME, TEN_POINT_GAME, HUNDRED_POINT_GAME]

GAMES = {game.name: game for game in _LIST}
