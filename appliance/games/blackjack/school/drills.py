"""Blackjack's part in the drills."""

from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.school.questions import DRILLS, ask, cards_asked
from appliance.table import drill
from appliance.table.drill import Exercise, Material, Subject


def _prepare(rules: Rules, name: str, weak: tuple[str, ...]) -> Material:
    from appliance.games.blackjack.school.material import material  # it loads NumPy

    return material(rules, name, weak)


def _remark(exercise: Exercise, answer: object, rules: Rules) -> str:
    return str(exercise.workings.get(answer, "")) if exercise.workings else ""


SUBJECT = Subject(_prepare, ask, cards_asked, _remark)
menu = drill.menu(SUBJECT, list(DRILLS))
