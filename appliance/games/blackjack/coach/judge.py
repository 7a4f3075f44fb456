"""What is right in blackjack. Hints, lessons, drills and the challenge all ask here.

The taught play is the chart's, as its indices change it for someone who counts. Any play is right
that does at least as well as a taught one, so the best play for the cards left always is.
"""

from collections.abc import Mapping
from math import floor

from appliance.games.blackjack.coach.chart import Cell
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.coach.indices import COUNTS, hand_values_at
from appliance.games.blackjack.coach.reasons import reason, reason_against
from appliance.games.blackjack.coach.strategy import chart_column
from appliance.games.blackjack.rules.hi_lo import INSURE_AT, fair_counts, true_count
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.rules.wording import MOVES
from appliance.model.question import (
    TIE,
    Mark,
    Training,
    mark_against_best,
    mark_as_good_enough,
    rank_plays,
)
from appliance.panel.words import Text, figure_with_sign, worded


def taught_move(decision: Decision, count: int | None = None) -> Move:
    """Return the chart's move, as the indices change it if a true count is given."""
    rules, moves = decision.rules, decision.moves
    if Move.INSURE in moves:
        return Move.INSURE if count is not None and count >= INSURE_AT else Move.DECLINE
    if count is None:
        ranking = chart_column(rules, decision.up)[decision.line]
        return next(move for move in ranking if move in moves)
    return rank_plays(hand_values_at(rules, decision.hand, decision.up, count, moves))[0]


def right_from_a_full_shoe(decision: Decision, count: int | None = None) -> list[Move]:
    """Return the right moves without knowing which cards have gone, the taught move first."""
    play = taught_move(decision, count)
    if count is not None:
        return [play]
    return _moves_as_good_as(play, decision.from_a_full_shoe().answer())


def right_plays(decision: Decision, training: Training) -> list[Move]:
    """Return every move that counts as right. The move that a lesson names is first."""
    counts: list[int | None] = [*fair_counts(decision.unseen)] if training.counts else [None]
    if training is Training.COUNTER:
        counts.append(None)
    right = [move for count in counts for move in right_from_a_full_shoe(decision, count)]
    return list(dict.fromkeys([*right, *_moves_as_good_as(right[0], decision.answer())]))


def _moves_as_good_as(play: Move, values: Mapping[Move, float]) -> list[Move]:
    """Return `play`, followed by every other move that is worth at least as much."""
    others = (move for move in values if move is not play and values[move] >= values[play] - TIE)
    return [play, *others]


def mark(decision: Decision, played: Move, training: Training) -> Mark:
    """Judge a play. The mark for a mistake has the right move, the cost and the reason."""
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
        true = floor(true_count(decision.unseen))
        count = min(max(true, COUNTS[0]), COUNTS[-1])
        note = f"TRUE COUNT {figure_with_sign(true)}"
    cell = Cell(decision.line, decision.up, true=count, hand=decision.hand, moves=decision.moves)
    cost = round(values[better] - values[played], 9)
    why = f"{reason_against(decision, played, count)} {reason(decision, better, count)}".strip()
    return Mark(better, cost, hand=cell.key, note=note, reason=why)


def fine_point(decision: Decision, training: Training) -> Text:
    """Return a hint's footnote if the taught move is not the best for the cards left, or ""."""
    count = fair_counts(decision.unseen)[0] if training.counts else None
    play = taught_move(decision, count)
    values = decision.answer()
    if values[play] >= max(values.values()) - TIE:
        return ""
    names = MOVES[play]
    return worded(f"The chart's {names.word} is right too", f"Chart's {names.legend} also OK")
