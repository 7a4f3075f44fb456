"""What a round is worth to a Hi-Lo counter at each true count, down to the cut card.

A counted shoe follows the count through every card of a round, but not which ranks have gone. So
each deal's chance and worth are corrected by as much as they miss the exact ones in a new shoe.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

import numpy as np

from appliance.cards.deck import DECK
from appliance.games.blackjack.coach.bags import count_by_value
from appliance.games.blackjack.coach.counted_hands import Hands
from appliance.games.blackjack.coach.counted_shoe import (
    BUST,
    LONGEST_ROUND,
    CountedShoe,
    Spots,
    dealer_plays,
)
from appliance.games.blackjack.coach.dealer import ENDINGS
from appliance.games.blackjack.coach.ramp import FURTHEST, AtCount, ByCount
from appliance.games.blackjack.coach.round_starts import round_starts
from appliance.games.blackjack.coach.strategy import StartingHand, full_shoe, openings
from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules
from appliance.games.blackjack.rules.round import Move

NATURAL = bytes([1, 10])


@lru_cache(maxsize=4)
def by_count(rules: Rules) -> ByCount:
    cards = rules.decks * len(DECK)
    cut = max(1, ceil(rules.penetration * cards))
    shoe = CountedShoe(cards, cut + LONGEST_ROUND)
    by_upcard = [_Upcard(shoe, rules, up).moments() for up in range(1, 11)]
    starts = round_starts(shoe, rules, cut)
    # The corrected chances of the deals add up to a little more or less than one.
    weight, mean, square = (_before_the_upcard(shoe, each) for each in zip(*by_upcard, strict=True))
    bins = np.clip(shoe.true, -FURTHEST, FURTHEST) + FURTHEST
    rounds, means, squares = (
        np.bincount(bins, starts * each).tolist() for each in (1, mean / weight, square / weight)
    )
    return tuple(
        AtCount(at - FURTHEST, count / sum(rounds), means[at] / count, squares[at] / count)
        for at, count in enumerate(rounds)
        if count > 0
    )


def _before_the_upcard(shoe: CountedShoe, by_upcard: Sequence[Spots]) -> Spots:
    return shoe.draw(lambda up: by_upcard[up - 1])


class _Upcard:
    """The rounds against one upcard. Until `_dealt`, the dealer is taken to have no natural."""

    def __init__(self, shoe: CountedShoe, rules: Rules, up: int) -> None:
        self.shoe, self.rules, self.up = shoe, rules, up
        self.endings = {end: self._ending(end) for end in (*ENDINGS, BUST)}
        net = {total: self._standing(total, 1) for total in range(16, BUST + 1)}
        square = {total: self._standing(total, 2) for total in net}
        self.nets = Hands(shoe, rules, up, lambda total, stake: stake * net[max(total, 16)])
        self.squares = Hands(
            shoe, rules, up, lambda total, stake: stake**2 * square[max(total, 16)]
        )
        self.products = self._products()

    def moments(self) -> list[Spots]:
        """From the spots after the upcard: the deals' whole chance, their net and its square."""
        shoe = self.shoe
        sums = [np.zeros_like(shoe.ones) for _ in range(3)]
        for opening in openings(self.rules, self.up):
            one, two = opening.hand
            # The order of two cards makes next to no difference, so one stands for both.
            chance = shoe.chance(one) * shoe.ahead(shoe.chance(two), bytes([one]))
            chance *= opening.chance / chance[shoe.spot_after(bytes([self.up]))]
            for total, moment in zip(sums, (shoe.ones, *self._dealt(opening)), strict=True):
                total += chance * shoe.ahead(moment, opening.hand)
        return sums

    def _dealt(self, opening: StartingHand) -> tuple[Spots, Spots]:
        """The net and its square, from the spots after the deal."""
        shoe, rules, hand = self.shoe, self.rules, opening.hand
        top = shoe.spot_after(hand + bytes([self.up]))
        natural = 0 * shoe.ones
        if self.up in (1, 10) and rules.hole_card is not HoleCard.BLIND:
            natural = self._chance(11 - self.up, hand)
        insured = shoe.ones * (shoe.true >= INSURE_AT) * (rules.insurance and self.up == 1)
        to_a_natural = 0 if hand == NATURAL else -1

        mean, square = insured * (3 * natural - 1) / 2, 0 * shoe.ones
        for move, where in self.nets.choices(hand, tuple(opening.values)).items():
            net, net_square = self._after(hand, move)
            at_risk = (
                2 if rules.hole_card is HoleCard.NONE and move in (Move.DOUBLE, Move.SPLIT) else 1
            )
            lost = at_risk * to_a_natural
            worth = (1 - natural) * net + natural * lost
            exact = opening.clear * opening.values[move] + (1 - opening.clear) * to_a_natural
            mean += where * (worth + (exact - worth[top]))
            # Insurance loses half a bet, or wins one.
            square += where * (1 - natural) * (net_square - insured * (net - 1 / 4))
            square += where * natural * (lost + insured) ** 2
        return mean, square

    def _after(self, hand: bytes, move: Move) -> tuple[Spots, Spots]:
        if hand == NATURAL or move is Move.SURRENDER:
            net = float(self.rules.blackjack_pays) if hand == NATURAL else -1 / 2
            return net * self.shoe.ones, net**2 * self.shoe.ones
        if move is Move.SPLIT:
            return self._split(hand[0])
        return self.nets.after(hand, move), self.squares.after(hand, move)

    def _split(self, pair: int) -> tuple[Spots, Spots]:
        """The hands are taken to be alike, and to have only the dealer's total in common."""
        resplits = self.shoe.ahead(self.nets.resplits(pair), bytes([pair]))
        again = resplits * self._chance(pair, bytes([pair, pair]))
        hands, couples, _ = _hands_made(again, 2, 2, self.rules.max_hands)
        stays = self._stays(pair)
        square = hands * self.squares.split_hand(pair, stays) + couples * self.products[pair]
        return hands * self.nets.split_hand(pair, stays), square

    def _stays(self, pair: int) -> Spots:
        """A pair that would be split again still stays when there is no room, as tens often do."""
        again = self.shoe.chance(pair)
        hands, _, no_room = _hands_made(again, 2, 2, self.rules.max_hands)
        weight: Spots = no_room * (1 - again) / (hands - no_room * again)
        return 1 - self.nets.resplits(pair) * (1 - weight)

    def _products(self) -> dict[int, Spots]:
        """For each pair that is ever split, the average product of two of its hands' nets."""
        products = {
            hand[0]: 0 * self.shoe.ones
            for hand, _, _, values in openings(self.rules, self.up)
            if Move.SPLIT in self.nets.choices(hand, tuple(values))
        }
        stays = {pair: self._stays(pair) for pair in products}
        for end, chance in self.endings.items():
            given = self._given(end)
            for pair, product in products.items():
                product += chance * given.split_hand(pair, stays[pair]) ** 2
        return products

    def _given(self, end: int) -> Hands:
        """The nets, if the dealer is sure to end so."""
        rules, sure = self.rules, {net: net * self.shoe.ones for net in range(-2, 3)}
        return Hands(
            self.shoe, rules, self.up, lambda total, stake: sure[stake * rules.showdown(total, end)]
        )

    def _ending(self, end: int) -> Spots:
        shoe = self.shoe
        return dealer_plays(shoe, self.rules, self.up, lambda total: shoe.ones * (total == end))

    def _standing(self, total: int, power: int) -> Spots:
        average = 0 * self.shoe.ones
        for end, chance in self.endings.items():
            average += chance * self.rules.showdown(total, end) ** power
        return average

    def _chance(self, card: int, hand: bytes) -> Spots:
        """Of the next card after this deal, corrected for the ranks in it."""
        seen, chance = hand + bytes([self.up]), self.shoe.chance(card)
        unseen = count_by_value(full_shoe(self.rules)) - count_by_value(seen)
        exact = float(unseen[card - 1] / unseen.sum())
        return chance * (exact / float(chance[self.shoe.spot_after(seen)]))


def _hands_made(again: Spots, waiting: int, hands: int, most: int) -> Spots:
    """A split's average hands, ordered couples of them, and those that had no room to resplit."""
    if not waiting or hands == most:
        return np.array([[hands], [hands * (hands - 1)], [waiting]], np.float32)
    more = _hands_made(again, waiting + 1, hands + 1, most)
    return again * more + (1 - again) * _hands_made(again, waiting - 1, hands, most)
