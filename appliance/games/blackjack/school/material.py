"""The blackjack drills' questions and answers. The coach's process works these out."""

from collections.abc import Iterator
from math import floor

from appliance.cards.deck import DECK, RANKS
from appliance.games.blackjack.coach import judge
from appliance.games.blackjack.coach.chart import INSURANCE, LINES, UPCARDS, Cell, hand_name
from appliance.games.blackjack.coach.reasons import DOING, move_values, reason
from appliance.games.blackjack.rules.hi_lo import HALF_DECK
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.rules.wording import MOVES
from appliance.games.blackjack.school import questions
from appliance.games.blackjack.school.index_drill import index_questions
from appliance.games.blackjack.school.questions import DRILLS, decision_of
from appliance.model.question import rank_plays
from appliance.model.syllabus import Syllabus
from appliance.panel.words import Text, figure_with_sign, worded
from appliance.table.drill import MY_MISSES, Exercise, Material, in_mixed_order


def material(rules: Rules, syllabus: Syllabus, drill: str, weak: tuple[str, ...]) -> Material:
    """Return a drill's questions in order, with exercises for those and for its weak hands."""
    if drill == questions.INDEX_PLAYS:
        course = index_questions(rules, syllabus)
    else:
        course = in_mixed_order(_course(rules, drill))
    weak_here = [hand for hand in weak if drill in (MY_MISSES, _drill_of(hand))]
    exercises = {}
    for hand in dict.fromkeys([*course, *weak_here]):
        if exercise := _exercise(rules, syllabus, hand):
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
    else:
        for kind, number in LINES:
            # Hard totals under 8 or over 17 teach nothing.
            if kind == DRILLS.get(drill) and (kind != "hard" or 8 <= number <= 17):
                yield from (Cell((kind, number), up).key for up in UPCARDS)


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


def _exercise(rules: Rules, syllabus: Syllabus, hand: str) -> Exercise | None:
    """Return the exercise with this key, or None for a hand that this table cannot deal."""
    if numbers := questions.parse_true_count_key(hand):
        running, decks = numbers
        topic = f"{figure_with_sign(running)} OVER {decks:g}"
        return Exercise(hand, topic, right=(floor(running / decks),), name=topic)
    if discards := questions.parse_discards_key(hand):
        left = rules.decks - discards / len(DECK)
        halves = (half / 2 for half in range(1, 2 * rules.decks + 1))
        nearest = tuple(guess for guess in halves if abs(left - guess) < 0.5)
        return Exercise(hand, f"{left:.1f} LEFT", right=nearest, name=f"{discards} IN THE TRAY")
    cell = Cell.from_key(hand)
    if cell is None or (cell.line == INSURANCE and not rules.insurance):
        return None
    kind, _ = cell.line
    if kind == "pair" and rules.max_hands == 1:
        return None
    right = judge.right_from_a_full_shoe(decision_of(rules, cell, syllabus), cell.true)
    return Exercise(hand, _topic(cell), right=tuple(right), name=_name(rules, cell))


def explain(rules: Rules, syllabus: Syllabus, hand: str, answer: object) -> tuple[str, ...]:
    """Return the paragraphs that follow an answer to the question with this key."""
    if numbers := questions.parse_true_count_key(hand):
        return (_true_count_working(*numbers, answer),)
    if discards := questions.parse_discards_key(hand):
        gone = discards / len(DECK)
        return (
            f"You said {answer:g}. The tray holds {gone:.1f} of the {rules.decks}, "
            f"which leaves {rules.decks - gone:.1f}.",
        )
    cell = Cell.from_key(hand)
    assert cell and isinstance(answer, Move)
    decision = decision_of(rules, cell, syllabus)
    right = judge.right_from_a_full_shoe(decision, cell.true)
    wrong = [move for move in rank_plays(move_values(decision, cell.true)) if move not in right]
    if answer in wrong:
        why = reason(decision, right[0], answer, cell.true)
    elif answer is not right[0]:
        why = f"Here {DOING[answer]} does as well as the usual play, which is {DOING[right[0]]}."
    elif wrong:  # A right answer is set beside the most tempting wrong one.
        why = reason(decision, answer, wrong[0], cell.true)
    else:
        why = "Here either answer will do."
    return tuple(words for words in (why, judge.rule(decision, cell.true)) if words)


def _true_count_working(running: int, decks: float, answer: object) -> str:
    assert isinstance(answer, int)
    true = floor(running / decks)
    division = f"You said {figure_with_sign(answer)}. {figure_with_sign(running)} over {decks:g}"
    if true == running / decks:
        return f"{division} is exactly {figure_with_sign(true)}."
    return f"{division} is {running / decks:+.2f}, which rounds down to {figure_with_sign(true)}."


def _topic(cell: Cell) -> Text:
    """Return the cell as a heading, such as "16 v T AT +2"."""
    topic = _describe(cell, hand_name(cell.line).upper())
    return worded(topic, topic.replace("SOFT ", "S"))


def _name(rules: Rules, cell: Cell) -> Text:
    """Return a name that no other question has. A hand that was really dealt goes by its cards."""
    if not cell.hand:
        return _topic(cell)
    cards = "+".join(RANKS[value - 1] for value in reversed(cell.hand))
    name = (
        f"{_describe(cell, cards)} ON {cards}" if cell.line == INSURANCE else _describe(cell, cards)
    )
    usual = decision_of(rules, cell._replace(moves=()), Syllabus()).moves
    return " ".join(
        [name, *(f"NO {MOVES[move].legend}" for move in usual if move not in cell.moves)]
    )


def _describe(cell: Cell, hand: str) -> str:
    words = MOVES[Move.INSURE].word if cell.line == INSURANCE else f"{hand} v {RANKS[cell.up - 1]}"
    return words if cell.true is None else f"{words} AT {figure_with_sign(cell.true)}"
