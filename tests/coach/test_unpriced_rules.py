"""A house rule that the coach has not been taught is an error, and never a wrong figure."""

from dataclasses import dataclass, fields

import pytest

from appliance.games.blackjack.coach.priced import CHANGE_NO_ODDS, PRICED
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.catalogue import GAMES
from appliance.model.syllabus import Syllabus
from appliance.panel.fault import Fault
from appliance.table.game import RampQuestion

COACH = GAMES["blackjack"].coach()


@dataclass(frozen=True)
class WithCharlie(Rules):
    five_card_charlie: bool = False


@pytest.mark.parametrize(
    "question",
    [
        COACH.game_return,
        COACH.chart,
        lambda rules: COACH.indices(rules, Syllabus()),
        lambda rules: COACH.advise(rules, "T 6", "9"),
        lambda rules: COACH.advise(rules, "A A", "9"),
        lambda rules: COACH.counting.odds(rules, RampQuestion((1, 2))),
    ],
)
def test_the_coach_refuses_a_table_with_a_rule_that_it_cannot_price(question):
    with pytest.raises(Fault, match="five_card_charlie"):
        question(WithCharlie(five_card_charlie=True))


def test_a_new_rule_that_is_switched_off_changes_no_figure():
    assert COACH.advise(WithCharlie(), "T 6", "9") == COACH.advise(Rules(), "T 6", "9")


def test_every_rule_that_there_is_today_is_priced():
    assert {rule.name for rule in fields(Rules)} == PRICED | CHANGE_NO_ODDS
