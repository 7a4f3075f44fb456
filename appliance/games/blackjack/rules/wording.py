"""Blackjack in words: its cards and totals, what each move is called, and which key makes it."""

from typing import NamedTuple

from appliance.cards.deck import Cards, faces
from appliance.games.blackjack.rules.hands import is_soft, total
from appliance.games.blackjack.rules.round import Move
from appliance.panel.keys import Key
from appliance.panel.scene_parts import Holding, ShownCard
from appliance.panel.words import worded

DEALER = worded("Dealer", "DLR")


def face_up(cards: Cards) -> tuple[ShownCard, ...]:
    return tuple(map(ShownCard, faces(cards)))


def running_total(cards: Cards) -> str:
    """Return the total of a hand in play as text. A soft hand shows both totals, as 7/17."""
    points = total(cards)
    soft = len(cards) > 1 and points < 21 and is_soft(cards)
    return f"{points - 10}/{points}" if soft else total_words(cards)


def total_words(cards: Cards) -> str:
    """Return a hand's total as text, such as "19" or "BUST 23". An empty hand has no text."""
    points = total(cards)
    return f"BUST {points}" if points > 21 else str(points or "")


def cards_of(values: bytes, variety: int = 0) -> Cards:
    """Return cards with these values, in varied suits and with court cards among the tens."""
    cards = []
    for index, value in enumerate(values):
        court = (variety // 3 + index) % 4 if value == 10 else 0
        suit = (variety + index) % 4
        cards.append(13 * suit + value - 1 + court)
    return bytes(cards)


def holdings(hand: Cards, up: Cards) -> tuple[Holding, ...]:
    """Return the dealer's upcard and the player's hand, for a page about a decision."""
    dealer = Holding(DEALER, (*face_up(up), ShownCard(None)))
    return dealer, Holding("You", face_up(hand), running_total(hand))


class MoveNames(NamedTuple):
    """The key that makes a move, and what the move is called in each place."""

    key: Key
    legend: str
    word: str  # in a hint or a lesson
    letter: str  # in the chart, and in a weak hand's key


MOVES = {
    Move.HIT: MoveNames(Key.ONE, "HIT", "HIT", "H"),
    Move.STAND: MoveNames(Key.TWO, "STD", "STAND", "S"),
    Move.DOUBLE: MoveNames(Key.THREE, "DBL", "DOUBLE", "D"),
    Move.SPLIT: MoveNames(Key.FOUR, "SPL", "SPLIT", "P"),
    Move.SURRENDER: MoveNames(Key.FIVE, "SUR", "SURRENDER", "R"),
    Move.INSURE: MoveNames(Key.FOUR, "YES", "INSURE", "I"),
    Move.DECLINE: MoveNames(Key.DEAL, "NO", "NO INSURANCE", "N"),
}
