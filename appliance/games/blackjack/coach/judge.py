"""What is right in blackjack. Hints, lessons, drills and the challenge all ask here.

The taught play is the chart's, as it is changed by the indices that a counter is learning. Any play
is right that does as well as a taught one, so the best play for the cards left always is.
"""

from collections.abc import Mapping

from appliance.games.blackjack.coach.chart import Cell, line_of
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.coach.index_lines import IndexLine, learnt_lines
from appliance.games.blackjack.coach.indices import COUNTS, count_position
from appliance.games.blackjack.coach.reasons import move_values, reason
from appliance.games.blackjack.coach.strategy import chart_move
from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.rules.wording import MOVES
from appliance.model.question import (
    TIE,
    Mark,
    PlayKind,
    Training,
    mark_against_best,
    mark_as_good_enough,
)
from appliance.panel.words import Text, figure_with_sign, worded

# Two plays that differ by less than this, for one bet, are not worth telling apart.
NEXT_TO_NOTHING = 0.0005


def taught_move(decision: Decision, count: int | None = None) -> Move:
    """Return the chart's move, as the player's indices change it if a true count is given."""
    if Move.INSURE in decision.moves:
        return Move.INSURE if count is not None and count >= INSURE_AT else Move.DECLINE
    by_the_chart = chart_move(decision.rules, decision.line, decision.up, decision.moves)
    if count is None:
        return by_the_chart
    line = index_line(decision)
    return (line and line.move_at(count, decision.moves)) or by_the_chart


def index_line(decision: Decision) -> IndexLine | None:
    """Return the line of indices that the player is learning for this hand, if there is one.

    A pair that has no line, and that the chart does not split, goes by its total.
    """
    lines = learnt_lines(decision.rules, decision.syllabus)
    own = lines.get((decision.line, decision.up))
    if own or taught_move(decision) is Move.SPLIT or Move.INSURE in decision.moves:
        return own
    return lines.get((line_of(decision.hand), decision.up))


def right_from_a_full_shoe(decision: Decision, count: int | None = None) -> list[Move]:
    """Return the right moves without knowing which cards have gone, the taught move first."""
    play = taught_move(decision, count)
    return _moves_as_good_as(play, move_values(decision, count), NEXT_TO_NOTHING)


def right_plays(decision: Decision, training: Training) -> list[Move]:
    """Return every move that counts as right. The move that a lesson names is first."""
    counts: list[int | None] = [*decision.fair_counts] if training.counts else [None]
    if training is Training.COUNTER:
        counts.append(None)
    right = [move for count in counts for move in right_from_a_full_shoe(decision, count)]
    return list(dict.fromkeys([*right, *_moves_as_good_as(right[0], decision.answer(), TIE)]))


def _moves_as_good_as(play: Move, values: Mapping[Move, float], margin: float) -> list[Move]:
    """Return `play`, followed by every other move that is no more than `margin` worse."""
    others = (move for move in values if move is not play and values[move] >= values[play] - margin)
    return [play, *others]


def mark(decision: Decision, played: Move, training: Training) -> Mark:
    """Judge a play. The mark for a mistake has the right move, the cost and the reason."""
    return _mark(decision, played, training)._replace(kind=_kind_of(decision, training))


def _mark(decision: Decision, played: Move, training: Training) -> Mark:
    values = decision.answer()
    strict = mark_against_best(values, played)
    if not strict.cost:
        return Mark(played, 0.0)
    right = right_plays(decision, training)
    if played in right:
        return mark_as_good_enough(played, strict.better, strict.cost, training)
    better = right[0]
    count = None
    note = ""
    if training.counts:
        true = decision.fair_counts[0]
        count = COUNTS[count_position(true)]
        note = f"TRUE COUNT {figure_with_sign(true)}"
    cell = Cell(decision.line, decision.up, true=count, hand=decision.hand, moves=decision.moves)
    cost = round(values[better] - values[played], 9)
    why = reason(decision, better, played, count)
    return Mark(better, cost, hand=cell.key, note=note, reason=why, rule=rule(decision, count))


def rule(decision: Decision, count: int | None) -> str:
    """Return the index to remember for this hand, as a sentence, or "" if none applies."""
    if count is None:
        return ""
    if Move.INSURE in decision.moves:
        return f"Index: insure from +{INSURE_AT}."
    line = index_line(decision)
    return f"Index: {line.words}." if line else ""


def _kind_of(decision: Decision, training: Training) -> PlayKind:
    if Move.INSURE in decision.moves:
        return PlayKind.INSURANCE
    if training.counts and taught_move(decision, decision.fair_counts[0]) != taught_move(decision):
        return PlayKind.INDEX
    return PlayKind.PLAIN


def fine_point(decision: Decision, training: Training) -> Text:
    """Return a hint's footnote if the taught move is not the best for the cards left, or ""."""
    play = taught_move(decision, decision.fair_counts[0] if training.counts else None)
    values = decision.answer()
    if values[play] >= max(values.values()) - TIE:
        return ""
    names = MOVES[play]
    return worded(f"The chart's {names.word} is right too", f"Chart's {names.legend} also OK")
