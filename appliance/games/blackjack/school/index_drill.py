"""The questions of INDEX PLAYS: each index being learnt, as often as it is worth."""

from appliance.games.blackjack.coach import judge
from appliance.games.blackjack.coach.chart import INSURANCE, Cell
from appliance.games.blackjack.coach.index_gains import index_gains
from appliance.games.blackjack.coach.indices import Index
from appliance.games.blackjack.coach.ramp import fit_ramp
from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.school.questions import decision_of, hands_for
from appliance.model.syllabus import Syllabus

SHARED_BY_WORTH = 120  # questions. An index whose share is under two still gets two.


def index_questions(rules: Rules, syllabus: Syllabus) -> list[str]:
    """Return the drill's keys in order. Each index's questions are spread evenly through them."""
    gains = index_gains(rules, fit_ramp(syllabus.ramp, rules))
    topics = [
        (cells, gains.by_index[index])
        for index in gains.best(syllabus.indices)
        if (cells := _cells_around(rules, syllabus, index))
    ]
    if rules.insurance:
        either_side = [Cell(INSURANCE, 1, count) for count in (INSURE_AT - 1, INSURE_AT)]
        topics.append((either_side, gains.insurance))
    whole = sum(gain for _, gain in topics) or 1
    placed = []
    for rank, (cells, gain) in enumerate(topics):
        times = max(len(cells), round(SHARED_BY_WORTH * gain / whole))
        # Indices that are asked equally often start at different places, so as not to bunch.
        start = (rank + 1) / (len(topics) + 1)
        placed += [((turn + start) / times, cells[(rank + turn) % 2].key) for turn in range(times)]
    return [key for _, key in sorted(placed)]


def _cells_around(rules: Rules, syllabus: Syllabus, index: Index) -> list[Cell]:
    """Return a cell just below the index and a cell at it, or none if no hand turns on it.

    An index between hitting and standing may decide only a hand of three cards.
    """
    for size in (2, 3):
        cell = Cell(index.line, index.up, hand=hands_for(index.line, size)[0])
        decision = decision_of(rules, cell, syllabus)
        counts = index.true - 1, index.true
        taught = [judge.taught_move(decision, count) for count in counts]
        if taught == [index.below, index.at_or_above]:
            return [cell._replace(true=count, moves=decision.moves) for count in counts]
    return []
