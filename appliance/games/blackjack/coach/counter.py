"""What a round is worth to a Hi-Lo counter at each true count, down to the cut card.

A counted shoe follows the count through every card of a round, but not which ranks have gone. So
each deal's chance and worth are corrected by as much as they miss the exact ones in a new shoe.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from appliance.games.blackjack.coach.bags import count_by_value
from appliance.games.blackjack.coach.counted_hands import Hands
from appliance.games.blackjack.coach.counted_shoe import (
    BUST,
    CountedShoe,
    Spots,
    average_over_dealer,
)
from appliance.games.blackjack.coach.dealer import ENDINGS
from appliance.games.blackjack.coach.ramp import FURTHEST, AtCount, ByCount
from appliance.games.blackjack.coach.round_starts import shoe_and_starts
from appliance.games.blackjack.coach.strategy import StartingHand, full_shoe, openings
from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules
from appliance.games.blackjack.rules.round import Move

NATURAL = bytes([1, 10])


@lru_cache(maxsize=4)
def by_count(rules: Rules) -> ByCount:
    """Return each true count's share of the rounds, with the mean net and its mean square."""
    shoe, starts = shoe_and_starts(rules)
    by_upcard = [_Upcard(shoe, rules, up).moments() for up in range(1, 11)]
    # The corrected chances of the deals add up to a little more or less than one.
    weight, mean, square = (
        _average_over_upcards(shoe, moment) for moment in zip(*by_upcard, strict=True)
    )
    bins = np.clip(shoe.true, -FURTHEST, FURTHEST) + FURTHEST
    rounds, means, squares = (
        np.bincount(bins, starts * figure).tolist()
        for figure in (1, mean / weight, square / weight)
    )
    return tuple(
        AtCount(
            true=index - FURTHEST,
            share=count / sum(rounds),
            mean=means[index] / count,
            square=squares[index] / count,
        )
        for index, count in enumerate(rounds)
        if count > 0
    )


def _average_over_upcards(shoe: CountedShoe, by_upcard: Sequence[Spots]) -> Spots:
    """Return a figure's average over the upcards, from the spots before the upcard is dealt."""
    return shoe.draw(lambda up: by_upcard[up - 1])


class _Upcard:
    """The rounds against one upcard. Only `_deal_moments` allows for a dealer's natural."""

    def __init__(self, shoe: CountedShoe, rules: Rules, up: int) -> None:
        self.shoe = shoe
        self.rules = rules
        self.up = up
        self.endings = {end: self._ending_chance(end) for end in (*ENDINGS, BUST)}
        net = {total: self._standing_moment(total, power=1) for total in range(16, BUST + 1)}
        square = {total: self._standing_moment(total, power=2) for total in net}
        self.nets = Hands(shoe, rules, up, lambda total, stake: stake * net[max(total, 16)])
        self.squares = Hands(
            shoe, rules, up, lambda total, stake: stake**2 * square[max(total, 16)]
        )
        self.products = self._products()

    def moments(self) -> list[Spots]:
        """Return the deals' total chance, net and squared net, at the spots after the upcard."""
        shoe = self.shoe
        sums = [np.zeros_like(shoe.ones) for _ in range(3)]
        for opening in openings(self.rules, self.up):
            chance = shoe.hand_chance(self.up, opening.hand, opening.chance)
            for total, moment in zip(sums, (shoe.ones, *self._deal_moments(opening)), strict=True):
                total += chance * shoe.ahead(moment, opening.hand)
        return sums

    def _deal_moments(self, opening: StartingHand) -> tuple[Spots, Spots]:
        """Return a starting hand's mean net and mean squared net, at the spots after the deal."""
        shoe, rules = self.shoe, self.rules
        hand = opening.hand
        top = shoe.spot_after(hand + bytes([self.up]))
        natural = 0 * shoe.ones
        if self.up in (1, 10) and rules.hole_card is not HoleCard.BLIND:
            natural = self._next_card_chance(11 - self.up, hand)
        insured = shoe.ones * (shoe.true >= INSURE_AT) * (rules.insurance and self.up == 1)
        net_against_natural = 0 if hand == NATURAL else -1

        mean = insured * (3 * natural - 1) / 2
        square = 0 * shoe.ones
        for move, where in self.nets.choices(hand, tuple(opening.values)).items():
            net, net_square = self._move_moments(hand, move)
            at_risk = (
                2 if rules.hole_card is HoleCard.NONE and move in (Move.DOUBLE, Move.SPLIT) else 1
            )
            lost = at_risk * net_against_natural
            worth = (1 - natural) * net + natural * lost
            exact = opening.clear * opening.values[move] + (1 - opening.clear) * net_against_natural
            mean += where * (worth + (exact - worth[top]))
            # Insurance loses half a bet, or wins one.
            square += where * (1 - natural) * (net_square - insured * (net - 1 / 4))
            square += where * natural * (lost + insured) ** 2
        return mean, square

    def _move_moments(self, hand: bytes, move: Move) -> tuple[Spots, Spots]:
        """Return the mean net and mean squared net of making this first move."""
        if hand == NATURAL or move is Move.SURRENDER:
            net = float(self.rules.blackjack_pays) if hand == NATURAL else -1 / 2
            return net * self.shoe.ones, net**2 * self.shoe.ones
        if move is Move.SPLIT:
            return self._split_moments(hand[0])
        return self.nets.average_after(hand, move), self.squares.average_after(hand, move)

    def _split_moments(self, pair: int) -> tuple[Spots, Spots]:
        """Return the mean net and mean squared net of splitting a pair.

        The hands are taken to be alike, and to have only the dealer's total in common.
        """
        resplits = self.shoe.ahead(self.nets.resplits(pair), bytes([pair]))
        again = resplits * self._next_card_chance(pair, bytes([pair, pair]))
        hands, couples, _ = _split_sizes(again, waiting=2, hands=2, most=self.rules.max_hands)
        stays = self._unsplit_weight(pair)
        square = hands * self.squares.split_hand(pair, stays) + couples * self.products[pair]
        return hands * self.nets.split_hand(pair, stays), square

    def _unsplit_weight(self, pair: int) -> Spots:
        """Return the weight of a hand that pairs again, among the hands that a split ends with.

        A pair that would be split again still stays when there is no room, as tens often do.
        """
        again = self.shoe.chance(pair)
        hands, _, no_room = _split_sizes(again, waiting=2, hands=2, most=self.rules.max_hands)
        weight: Spots = no_room * (1 - again) / (hands - no_room * again)
        return 1 - self.nets.resplits(pair) * (1 - weight)

    def _products(self) -> dict[int, Spots]:
        """Return, for each pair that is ever split, the mean product of two of its hands' nets."""
        products = {
            opening.hand[0]: 0 * self.shoe.ones
            for opening in openings(self.rules, self.up)
            if Move.SPLIT in self.nets.choices(opening.hand, tuple(opening.values))
        }
        stays = {pair: self._unsplit_weight(pair) for pair in products}
        for end, chance in self.endings.items():
            given = self._nets_given(end)
            for pair, product in products.items():
                product += chance * given.split_hand(pair, stays[pair]) ** 2
        return products

    def _nets_given(self, end: int) -> Hands:
        """Return the hands' nets, given that the dealer ends on this total."""
        rules = self.rules
        sure = {net: net * self.shoe.ones for net in range(-2, 3)}
        return Hands(
            self.shoe, rules, self.up, lambda total, stake: sure[stake * rules.showdown(total, end)]
        )

    def _ending_chance(self, end: int) -> Spots:
        """Return the chance that the dealer ends on this total."""
        shoe = self.shoe
        return average_over_dealer(
            shoe, self.rules, self.up, lambda total: shoe.ones * (total == end)
        )

    def _standing_moment(self, total: int, power: int) -> Spots:
        """Return the mean of the net raised to `power`, for standing on this total."""
        average = 0 * self.shoe.ones
        for end, chance in self.endings.items():
            average += chance * self.rules.showdown(total, end) ** power
        return average

    def _next_card_chance(self, card: int, hand: bytes) -> Spots:
        """Return the chance that `card` follows this deal, corrected for the ranks dealt."""
        seen = hand + bytes([self.up])
        chance = self.shoe.chance(card)
        unseen = count_by_value(full_shoe(self.rules)) - count_by_value(seen)
        exact = float(unseen[card - 1] / unseen.sum())
        return chance * (exact / float(chance[self.shoe.spot_after(seen)]))


def _split_sizes(again: Spots, waiting: int, hands: int, most: int) -> Spots:
    """Return a split's mean number of hands, of ordered couples, and of hands with no room.

    A hand has no room if it could not be split again. `again` is the chance of a resplit, and
    `waiting` is how many of the `hands` still need a second card.
    """
    if not waiting or hands == most:
        return np.array([[hands], [hands * (hands - 1)], [waiting]], np.float32)
    more = _split_sizes(again, waiting + 1, hands + 1, most)
    return again * more + (1 - again) * _split_sizes(again, waiting - 1, hands, most)
