"""How a blackjack drill's question is put at the panel."""

import re
from collections.abc import Callable
from functools import cache, partial
from itertools import combinations_with_replacement
from typing import Any

from appliance.cards.deck import DECK, Cards
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.coach.chart import INSURANCE, Cell, Line, line_of
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.rules.engine import legal_moves
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Hand, Phase, Round
from appliance.games.blackjack.rules.wording import MOVES, cards_of, holdings
from appliance.games.blackjack.screens.counting import count_dial, dial
from appliance.games.blackjack.screens.scene import Table
from appliance.model.purse import CAP
from appliance.panel.keys import Key
from appliance.panel.scene import Fact, Holding, Notice, Status, Tray
from appliance.panel.words import signed, worded
from appliance.table.drill import Exercise
from appliance.ui.page import Choice, Page, go_on
from appliance.ui.state import State

DRILLS = {"HARD TOTALS": "hard", "SOFT TOTALS": "soft", "PAIRS": "pair"}
DECKS_LEFT, TRUE_COUNT, INDEX_PLAYS = "DECKS LEFT", "TRUE COUNT", "INDEX PLAYS"


def sum_named(hand: str) -> tuple[int, float] | None:
    """The running count and the decks left, from a key that counts half decks: `true +7 5`."""
    parts = re.fullmatch(r"true ([+-]\d+) ([1-9]\d?)", hand)
    return (int(parts[1]), int(parts[2]) / 2) if parts else None


def discards_named(hand: str) -> int | None:
    """The cards in the tray, from a key such as `discards 130`."""
    parts = re.fullmatch(r"discards ([1-9]\d{0,2})", hand)
    return int(parts[1]) if parts else None


@cache
def hands_for(line: Line, size: int) -> list[bytes]:
    """The card values that make a row of the chart, in so many cards if that can be done."""
    if line[0] == "pair":
        return [bytes([line[1]] * 2)]
    hands = map(bytes, combinations_with_replacement(range(1, 11), size))
    found = [hand for hand in hands if line_of(hand) == line and (size > 2 or hand[0] != hand[1])]
    return found or hands_for(line, 5 - size)


def decision_of(rules: Rules, cell: Cell) -> Decision:
    """A bare place in the chart is always asked with the same two cards, and every move."""
    hands = hands_for(("hard", 16) if cell.line == INSURANCE else cell.line, 2)
    hand = cell.hand or hands[cell.up % len(hands)]
    phase = Phase.INSURANCE if cell.line == INSURANCE else Phase.PLAYING
    moves = cell.moves or tuple(legal_moves(_round(rules, cards_of(hand), b"", phase), CAP))
    return Decision(rules, hand, cell.up, b"", moves, rules.max_hands)


def _round(rules: Rules, mine: Cards, dealer: Cards, phase: Phase = Phase.PLAYING) -> Round:
    return Round(rules, 1, Shoe(), dealer, (Hand(mine, 0),), 0, 0, (), phase)


def _dealt(decision: Decision, variety: int) -> tuple[Cards, Cards]:
    """The hand's cards, and the upcard."""
    values = decision.hand if variety % 2 else decision.hand[::-1]
    return cards_of(values, variety), cards_of(bytes([decision.up]), variety + 3)


def cards_asked(exercise: Exercise, variety: int, rules: Rules) -> tuple[Holding, ...]:
    cell = Cell.named(exercise.hand)
    return holdings(*_dealt(decision_of(rules, cell), variety)) if cell else ()


def ask(
    exercise: Exercise,
    variety: int,
    status: Status,
    answer: Callable[[State, Any], State],
    state: State,
) -> Page:
    rules = state.rules
    if numbers := sum_named(exercise.hand):
        counts = Fact(f"Count {signed(numbers[0])}", f"DECKS {numbers[1]:g}")
        question = worded("The true count, rounded down?", "True, rounded down?")
        return count_dial(Notice(counts, (question,)), answer, state)
    if discards := discards_named(exercise.hand):
        question = worded(
            f"Of {rules.decks} decks, how many are left?", f"Of {rules.decks}, decks left?"
        )
        halves = {half / 2: f"{half / 2:g}" for half in range(1, 2 * rules.decks + 1)}
        notice = Notice(question, tray=Tray(rules.decks, discards / len(DECK)))
        return dial(notice, halves, answer, state, (rules.decks + 1) / 2)
    cell = Cell.named(exercise.hand)
    assert cell
    decision = decision_of(rules, cell)
    if cell.true is not None:
        status = status._replace(headline=Fact(status.money.word, f"TRUE {signed(cell.true)}"))
    scene = Table(_round(rules, *_dealt(decision, variety)), status).scene()
    if cell.line == INSURANCE:
        scene = scene._replace(prompt="Insure?")
    keys = {
        MOVES[move].key: Choice(
            MOVES[move].legend, partial(answer, state, move), word=MOVES[move].word
        )
        for move in decision.moves
    }
    if Key.DEAL in keys:  # DEAL has just asked for this question, so it must not answer it
        keys[Key.FIVE] = keys.pop(Key.DEAL)
    return Page(scene, keys | {Key.MENU: go_on("BACK", state.back)}, keep_showing=True)
