from collections import Counter
from itertools import pairwise
from math import comb, factorial, sqrt
from statistics import mean, stdev

import pytest

from appliance.cards.deck import DECK
from appliance.chance.generators import Lfsr7, Strong
from appliance.chance.shuffles import perfect_shuffle, riffle, shuffle_by_riffling
from tests.rig import settings


def rising_sequences(cards):
    return 1 + sum(cards.index(low) > cards.index(high) for low, high in pairwise(sorted(cards)))


@pytest.mark.parametrize(("riffles", "expected"), [(5, 19.605), (7, 24.710), (10, 26.276)])
def test_riffles_leave_the_known_number_of_rising_sequences(riffles, expected):
    """The means follow from Bayer and Diaconis, "Trailing the Dovetail Shuffle to its Lair"."""
    generator, counts = Strong(riffles), []
    for _ in range(1000):
        cards = DECK
        for _ in range(riffles):
            cards = riffle(cards, generator)
        counts.append(rising_sequences(cards))
    assert abs(mean(counts) - expected) < 3 * stdev(counts) / sqrt(len(counts))


def test_two_riffles_of_four_cards_have_exactly_the_distribution_of_theory():
    class Coins:
        def __init__(self, bits):
            self.draws = iter([bits >> 4 << 2, bits % 16 << 2])  # four coins of each draw's six

        def below(self, counts):
            return [next(self.draws) for _ in counts]

    def twice(coins):
        return riffle(riffle(DECK[:4], coins), coins)

    orders = Counter(twice(Coins(bits)) for bits in range(256))
    assert len(orders) == factorial(4)
    assert all(count == comb(4 + 4 - rising_sequences(order), 4) for order, count in orders.items())


@pytest.mark.parametrize(("overrides", "riffles"), [([], 9), (["cabinet.riffles=3"], 3)])
def test_the_settings_choose_the_riffles(overrides, riffles):
    shuffle = settings("cabinet.shuffle=riffle", *overrides).house.shuffle
    assert shuffle(DECK, Strong(1)) == shuffle_by_riffling(DECK, Strong(1), riffles)


def test_strong_puts_every_card_in_every_position_equally_often():
    generator, shuffles, seen = Strong(2024), 5200, Counter()
    for _ in range(shuffles):
        seen.update(enumerate(perfect_shuffle(DECK, generator)))
    expected, freedom = shuffles / 52, 51 * 51
    chi_square = sum((seen[at, card] - expected) ** 2 / expected for at in DECK for card in DECK)
    # Each shuffle fills every row and column once, which makes the statistic 52/51 of the usual.
    assert abs(chi_square * 51 / 52 - freedom) < 3 * sqrt(2 * freedom)


@pytest.mark.parametrize("shuffle", [perfect_shuffle, shuffle_by_riffling])
def test_the_smallest_generator_can_shuffle_the_largest_shoe_from_any_register(shuffle):
    for seed in Lfsr7.seeds:
        assert sorted(shuffle(DECK * 8, Lfsr7(seed))) == sorted(DECK * 8)
