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
from appliance.games.blackjack.screens.counting import count_dial_page, dial_page
from appliance.games.blackjack.screens.scene import Table
from appliance.model.purse import CAP
from appliance.model.syllabus import Syllabus
from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, Holding, Status, Tray
from appliance.panel.words import figure_with_sign, worded
from appliance.table.drill import Exercise
from appliance.ui.page import Choice, Page, go_on
from appliance.ui.state import State

DRILLS = {"HARD TOTALS": "hard", "SOFT TOTALS": "soft", "PAIRS": "pair"}
DECKS_LEFT = "DECKS LEFT"
TRUE_COUNT = "TRUE COUNT"
INDEX_PLAYS = "INDEX PLAYS"


def parse_true_count_key(hand: str) -> tuple[int, float] | None:
    """Return the running count and decks left from a key such as `true +7 5`, or else None.

    The key's last number is in half decks.
    """
    parts = re.fullmatch(r"true ([+-]\d+) ([1-9]\d?)", hand)
    return (int(parts[1]), int(parts[2]) / 2) if parts else None


def parse_discards_key(hand: str) -> int | None:
    """Return how many cards are in the tray from a key such as `discards 130`, or else None."""
    parts = re.fullmatch(r"discards ([1-9]\d{0,2})", hand)
    return int(parts[1]) if parts else None


@cache
def hands_for(line: Line, size: int) -> list[bytes]:
    """Return the hands of `size` card values that make a row of the chart.

    `size` is 2 or 3. If no hand of that size makes the row, the other size is used.
    """
    kind, number = line
    if kind == "pair":
        return [bytes([number, number])]
    hands = map(bytes, combinations_with_replacement(range(1, 11), size))
    found = [hand for hand in hands if line_of(hand) == line and (size > 2 or hand[0] != hand[1])]
    return found or hands_for(line, 5 - size)


def decision_of(rules: Rules, cell: Cell, syllabus: Syllabus) -> Decision:
    """Return the decision that a cell stands for.

    A cell with no hand of its own is always asked with the same two cards, and every legal move.
    """
    hands = hands_for(("hard", 16) if cell.line == INSURANCE else cell.line, 2)
    hand = cell.hand or hands[cell.up % len(hands)]
    phase = Phase.INSURANCE if cell.line == INSURANCE else Phase.PLAYING
    moves = cell.moves or tuple(legal_moves(_drill_round(rules, cards_of(hand), b"", phase), CAP))
    return Decision(
        rules, hand, cell.up, unseen=b"", moves=moves, most_hands=rules.max_hands, syllabus=syllabus
    )


def _drill_round(rules: Rules, mine: Cards, dealer: Cards, phase: Phase = Phase.PLAYING) -> Round:
    """Return a make-believe round with these cards, and with no shoe or stake."""
    return Round(
        rules=rules,
        bet=1,
        shoe=Shoe(),
        dealer=dealer,
        hands=(Hand(mine, stake=0),),
        active=0,
        insurance=0,
        moves=(),
        phase=phase,
    )


def _cards_to_show(decision: Decision, variety: int) -> tuple[Cards, Cards]:
    """Return the hand's cards and the upcard. `variety` varies their suits and order."""
    values = decision.hand if variety % 2 else decision.hand[::-1]
    return cards_of(values, variety), cards_of(bytes([decision.up]), variety + 3)


def cards_asked(exercise: Exercise, variety: int, rules: Rules) -> tuple[Holding, ...]:
    """Return the cards that an exercise showed, or none if it was about counting alone."""
    cell = Cell.from_key(exercise.hand)
    return holdings(*_cards_to_show(decision_of(rules, cell, Syllabus()), variety)) if cell else ()


def question_page(
    exercise: Exercise,
    variety: int,
    status: Status,
    answer: Callable[[State, Any], State],
    state: State,
) -> Page:
    """Return the page that asks an exercise's question."""
    rules = state.rules
    if numbers := parse_true_count_key(exercise.hand):
        running, decks = numbers
        counts = Fact(f"Count {figure_with_sign(running)}", f"DECKS {decks:g}")
        question = worded("The true count, rounded down?", "True, rounded down?")
        return count_dial_page(Notice(counts, (question,)), answer, state)
    if discards := parse_discards_key(exercise.hand):
        question = worded(
            f"Of {rules.decks} decks, how many are left?", f"Of {rules.decks}, decks left?"
        )
        halves = {half / 2: f"{half / 2:g}" for half in range(1, 2 * rules.decks + 1)}
        notice = Notice(question, tray=Tray(rules.decks, discards / len(DECK)))
        return dial_page(notice, halves, answer, state, (rules.decks + 1) / 2)
    cell = Cell.from_key(exercise.hand)
    assert cell
    decision = decision_of(rules, cell, state.saved.player.syllabus)
    if cell.true is not None:
        status = status._replace(
            headline=Fact(status.money.word, f"TRUE {figure_with_sign(cell.true)}")
        )
    scene = Table(_drill_round(rules, *_cards_to_show(decision, variety)), status).scene()
    if cell.line == INSURANCE:
        scene = scene._replace(prompt="Insure?")
    keys = {
        MOVES[move].key: Choice(
            MOVES[move].legend, partial(answer, state, move), word=MOVES[move].word
        )
        for move in decision.moves
    }
    if Key.DEAL in keys:  # DEAL has just asked for this question, so it must not answer it.
        keys[Key.FIVE] = keys.pop(Key.DEAL)
    return Page(scene, keys | {Key.MENU: go_on("BACK", state.back)}, keep_showing=True)
