from collections import Counter
from itertools import combinations, permutations

from appliance.cards.deck import DECK, parse, rank, suit
from appliance.games.poker.engine import Score, score


def test_the_scores_of_all_2598960_deals():
    """Deals with the same ranks, and all one suit or not, are scored once between them."""
    primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41]
    cards = [(card, primes[rank(card)], 1 << suit(card)) for card in DECK]
    counts, example = Counter(), {}
    for (a, pa, sa), (b, pb, sb), (c, pc, sc), (d, pd, sd) in combinations(cards, 4):
        ranks, suits = pa * pb * pc * pd, sa & sb & sc & sd
        for e, pe, se in cards[d + 1 :]:
            kind = ranks * pe * (-1 if suits & se else 1)
            counts[kind] += 1
            example[kind] = a, b, c, d, e
    scores = Counter()
    for kind, count in counts.items():
        scores[score(bytes(example[kind]))] += count
    assert [scores[each] for each in Score] == [
        2_062_860,
        337_920,
        123_552,
        54_912,
        10_200,
        5_108,
        3_744,
        624,
        36,
        4,
    ]


def test_ace_to_five_is_a_straight_and_suited_a_straight_flush():
    assert score(parse("AS 2H 3D 4C 5S")) is Score.STRAIGHT
    assert score(parse("AS 2S 3S 4S 5S")) is Score.STRAIGHT_FLUSH
    assert score(parse("KS AS 2H 3D 4C")) is Score.NOTHING


def test_a_royal_pays_in_any_card_order():
    assert {score(bytes(order)) for order in permutations(parse("TH JH QH KH AH"))} == {
        Score.ROYAL_FLUSH
    }
