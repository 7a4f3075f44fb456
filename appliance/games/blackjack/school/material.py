"""The blackjack drills' questions and answers. The coach's process works these out."""

from collections.abc import Iterator
from math import floor

from appliance.cards.deck import DECK, RANKS
from appliance.games.blackjack.coach import judge
from appliance.games.blackjack.coach.chart import INSURANCE, LINES, UPCARDS, Cell, hand_name
from appliance.games.blackjack.coach.indices import Index, all_indices
from appliance.games.blackjack.coach.reasons import against, reason, worths
from appliance.games.blackjack.rules.hi_lo import HALF_DECK, INSURE_AT
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.rules.wording import MOVES
from appliance.games.blackjack.school import questions
from appliance.games.blackjack.school.questions import DRILLS
from appliance.model.question import TIE, ranked
from appliance.panel.words import Text, signed, worded
from appliance.table.drill import MY_MISSES, Exercise, Material, mixed

USEFUL_COUNTS = range(-3, 7)  # the indices that come up often enough to drill


def material(rules: Rules, drill: str, weak: tuple[str, ...]) -> Material:
    course = mixed(_course(rules, drill))
    hands = [*course, *(hand for hand in weak if drill in (MY_MISSES, _drill_of(hand)))]
    exercises = {hand: exercise for hand in hands if (exercise := _exercise(rules, hand))}
    return Material([hand for hand in course if hand in exercises], exercises)


def _course(rules: Rules, drill: str) -> Iterator[str]:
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
                yield from (cell.key for cell in _either_side(rules, index))
    else:
        # Hard totals under 8 or over 17 teach nothing.
        lines = (line for line in LINES if line[0] != "hard" or 8 <= line[1] <= 17)
        yield from (
            Cell(line, up).key for line in lines if line[0] == DRILLS.get(drill) for up in UPCARDS
        )


def _either_side(rules: Rules, index: Index) -> list[Cell]:
    """An index between hitting and standing may decide only a hand of three cards."""
    for size in (2, 3):
        cell = Cell(index.line, index.up, hand=questions.hands_for(index.line, size)[0])
        decision = questions.decision_of(rules, cell)
        cells = [cell._replace(true=index.true + by, moves=decision.moves) for by in (-1, 0)]
        if [judge.taught(decision, one.true) for one in cells] == [index.below, index.at_or_above]:
            return cells
    return []


def _drill_of(hand: str) -> str:
    cell = Cell.named(hand)
    if cell is None:
        return questions.TRUE_COUNT if questions.sum_named(hand) else questions.DECKS_LEFT
    if cell.true is not None:
        return questions.INDEX_PLAYS
    return next((drill for drill, kind in DRILLS.items() if kind == cell.line[0]), MY_MISSES)


def _exercise(rules: Rules, hand: str) -> Exercise | None:
    """None for a hand that this table cannot deal."""
    if numbers := questions.sum_named(hand):
        return _division(hand, *numbers)
    if discards := questions.discards_named(hand):
        return _estimate(hand, rules.decks, discards)
    cell = Cell.named(hand)
    if cell is None or (cell.line == INSURANCE and not rules.insurance):
        return None
    return None if cell.line[0] == "pair" and rules.max_hands == 1 else _play(rules, hand, cell)


def _division(hand: str, running: int, decks: float) -> Exercise:
    true, division = floor(running / decks), f"{signed(running)} over {decks:g}"
    why = f"{division} is {running / decks:+.2f}, which rounds down to {signed(true)}."
    if true == running / decks:
        why = f"{division} is exactly {signed(true)}."
    return Exercise(hand, division.upper(), (true,), why)


def _estimate(hand: str, decks: int, discards: int) -> Exercise:
    """Either of the nearest halves will do."""
    gone = discards / len(DECK)
    halves = (half / 2 for half in range(1, 2 * decks + 1))
    right = tuple(left for left in halves if abs(decks - gone - left) < 0.5)
    why = f"The tray holds {gone:.1f} of the {decks}, which leaves {decks - gone:.1f}."
    return Exercise(hand, f"{decks - gone:.1f} LEFT", right, why)


def _play(rules: Rules, hand: str, cell: Cell) -> Exercise:
    decision = questions.decision_of(rules, cell)
    right = judge.right_from_a_full_shoe(decision, cell.true)
    play, why = right[0], reason(decision, right[0], cell.true)
    values = {} if cell.line == INSURANCE else worths(decision, cell.true)
    taught, remarks = MOVES[play].word, {}
    for move in decision.moves:
        word = MOVES[move].word
        if move in right:
            remarks[move] = (
                f"{word}." if move is play else f"{word} is fine. The chart says {taught}."
            )
        elif values:
            cost = 100 * (values[play] - values[move])
            remarks[move] = f"{taught}, not {word}. That mistake costs {cost:.1f} in every 100 bet."
            remarks[move] += f" {against(decision, move, cell.true)}".rstrip()
        else:
            remarks[move] = f"{taught}, not {word}."
    if values and values[best := ranked(values)[0]] > values[play] + TIE:
        why += f" A fine point: with just these cards, {MOVES[best].word} does a little better."
    return Exercise(hand, _topic(cell), tuple(right), why, remarks)


def _topic(cell: Cell) -> Text:
    topic = f"{hand_name(cell.line).upper()} v {RANKS[cell.up - 1]}"
    if cell.line == INSURANCE:
        topic = MOVES[Move.INSURE].word
    if cell.true is not None:
        topic += f" AT {signed(cell.true)}"
    return worded(topic, topic.replace("SOFT ", "S"))
