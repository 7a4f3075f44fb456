"""What each of poker's 32 holds is worth.

Take the sum of the payouts of all hands that contain some given cards. It depends only on their
ranks, and on whether they share a suit. A hold's draws are the hands that contain the held cards
and none of the discards, which inclusion and exclusion get from the deal's 32 such sums.
"""

from functools import cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

from appliance.cards.deck import Cards, rank, suit
from appliance.games.poker.engine import HAND, PayTable, score_ranks

HOLDS = range(2**HAND)  # bit n is the nth card
DRAWS = [comb(47, HAND - hold.bit_count()) for hold in HOLDS]
RANK_KEYS = [5**rank for rank in range(13)]  # adding these up names a bag of ranks


class Sums(NamedTuple):
    """By bag of up to five ranks: the payouts of all the hands that contain such cards."""

    plain: dict[int, int]  # as if no flush counted
    flush: dict[int, int]  # what flushes add, when the cards share a suit


@cache
def sums(table: PayTable) -> Sums:
    plain: dict[int, int] = {}
    flush: dict[int, int] = {}
    for size in range(HAND, -1, -1):
        for ranks in combinations_with_replacement(range(13), size):
            key, distinct = sum([RANK_KEYS[one] for one in ranks]), len(set(ranks)) == size
            if size == HAND:
                if ranks[0] != ranks[-1]:
                    plain[key] = table.pays(score_ranks(ranks, suited=False))
                if distinct:
                    flush[key] = table.pays(score_ranks(ranks, suited=True)) - plain[key]
                continue
            # Adding each possible card reaches every hand once for each card still to come.
            more = [(4 - ranks.count(one), key + RANK_KEYS[one]) for one in range(13)]
            plain[key] = sum([left * plain[bag] for left, bag in more if left]) // (HAND - size)
            if distinct:
                flush[key] = sum([flush[bag] for left, bag in more if left == 4]) // (HAND - size)
    flush[0] *= 4  # no card yet, so any suit
    return Sums(plain, flush)


def hold_values(table: PayTable, hand: Cards) -> list[float]:
    """By hold: coins paid per coin bet."""
    plain, flush = sums(table)
    keys, suits = [0], [0b1111]
    for card in hand:
        keys += [key + RANK_KEYS[rank(card)] for key in keys]
        suits += [shared & 1 << suit(card) for shared in suits]
    paid = [
        plain[key] + (flush[key] if shared else 0) for key, shared in zip(keys, suits, strict=True)
    ]
    for hold, more in EXCLUSIONS:
        paid[hold] -= paid[more]
    return [total / draws for total, draws in zip(paid, DRAWS, strict=True)]


# In this order, each subtraction takes from a hold the hands that contain one of its discards.
EXCLUSIONS = [
    (hold, hold | 1 << card) for card in range(HAND) for hold in HOLDS if not hold >> card & 1
]
