"""What each of poker's 32 holds is worth.

Take the sum of the payouts of all hands that contain some given cards. It depends only on their
ranks, and on which suits they could be a flush in. A hold's draws are the hands that contain the
held cards and none of the discards, which inclusion and exclusion get from the deal's 32 such sums.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

from appliance.cards.deck import Cards, rank, suit
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import HAND, Score

HOLDS = range(2**HAND)  # bit n is the nth card
DRAWS = [comb(47, HAND - hold.bit_count()) for hold in HOLDS]
ANY_SUIT = 0b1111  # a bit for each suit
RANK_KEYS = [5**rank for rank in range(13)]  # The sum of these is the key of a bag of ranks.
COUNT_BITS = 48  # room for one score's count, even over every draw of every deal


class Sums(NamedTuple):
    """For each bag of up to five ranks, the total payout of all hands that contain such cards."""

    plain: dict[int, int]  # as if no flush counted
    flush: dict[int, int]  # what flushes add, in any one suit that the cards allow


@lru_cache(maxsize=2)
def sums(rules: Rules) -> Sums:
    """Return the total payouts for each bag of ranks, under this pay table."""
    return _build_sums(rules, rules.pays)


def prepare(rules: Rules) -> None:
    """Build the table that every hint for these rules is looked up in."""
    sums(rules)


@lru_cache(maxsize=2)
def counts(rules: Rules) -> Sums:
    """Return sums that count the hands of every score at once.

    Each score "pays" 1 in bits of its own, and `shares` takes the counts apart again.
    """
    return _build_sums(
        rules, {score: 1 << (COUNT_BITS * index) for index, score in enumerate(rules.pays)}
    )


def shares(rules: Rules, counted: int) -> dict[Score, float]:
    """Return each score's share of the hands in a sum of `counts`."""
    hands = [(counted >> (COUNT_BITS * index)) % 2**COUNT_BITS for index in range(len(rules.pays))]
    return {score: count / sum(hands) for score, count in zip(rules.pays, hands, strict=True)}


def _build_sums(rules: Rules, pays: Mapping[Score, int]) -> Sums:
    """Return the sums for these payouts, working down from whole hands to the empty bag."""
    plain: dict[int, int] = {}
    flush: dict[int, int] = {}
    wild = rules.game.wild
    for size in range(HAND, -1, -1):
        for ranks in combinations_with_replacement(range(13), size):
            key = sum([RANK_KEYS[card_rank] for card_rank in ranks])
            tame = [card_rank for card_rank in ranks if card_rank != wild]
            distinct = len(set(tame)) == len(tame)
            if size == HAND:
                if ranks[0] != ranks[-1]:
                    plain[key] = pays[rules.score_ranks(ranks, suited=False)]
                if distinct and tame:
                    flush[key] = pays[rules.score_ranks(ranks, suited=True)] - plain[key]
                continue
            # Adding each possible card reaches every hand once for each card still to come.
            more = [
                (card_rank, 4 - ranks.count(card_rank), key + RANK_KEYS[card_rank])
                for card_rank in range(13)
            ]
            plain[key] = sum([left * plain[bag] for _, left, bag in more if left]) // (HAND - size)
            if distinct:
                suited = [
                    (left if card_rank == wild else left == 4, bag) for card_rank, left, bag in more
                ]
                paid = sum([ways * flush[bag] for ways, bag in suited if ways])
                flush[key] = paid // (HAND - size)
    return Sums(plain, flush)


def hold_values(rules: Rules, hand: Cards) -> list[float]:
    """Return, for each hold, the average coins paid per coin bet."""
    paid = _sum_over_draws(rules, sums(rules), hand)
    return [total / draws for total, draws in zip(paid, DRAWS, strict=True)]


def hold_chances(rules: Rules, hand: Cards, hold: int) -> dict[Score, float]:
    """Return how often a hold ends as each score."""
    return shares(rules, _sum_over_draws(rules, counts(rules), hand)[hold])


def _sum_over_draws(rules: Rules, by_bag: Sums, hand: Cards) -> list[int]:
    """Return, for each hold, the sum over all of its draws."""
    plain, flush = by_bag
    keys = [0]
    suits = [ANY_SUIT]
    for card in hand:
        allowed = ANY_SUIT if rules.is_wild(card) else 1 << suit(card)
        keys += [key + RANK_KEYS[rank(card)] for key in keys]
        suits += [shared & allowed for shared in suits]
    paid = [
        plain[key] + (flush[key] * shared.bit_count() if shared else 0)
        for key, shared in zip(keys, suits, strict=True)
    ]
    for hold, more in EXCLUSIONS:
        paid[hold] -= paid[more]
    return paid


# In this order, each subtraction takes from a hold the hands that contain one of its discards.
EXCLUSIONS = [
    (hold, hold | 1 << card) for card in range(HAND) for hold in HOLDS if not hold >> card & 1
]
