"""Blackjack's part in the drills."""

from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.school.questions import DRILLS, cards_asked, question_page
from appliance.table import drill
from appliance.table.drill import Exercise, Material, Subject


def _prepare(rules: Rules, name: str, weak: tuple[str, ...]) -> Material:
    """Return a drill's material. This runs in the coach's process."""
    from appliance.games.blackjack.school.material import material  # It loads NumPy.

    return material(rules, name, weak)


def _remark(exercise: Exercise, answer: object, rules: Rules) -> str:
    """Return the exercise's comment on this answer, or "" if it has none."""
    return str(exercise.workings.get(answer, "")) if exercise.workings else ""


SUBJECT = Subject(prepare=_prepare, ask=question_page, cards=cards_asked, remark=_remark)
menu = drill.menu(SUBJECT, list(DRILLS))
