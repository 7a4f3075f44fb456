"""The list of games. Nothing outside this package names a game in any other way."""

from typing import Any

from appliance.games.blackjack.game import CASINO_GAME, HUNDRED_POINT_GAME, TEN_POINT_GAME
from appliance.games.poker.game import POKER_GAME
from appliance.table.game import Game

# In the order of the menu. A new cabinet starts in the first.
_LIST: list[Game[Any, Any]] = [CASINO_GAME, POKER_GAME, TEN_POINT_GAME, HUNDRED_POINT_GAME]

GAMES = {game.name: game for game in _LIST}
