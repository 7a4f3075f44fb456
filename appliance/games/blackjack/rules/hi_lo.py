"""The Hi-Lo count."""

from math import floor

from appliance.cards.deck import DECK

TAGS = dict.fromkeys(range(2, 7), 1) | {1: -1, 10: -1}  # by card value; 7, 8 and 9 count nothing
INSURE_AT = 3
HALF_DECK = len(DECK) // 2


def running_count(values: bytes) -> int:
    return sum(TAGS.get(value, 0) for value in values)


def true_count(unseen: bytes) -> float:
    """From the values of the cards not yet seen. Whole decks count nothing, so they tell it all."""
    return -running_count(unseen) * len(DECK) / max(1, len(unseen))


def decks_left(cards: int) -> float:
    """To the nearest half, which is as well as anyone can judge them."""
    return max(1, floor(cards / HALF_DECK + 0.5)) / 2


def fair_counts(unseen: bytes) -> tuple[int, int]:
    """The true count, rounded down: exactly, and as a player would work it out."""
    return floor(true_count(unseen)), floor(-running_count(unseen) / decks_left(len(unseen)))
