"""What is right in blackjack. Hints, lessons, drills and the challenge all ask here.

The taught play is the chart's, as its indices change it for someone who counts. Any play is right
that does at least as well as a taught one, so the best play for the cards left always is.
"""

from collections.abc import Mapping
from math import floor

from appliance.games.blackjack.coach.chart import Cell
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.coach.indices import COUNTS, play_at
from appliance.games.blackjack.coach.reasons import against, reason
from appliance.games.blackjack.coach.strategy import chart_column
from appliance.games.blackjack.rules.hi_lo import INSURE_AT, fair_counts, true_count
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.rules.wording import MOVES
from appliance.model.question import TIE, Mark, Training, against_the_best, good_enough, ranked
from appliance.panel.words import Text, signed, worded


def taught(decision: Decision, count: int | None = None) -> Move:
    """By the chart; and with a true count, by its indices."""
    rules, moves = decision.rules, decision.moves
    if Move.INSURE in moves:
        return Move.INSURE if count is not None and count >= INSURE_AT else Move.DECLINE
    if count is None:
        ranking = chart_column(rules, decision.up)[decision.line]
        return next(move for move in ranking if move in moves)
    return ranked(play_at(rules, decision.hand, decision.up, count, moves))[0]


def right_from_a_full_shoe(decision: Decision, count: int | None = None) -> list[Move]:
    """Without knowing which cards have gone. The taught play is first."""
    play = taught(decision, count)
    if count is not None:
        return [play]
    return _as_good_as(play, decision.from_a_full_shoe().answer())


def right_plays(decision: Decision, training: Training) -> list[Move]:
    """The one that a lesson names is first."""
    counts: list[int | None] = [*fair_counts(decision.unseen)] if training.counts else [None]
    if training is Training.COUNTER:
        counts.append(None)
    right = [move for count in counts for move in right_from_a_full_shoe(decision, count)]
    return list(dict.fromkeys([*right, *_as_good_as(right[0], decision.answer())]))


def _as_good_as(play: Move, values: Mapping[Move, float]) -> list[Move]:
    others = (move for move in values if move is not play and values[move] >= values[play] - TIE)
    return [play, *others]


def mark(decision: Decision, played: Move, training: Training) -> Mark:
    values = decision.answer()
    best, gain, *_ = against_the_best(values, played)
    if not gain:
        return Mark(played, 0.0)
    right = right_plays(decision, training)
    if played in right:
        return good_enough(played, best, gain, training)
    better, count, note = right[0], None, ""
    if training.counts:
        true = floor(true_count(decision.unseen))
        count, note = min(max(true, COUNTS[0]), COUNTS[-1]), f"TRUE COUNT {signed(true)}"
    cell = Cell(decision.line, decision.up, count, decision.hand, decision.moves)
    cost = round(values[better] - values[played], 9)
    why = f"{against(decision, played, count)} {reason(decision, better, count)}".strip()
    return Mark(better, cost, cell.key, note, why)


def fine_point(decision: Decision, training: Training) -> Text:
    """For a hint, where the best play for the cards left is not the one that is taught."""
    count = fair_counts(decision.unseen)[0] if training.counts else None
    play, values = taught(decision, count), decision.answer()
    if values[play] >= max(values.values()) - TIE:
        return ""
    _, legend, word, _ = MOVES[play]
    return worded(f"The chart's {word} is right too", f"Chart's {legend} also OK")
