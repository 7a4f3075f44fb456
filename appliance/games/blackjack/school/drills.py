"""Blackjack's part in the drills."""

from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.school.questions import DRILLS, cards_asked, question_page
from appliance.model.syllabus import Syllabus
from appliance.table import drill
from appliance.table.drill import Material, Subject


def _prepare(rules: Rules, syllabus: Syllabus, name: str, weak: tuple[str, ...]) -> Material:
    from appliance.games.blackjack.school.material import material  # It loads NumPy.

    return material(rules, syllabus, name, weak)


def _explain(rules: Rules, syllabus: Syllabus, hand: str, answer: object) -> tuple[str, ...]:
    from appliance.games.blackjack.school.material import explain  # It loads NumPy.

    return explain(rules, syllabus, hand, answer)


SUBJECT = Subject(prepare=_prepare, ask=question_page, cards=cards_asked, explain=_explain)
menu = drill.menu(SUBJECT, list(DRILLS))
