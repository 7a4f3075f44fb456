"""The games, one folder for each family. Nothing outside this package names one."""

from typing import Any

from appliance.games.blackjack import casino, hundred_point, ten_point
from appliance.games.poker import game as poker
from appliance.table.game import Game

# In the order of the menu. A new cabinet starts in the first.
_LIST: list[Game[Any, Any]] = [casino.GAME, poker.GAME, ten_point.GAME, hundred_point.GAME]

GAMES = {game.name: game for game in _LIST}
