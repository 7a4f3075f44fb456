"""The Hi-Lo system of counting cards."""

from math import floor

from appliance.cards.deck import DECK

TAGS = dict.fromkeys(range(2, 7), 1) | {1: -1, 10: -1}  # by card value; 7, 8 and 9 count nothing
INSURE_AT = 3  # the lowest true count at which a counter takes insurance
HALF_DECK = len(DECK) // 2


def running_count(values: bytes) -> int:
    """Return the sum of the Hi-Lo tags of these card values."""
    return sum(TAGS.get(value, 0) for value in values)


def true_count(unseen: bytes) -> float:
    """Return the running count per deck left, from the values of the cards not yet seen.

    Whole decks count zero, so the unseen cards are enough to give the running count.
    """
    return -running_count(unseen) * len(DECK) / max(1, len(unseen))


def decks_left(cards: int) -> float:
    """Return `cards` in decks, to the nearest half, which is as well as anyone can judge."""
    return max(1, floor(cards / HALF_DECK + 0.5)) / 2


def fair_counts(unseen: bytes) -> tuple[int, int]:
    """Return two true counts, rounded down: the exact count, and a player's from half decks."""
    exact = true_count(unseen)
    estimated = -running_count(unseen) / decks_left(len(unseen))
    return floor(exact), floor(estimated)
