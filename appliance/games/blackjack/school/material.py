"""The blackjack drills' questions and answers. The coach's process works these out."""

from collections.abc import Iterator
from math import floor

from appliance.cards.deck import DECK, RANKS
from appliance.games.blackjack.coach import judge
from appliance.games.blackjack.coach.chart import INSURANCE, LINES, UPCARDS, Cell, hand_name
from appliance.games.blackjack.coach.indices import Index, all_indices
from appliance.games.blackjack.coach.reasons import move_values, reason, reason_against
from appliance.games.blackjack.rules.hi_lo import HALF_DECK, INSURE_AT
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.rules.wording import MOVES
from appliance.games.blackjack.school import questions
from appliance.games.blackjack.school.questions import DRILLS
from appliance.model.question import TIE, rank_plays
from appliance.panel.words import Text, figure_with_sign, worded
from appliance.table.drill import MY_MISSES, Exercise, Material, in_mixed_order

USEFUL_COUNTS = range(-3, 7)  # the indices that come up often enough to drill


def material(rules: Rules, drill: str, weak: tuple[str, ...]) -> Material:
    """Return a drill's questions in order, with exercises for those and for its weak hands."""
    course = in_mixed_order(_course(rules, drill))
    weak_here = [hand for hand in weak if drill in (MY_MISSES, _drill_of(hand))]
    exercises = {}
    for hand in [*course, *weak_here]:
        if exercise := _exercise(rules, hand):
            exercises[hand] = exercise
    return Material([hand for hand in course if hand in exercises], exercises)


def _course(rules: Rules, drill: str) -> Iterator[str]:
    """Yield the key of each question in a drill."""
    if drill == questions.DECKS_LEFT:
        cut = max(HALF_DECK, round(rules.penetration * rules.decks * len(DECK)))
        yield from (f"discards {cards}" for cards in range(4, cut, rules.decks))
    elif drill == questions.TRUE_COUNT:
        for halves in range(1, 2 * rules.decks + 1):
            yield from (f"true {running:+} {halves}" for running in range(-9 + halves % 3, 15, 3))
    elif drill == questions.INDEX_PLAYS:
        yield from (Cell(INSURANCE, 1, count).key for count in (INSURE_AT - 1, INSURE_AT))
        for index in all_indices(rules):
            if index.true in USEFUL_COUNTS:
                yield from (cell.key for cell in _cells_around(rules, index))
    else:
        for kind, number in LINES:
            # Hard totals under 8 or over 17 teach nothing.
            if kind == DRILLS.get(drill) and (kind != "hard" or 8 <= number <= 17):
                yield from (Cell((kind, number), up).key for up in UPCARDS)


def _cells_around(rules: Rules, index: Index) -> list[Cell]:
    """Return a cell just below the index and a cell at it, or none if no hand turns on it.

    An index between hitting and standing may decide only a hand of three cards.
    """
    for size in (2, 3):
        cell = Cell(index.line, index.up, hand=questions.hands_for(index.line, size)[0])
        decision = questions.decision_of(rules, cell)
        cells = [
            cell._replace(true=index.true + offset, moves=decision.moves) for offset in (-1, 0)
        ]
        if [judge.taught_move(decision, side.true) for side in cells] == [
            index.below,
            index.at_or_above,
        ]:
            return cells
    return []


def _drill_of(hand: str) -> str:
    """Return the name of the drill that a weak hand belongs to."""
    cell = Cell.from_key(hand)
    if cell is None:
        return (
            questions.TRUE_COUNT if questions.parse_true_count_key(hand) else questions.DECKS_LEFT
        )
    if cell.true is not None:
        return questions.INDEX_PLAYS
    return next((drill for drill, kind in DRILLS.items() if kind == cell.line[0]), MY_MISSES)


def _exercise(rules: Rules, hand: str) -> Exercise | None:
    """Return the exercise with this key, or None for a hand that this table cannot deal."""
    if numbers := questions.parse_true_count_key(hand):
        return _true_count_exercise(hand, *numbers)
    if discards := questions.parse_discards_key(hand):
        return _decks_left_exercise(hand, rules.decks, discards)
    cell = Cell.from_key(hand)
    if cell is None or (cell.line == INSURANCE and not rules.insurance):
        return None
    kind, _ = cell.line
    if kind == "pair" and rules.max_hands == 1:
        return None
    return _move_exercise(rules, hand, cell)


def _true_count_exercise(hand: str, running: int, decks: float) -> Exercise:
    true = floor(running / decks)
    division = f"{figure_with_sign(running)} over {decks:g}"
    why = f"{division} is {running / decks:+.2f}, which rounds down to {figure_with_sign(true)}."
    if true == running / decks:
        why = f"{division} is exactly {figure_with_sign(true)}."
    return Exercise(hand, division.upper(), (true,), why)


def _decks_left_exercise(hand: str, decks: int, discards: int) -> Exercise:
    """Return an exercise in judging the decks left. Either of the nearest halves is right."""
    gone = discards / len(DECK)
    halves = (half / 2 for half in range(1, 2 * decks + 1))
    right = tuple(left for left in halves if abs(decks - gone - left) < 0.5)
    why = f"The tray holds {gone:.1f} of the {decks}, which leaves {decks - gone:.1f}."
    return Exercise(hand, f"{decks - gone:.1f} LEFT", right, why)


def _move_exercise(rules: Rules, hand: str, cell: Cell) -> Exercise:
    """Return an exercise in choosing a move, with a comment on each possible answer."""
    decision = questions.decision_of(rules, cell)
    right = judge.right_from_a_full_shoe(decision, cell.true)
    play = right[0]
    why = reason(decision, play, cell.true)
    values = {} if cell.line == INSURANCE else move_values(decision, cell.true)
    taught = MOVES[play].word
    remarks = {}
    for move in decision.moves:
        word = MOVES[move].word
        if move in right:
            remarks[move] = (
                f"{word}." if move is play else f"{word} is fine. The chart says {taught}."
            )
        elif values:
            cost = 100 * (values[play] - values[move])
            remarks[move] = f"{taught}, not {word}. That mistake costs {cost:.1f} in every 100 bet."
            remarks[move] += f" {reason_against(decision, move, cell.true)}".rstrip()
        else:
            remarks[move] = f"{taught}, not {word}."
    if values:
        best = rank_plays(values)[0]
        if values[best] > values[play] + TIE:
            why += f" A fine point: with just these cards, {MOVES[best].word} does a little better."
    return Exercise(hand, _topic(cell), right=tuple(right), reason=why, workings=remarks)


def _topic(cell: Cell) -> Text:
    """Return the cell as a heading, such as "16 v T AT +2"."""
    topic = f"{hand_name(cell.line).upper()} v {RANKS[cell.up - 1]}"
    if cell.line == INSURANCE:
        topic = MOVES[Move.INSURE].word
    if cell.true is not None:
        topic += f" AT {figure_with_sign(cell.true)}"
    return worded(topic, topic.replace("SOFT ", "S"))
