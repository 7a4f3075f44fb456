"""What a hand of blackjack adds up to."""

from typing import Any

from appliance.cards.deck import DECK, Cards, rank

# Each card's points, with an ace as 1. It has 256 entries so that `bytes.translate` can use it.
POINTS = bytes(min(rank(card) + 1, 10) for card in range(256))

_ACES = [card for card in DECK if POINTS[card] == 1]
_TENS = [card for card in DECK if POINTS[card] == 10]
NATURALS = {bytes(pair) for ace in _ACES for ten in _TENS for pair in ((ace, ten), (ten, ace))}


def is_ace(card: int) -> bool:
    return POINTS[card] == 1


def is_a_pair(cards: Cards) -> bool:
    """Return whether a hand is two cards with the same points, such as a king and a ten."""
    return len(cards) == 2 and POINTS[cards[0]] == POINTS[cards[1]]


def total(cards: Cards) -> int:
    """Return a hand's points. One ace counts 11, unless that would bust the hand."""
    points = cards.translate(POINTS)
    hard = sum(points)
    return hard + 10 if hard <= 11 and 1 in points else hard


def best_total(hard: Any, has_ace: Any) -> Any:
    """Return what `total` would, from the total with aces as 1. The coach passes whole arrays."""
    return hard + 10 * (has_ace & (hard <= 11))


def is_soft(cards: Cards) -> bool:
    """Return whether an ace is counting 11."""
    return total(cards) != sum(cards.translate(POINTS))
