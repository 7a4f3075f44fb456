"""Blackjack in words: its cards and totals, what each move is called, and which key makes it."""

from typing import NamedTuple

from appliance.cards.deck import Cards, faces
from appliance.games.blackjack.rules.hands import is_soft, total
from appliance.games.blackjack.rules.round import Move
from appliance.panel.keys import Key
from appliance.panel.scene import Holding, Shown
from appliance.panel.words import worded

DEALER = worded("Dealer", "DLR")


def face_up(cards: Cards) -> tuple[Shown, ...]:
    return tuple(map(Shown, faces(cards)))


def running_total(cards: Cards) -> str:
    """The total of a hand in play; both of them while it is soft."""
    points = total(cards)
    soft = len(cards) > 1 and points < 21 and is_soft(cards)
    return f"{points - 10}/{points}" if soft else total_words(cards)


def total_words(cards: Cards) -> str:
    points = total(cards)
    return f"BUST {points}" if points > 21 else str(points or "")


def cards_of(values: bytes, variety: int = 0) -> Cards:
    """Cards with these values, in varied suits, and with court cards among the tens."""
    cards = []
    for at, value in enumerate(values):
        court = (variety // 3 + at) % 4 if value == 10 else 0
        cards.append(13 * ((variety + at) % 4) + value - 1 + court)
    return bytes(cards)


def holdings(mine: Cards, up: Cards) -> tuple[Holding, ...]:
    """A decision, for a page about it."""
    dealer = Holding(DEALER, (*face_up(up), Shown(None)))
    return dealer, Holding("You", face_up(mine), running_total(mine))


class Naming(NamedTuple):
    key: Key
    legend: str
    word: str  # in a hint or a lesson
    letter: str  # in the chart, and in a weak hand's key


MOVES = {
    Move.HIT: Naming(Key.ONE, "HIT", "HIT", "H"),
    Move.STAND: Naming(Key.TWO, "STD", "STAND", "S"),
    Move.DOUBLE: Naming(Key.THREE, "DBL", "DOUBLE", "D"),
    Move.SPLIT: Naming(Key.FOUR, "SPL", "SPLIT", "P"),
    Move.SURRENDER: Naming(Key.FIVE, "SUR", "SURRENDER", "R"),
    Move.INSURE: Naming(Key.FOUR, "YES", "INSURE", "I"),
    Move.DECLINE: Naming(Key.DEAL, "NO", "NO INSURANCE", "N"),
}
