"""The Hi-Lo system of counting cards."""

from math import ceil, floor

from appliance.cards.deck import DECK

TAGS = dict.fromkeys(range(2, 7), 1) | {1: -1, 10: -1}  # by card value; 7, 8 and 9 count nothing
INSURE_AT = 3  # the lowest true count at which a counter takes insurance
HALF_DECK = len(DECK) // 2


def running_count(values: bytes) -> int:
    """Return the sum of the Hi-Lo tags of these card values."""
    return sum(TAGS.get(value, 0) for value in values)


def decks_left(cards: int) -> float:
    """Return `cards` in decks, to the nearest half, which is as well as anyone can judge."""
    return max(1, floor(cards / HALF_DECK + 0.5)) / 2


def fair_counts(unseen: bytes, on_table: int = 0) -> list[int]:
    """Return each true count that a careful counter could arrive at, rounded down.

    The first is the course's own: the decks that are not in the tray, to the nearest half. The
    others allow for the other nearest half, and for taking off the `on_table` cards as well.
    Whole decks count zero, so the values of the `unseen` cards give the running count.
    """
    running = -running_count(unseen)
    not_in_tray = len(unseen) + on_table
    halves = not_in_tray / HALF_DECK
    estimates = (max(1, floor(halves)) / 2, ceil(halves) / 2, len(unseen) / len(DECK))
    counts = [floor(running / decks) for decks in estimates if decks]
    taught = floor(running / decks_left(not_in_tray))
    return list(dict.fromkeys([taught, *range(min(counts), max(counts) + 1)]))
