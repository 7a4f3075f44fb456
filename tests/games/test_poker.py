from collections import Counter
from functools import cache
from itertools import combinations, permutations

import numpy as np
import pytest

from appliance.cards.deck import DECK, parse, rank, suit
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import Score

score = Rules().score


@cache
def every_deal():
    """An example of each kind, and how many there are. A kind is the ranks, and whether all the
    cards, or all but the twos, share a suit.
    """
    primes = np.array([[2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41][rank(one)] for one in DECK])
    suits = np.array(
        [1 << suit(one) | (0xF0 if rank(one) == 1 else 16 << suit(one)) for one in DECK]
    )
    fours = np.array(list(combinations(DECK, 4)), np.uint8)
    four, fifth = np.nonzero(fours[:, 3:] < np.array(list(DECK)))
    ranks = primes[fours].prod(axis=1)[four] * primes[fifth]
    shared = np.bitwise_and.reduce(suits[fours], axis=1)[four] & suits[fifth]
    _, examples, counts = np.unique(256 * ranks + shared, return_index=True, return_counts=True)
    hands = [bytes([*fours[four[at]], fifth[at]]) for at in examples]
    return list(zip(hands, counts.tolist(), strict=True))


BELOW_FOURS = [3_744, 5_108, 10_200, 54_912, 123_552, 337_920, 2_062_860]


@pytest.mark.parametrize(
    ("variant", "counts"),
    [
        ("jacks", [4, 36, 624, *BELOW_FOURS]),
        ("bonus", [4, 36, 48, 144, 432, *BELOW_FOURS]),
        ("double-double-bonus", [4, 36, 12, 36, 36, 108, 432, *BELOW_FOURS]),
        (
            "deuces-wild",
            [4, 48, 480, 624, 2_068, 31_552, 12_672, 14_472, 62_232, 355_080, 2_119_728],
        ),
    ],
)
def test_how_many_of_the_2598960_deals_make_each_line(variant, counts):
    rules, lines = Rules(variant), Counter()
    for hand, count in every_deal():
        lines[rules.score(hand)] += count
    assert [lines[line] for line in rules.pays] == counts


def test_wild_cards_make_whichever_hand_pays_most():
    assert Rules("deuces-wild").score(parse("2C 2D 9H TH KH")) is Score.STRAIGHT_FLUSH
    assert Rules("deuces-wild").score(parse("2C 9D TH JH KH")) is Score.STRAIGHT
    assert Rules("deuces-wild").score(parse("2C 9H TH 4H KH")) is Score.FLUSH


def test_ace_to_five_is_a_straight_and_suited_a_straight_flush():
    assert score(parse("AS 2H 3D 4C 5S")) is Score.STRAIGHT
    assert score(parse("AS 2S 3S 4S 5S")) is Score.STRAIGHT_FLUSH
    assert score(parse("KS AS 2H 3D 4C")) is Score.NOTHING


def test_a_royal_pays_in_any_card_order():
    assert {score(bytes(order)) for order in permutations(parse("TH JH QH KH AH"))} == {
        Score.ROYAL_FLUSH
    }
