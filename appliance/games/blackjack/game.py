"""The three blackjack games' records."""

from appliance.games.blackjack import casino, hundred_point, ten_point
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.rules.engine import Move, Round
from appliance.games.blackjack.rules.house_rules import HUNDRED_POINT, TEN_POINT, Rules
from appliance.games.blackjack.rules.settings import SETTINGS, problems
from appliance.games.blackjack.rules.tables import DEFAULT_RETURN, TABLES
from appliance.model.purse import Till
from appliance.table.game import Coach, Game


def _coach() -> Coach[Rules]:
    from appliance.games.blackjack.commands.command_line import COACH

    return COACH


CASINO_GAME = Game(
    "blackjack",
    Rules(),
    Round,
    Decision,
    Move,
    casino.SCREENS,
    _coach,
    SETTINGS,
    problems,
    tables=TABLES,
    default_return=DEFAULT_RETURN,
)
TEN_POINT_GAME = Game(
    "ten-point",
    TEN_POINT,
    Round,
    Decision,
    Move,
    ten_point.SCREENS,
    _coach,
    till=Till("ten-point", "POINTS", 10),
    classic_generator="lfsr16",
)
HUNDRED_POINT_GAME = Game(
    "hundred-point",
    HUNDRED_POINT,
    Round,
    Decision,
    Move,
    hundred_point.SCREENS,
    _coach,
    till=Till("hundred-point", "SCORE", 100),
    classic_generator="lfsr7",
)
