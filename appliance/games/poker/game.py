"""Poker's `Game` record, which lists its named machines and its parts."""

from appliance.games.poker.advice import Deal
from appliance.games.poker.coach.holds import prepare
from appliance.games.poker.engine import Round
from appliance.games.poker.pay_tables import VARIANTS
from appliance.games.poker.rules import Rules
from appliance.games.poker.screen import SCREENS
from appliance.games.poker.settings import SETTINGS, SHORT_TITLES, problems
from appliance.table.game import Coach, Game, NamedTable

_RETURNS = {
    "jacks": 0.99543904,
    "bonus": 0.99165973,
    "double-bonus": 1.00172522,
    "double-double-bonus": 0.98980783,
    "deuces-wild": 1.00761961,
    "bonus-deluxe": 0.99641711,
    "triple-double-bonus": 0.99577809,
}
SHORT_ROYAL = 250  # as in a casino


def _load_coach() -> Coach[Rules]:
    from appliance.games.poker.command_line import COACH

    return COACH


POKER_GAME = Game(
    name="poker",
    defaults=Rules(),
    round=Round,
    position=Deal,
    play=int,
    judge=Deal.mark,
    screens=SCREENS,
    coach=_load_coach,
    prepare_coach=prepare,
    settings=SETTINGS,
    problems=problems,
    tables={
        name: NamedTable(SHORT_TITLES[name], Rules(name, short_royal=SHORT_ROYAL), _RETURNS[name])
        for name in VARIANTS
    },
    priced_by=lambda rules: (rules.variant, rules.pay_table),  # Returns are for five coins.
)
