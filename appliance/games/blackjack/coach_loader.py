"""Loads the blackjack coach's commands, and with them NumPy, when they are first needed."""

from appliance.games.blackjack.rules import Rules
from appliance.table.game import Coach


def load_coach() -> Coach[Rules]:
    from appliance.games.blackjack.command_line import COACH

    return COACH
