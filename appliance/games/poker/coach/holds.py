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
ANY_SUIT = 0b1111  # a bit for each
RANK_KEYS = [5**rank for rank in range(13)]  # adding these up names a bag of ranks
COUNT_BITS = 48  # room for one score's count, even over every draw of every deal


class Sums(NamedTuple):
    """By bag of up to five ranks: the payouts of all the hands that contain such cards."""

    plain: dict[int, int]  # as if no flush counted
    flush: dict[int, int]  # what flushes add, in any one suit that the cards allow


@lru_cache(maxsize=2)
def sums(rules: Rules) -> Sums:
    return _sums(rules, rules.pays)


def prepare(rules: Rules) -> None:
    """Build the table that every hint for these rules is looked up in."""
    sums(rules)


@lru_cache(maxsize=2)
def counts(rules: Rules) -> Sums:
    """Each score "pays" 1 in bits of its own, so that one sum counts the hands of every score."""
    return _sums(rules, {score: 1 << COUNT_BITS * at for at, score in enumerate(rules.pays)})


def shares(rules: Rules, counted: int) -> dict[Score, float]:
    """Each score's share of the hands in a sum of `counts`."""
    hands = [(counted >> COUNT_BITS * at) % 2**COUNT_BITS for at in range(len(rules.pays))]
    return {score: count / sum(hands) for score, count in zip(rules.pays, hands, strict=True)}


def _sums(rules: Rules, pays: Mapping[Score, int]) -> Sums:
    plain: dict[int, int] = {}
    flush: dict[int, int] = {}
    wild = rules.game.wild
    for size in range(HAND, -1, -1):
        for ranks in combinations_with_replacement(range(13), size):
            key = sum([RANK_KEYS[one] for one in ranks])
            tame = [one for one in ranks if one != wild]
            distinct = len(set(tame)) == len(tame)
            if size == HAND:
                if ranks[0] != ranks[-1]:
                    plain[key] = pays[rules.score_ranks(ranks, suited=False)]
                if distinct and tame:
                    flush[key] = pays[rules.score_ranks(ranks, suited=True)] - plain[key]
                continue
            # Adding each possible card reaches every hand once for each card still to come.
            more = [(one, 4 - ranks.count(one), key + RANK_KEYS[one]) for one in range(13)]
            plain[key] = sum([left * plain[bag] for _, left, bag in more if left]) // (HAND - size)
            if distinct:
                suited = [(left if one == wild else left == 4, bag) for one, left, bag in more]
                paid = sum([ways * flush[bag] for ways, bag in suited if ways])
                flush[key] = paid // (HAND - size)
    return Sums(plain, flush)


def hold_values(rules: Rules, hand: Cards) -> list[float]:
    """By hold: coins paid per coin bet."""
    paid = _over_draws(rules, sums(rules), hand)
    return [total / draws for total, draws in zip(paid, DRAWS, strict=True)]


def hold_chances(rules: Rules, hand: Cards, hold: int) -> dict[Score, float]:
    """How often a hold ends as each score."""
    return shares(rules, _over_draws(rules, counts(rules), hand)[hold])


def _over_draws(rules: Rules, by_bag: Sums, hand: Cards) -> list[int]:
    """By hold: the sum over all of its draws."""
    plain, flush = by_bag
    keys, suits = [0], [ANY_SUIT]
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
