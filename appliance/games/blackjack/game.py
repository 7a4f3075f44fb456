"""The `Game` record of each of the three blackjack games."""

from appliance.games.blackjack import casino, hundred_point, ten_point
from appliance.games.blackjack.coach import jobs
from appliance.games.blackjack.coach.decision import Decision, prepare
from appliance.games.blackjack.rules.house_rules import HUNDRED_POINT, TEN_POINT, Rules
from appliance.games.blackjack.rules.round import Move, Round
from appliance.games.blackjack.rules.settings import SETTINGS, problems
from appliance.games.blackjack.rules.tables import DEFAULT_RETURN, TABLES
from appliance.table.game import Coach, Game


def _load_coach() -> Coach[Rules]:
    """Return the coach, which is imported only now because it loads NumPy."""
    from appliance.games.blackjack.commands.command_line import COACH

    return COACH


CASINO_GAME = Game(
    name="blackjack",
    defaults=Rules(),
    round=Round,
    position=Decision,
    play=Move,
    judge=jobs.mark,
    screens=casino.SCREENS,
    coach=_load_coach,
    prepare_coach=prepare,
    settings=SETTINGS,
    problems=problems,
    tables=TABLES,
    default_return=DEFAULT_RETURN,
)
TEN_POINT_GAME = Game(
    name="ten-point",
    defaults=TEN_POINT,
    round=Round,
    position=Decision,
    play=Move,
    judge=jobs.mark,
    screens=ten_point.SCREENS,
    coach=_load_coach,
    prepare_coach=prepare,
    currency=ten_point.POINTS,
    classic_generator="lfsr16",
)
HUNDRED_POINT_GAME = Game(
    name="hundred-point",
    defaults=HUNDRED_POINT,
    round=Round,
    position=Decision,
    play=Move,
    judge=jobs.mark,
    screens=hundred_point.SCREENS,
    coach=_load_coach,
    prepare_coach=prepare,
    currency=hundred_point.SCORE,
    classic_generator="lfsr7",
)
