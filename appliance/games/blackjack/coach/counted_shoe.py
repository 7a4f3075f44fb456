"""A shoe as a counter knows it: only how many cards have gone, and the running count.

Each such pair is a spot, and an array holds a figure for every spot. A card leads to a spot in the
next row, so looking one card ahead, from every spot at once, is a shift of the array.
"""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from appliance.cards.deck import DECK
from appliance.games.blackjack.coach.indices import COUNTS
from appliance.games.blackjack.rules.hands import best_total
from appliance.games.blackjack.rules.hi_lo import TAGS
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules

Spots: TypeAlias = NDArray[np.float32]  # [spot]. Single precision halves the coach's memory

LONGEST_ROUND = 16  # cards; longer ones are too rare to matter
BUST = 22
_CARDS = {tag: [card for card in range(1, 11) if TAGS.get(card, 0) == tag] for tag in (-1, 0, 1)}
_NEUTRAL = 3 / 13  # the share of sevens to nines, of which the count says nothing
# This is each card value's share of the cards that have its tag.
_SHARES = {1: 1 / 5, 10: 4 / 5} | dict.fromkeys(_CARDS[0], 1 / 3) | dict.fromkeys(_CARDS[1], 1 / 5)


class CountedShoe:
    """The true count at each spot of a shoe, and the chance of each card coming next there."""

    def __init__(self, cards: int, rows: int) -> None:
        """Lay out the spots of a shoe of `cards` cards, with fewer than `rows` cards gone."""
        reach = 10 + int(1.5 * min(cards, 4 * rows) ** 0.5)  # over four standard deviations
        self.rows = rows
        self.width = 2 * reach + 1
        self.top = reach  # the new shoe's spot
        gone, column = np.divmod(np.arange(rows * self.width), self.width)
        running = column - reach
        left = np.where(gone < cards, cards - gone, cards)  # A dry shoe takes its discards back.
        self.true = len(DECK) * running // left
        self.chart_count = np.clip(self.true, COUNTS[0], COUNTS[-1]) - COUNTS[0]  # into COUNTS
        high = np.clip((1 - _NEUTRAL + running / left) / 2, 0, 1 - _NEUTRAL).astype(np.float32)
        self.ones: Spots = np.ones_like(high)
        self.by_tag: dict[int, Spots] = {-1: high, 0: _NEUTRAL * self.ones, 1: 1 - _NEUTRAL - high}

    def chance(self, card: int) -> Spots:
        """Return, for each spot, the chance that this card comes next."""
        return self.by_tag[TAGS.get(card, 0)] * np.float32(_SHARES[card])

    def spot_after(self, cards: bytes) -> int:
        """Return the spot that a new shoe reaches once these cards have gone."""
        return self.top + sum(self.width + TAGS.get(card, 0) for card in cards)

    def ahead(self, figure: Spots, cards: bytes) -> Spots:
        """Return, for each spot, the figure at the spot that these cards lead to."""
        # What wraps round lands on spots that are all but never reached.
        step = self.spot_after(cards) - self.top
        return np.concatenate((figure[step:], figure[:step]))

    def behind(self, figure: Spots, cards: bytes) -> Spots:
        """Return the figure carried from each spot to the spot that these cards lead to."""
        return np.roll(figure, self.spot_after(cards) - self.top)

    def deal(self, weight: Spots, card: int) -> Spots:
        """Return the part of a weight that is dealt this card, at the spots after the card."""
        return self.behind(weight * self.chance(card), bytes([card]))

    def hand_chance(self, up: int, hand: bytes, exact: float) -> Spots:
        """Return the chance of a first two cards, at the spots after the upcard.

        It is scaled to be `exact` in a new shoe, which allows for the ranks that have been dealt.
        """
        first, second = hand
        # The order of two cards makes next to no difference, so one stands for both.
        chance = self.chance(first) * self.ahead(self.chance(second), bytes([first]))
        chance *= exact / chance[self.spot_after(bytes([up]))]
        return chance

    def draw(self, after: Callable[[int], Spots]) -> Spots:
        """Return a figure's average before the next card, given its value `after` each card.

        Cards with the same Hi-Lo tag move the count alike, so one of them stands for the rest.
        """
        average = np.zeros_like(self.ones)
        for tag, cards in _CARDS.items():
            first, *others = (_SHARES[card] * after(card) for card in cards)
            average += self.by_tag[tag] * self.ahead(sum(others, first), bytes(cards[:1]))
        return average


def average_over_dealer(
    shoe: CountedShoe, rules: Rules, up: int, end: Callable[[int], Spots]
) -> Spots:
    """Return the average of `end(total)` over the dealer's totals, given no dealer's natural."""

    @cache
    def average_from(hard: int, has_ace: bool) -> Spots:
        total = best_total(hard, has_ace)
        if total < 17 or (total == 17 and total != hard and rules.dealer_hits_soft_17):
            return shoe.draw(
                lambda card: average_from(min(hard + card, BUST), has_ace or card == 1)
            )
        return end(total)

    def after_second_card(card: int) -> Spots:
        return average_from(up + card, 1 in (up, card))

    if up in (1, 10) and rules.hole_card is not HoleCard.BLIND:
        average = shoe.draw(lambda card: after_second_card(card) * (card != 11 - up))
        average /= 1 - shoe.chance(11 - up)
    else:
        average = shoe.draw(after_second_card)
    average_from.cache_clear()  # It refers to itself, so its arrays would outlive this call.
    return average
