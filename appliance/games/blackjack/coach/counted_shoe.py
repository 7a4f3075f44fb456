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
_NEUTRAL = 3 / 13  # sevens to nines, of which the count says nothing
_SHARES = {1: 1 / 5, 10: 4 / 5} | dict.fromkeys(_CARDS[0], 1 / 3) | dict.fromkeys(_CARDS[1], 1 / 5)


class CountedShoe:
    def __init__(self, cards: int, rows: int) -> None:
        """Of a shoe of so many cards, the spots with fewer than `rows` gone."""
        reach = 10 + int(1.5 * min(cards, 4 * rows) ** 0.5)  # over four standard deviations
        self.rows, self.width, self.top = rows, 2 * reach + 1, reach  # top: the new shoe's spot
        gone, column = np.divmod(np.arange(rows * self.width), self.width)
        running = column - reach
        left = np.where(gone < cards, cards - gone, cards)  # a dry shoe takes its discards back
        self.true = len(DECK) * running // left
        self.chart_count = np.clip(self.true, COUNTS[0], COUNTS[-1]) - COUNTS[0]  # into COUNTS
        high = np.clip((1 - _NEUTRAL + running / left) / 2, 0, 1 - _NEUTRAL).astype(np.float32)
        self.ones: Spots = np.ones_like(high)
        self.by_tag: dict[int, Spots] = {-1: high, 0: _NEUTRAL * self.ones, 1: 1 - _NEUTRAL - high}

    def chance(self, card: int) -> Spots:
        """That this card comes next."""
        return self.by_tag[TAGS.get(card, 0)] * np.float32(_SHARES[card])

    def spot_after(self, cards: bytes) -> int:
        return self.top + sum(self.width + TAGS.get(card, 0) for card in cards)

    def ahead(self, figure: Spots, cards: bytes) -> Spots:
        """For each spot, the figure at the spot that these cards lead to."""
        # What wraps round lands on spots that are all but never reached.
        step = self.spot_after(cards) - self.top
        return np.concatenate((figure[step:], figure[:step]))

    def draw(self, after: Callable[[int], Spots]) -> Spots:
        """The average over the next card, of a figure that is known once it has come."""
        average = np.zeros_like(self.ones)
        for tag, cards in _CARDS.items():
            first, *others = (_SHARES[card] * after(card) for card in cards)
            average += self.by_tag[tag] * self.ahead(sum(others, first), bytes(cards[:1]))
        return average


def dealer_plays(shoe: CountedShoe, rules: Rules, up: int, end: Callable[[int], Spots]) -> Spots:
    """The average of a figure that follows the dealer's total, given that it is no natural."""

    @cache
    def onward(hard: int, has_ace: bool) -> Spots:
        total = best_total(hard, has_ace)
        if total < 17 or (total == 17 and total != hard and rules.dealer_hits_soft_17):
            return shoe.draw(lambda card: onward(min(hard + card, BUST), has_ace or card == 1))
        return end(total)

    def second(card: int) -> Spots:
        return onward(up + card, 1 in (up, card))

    if up in (1, 10) and rules.hole_card is not HoleCard.BLIND:
        average = shoe.draw(lambda card: second(card) * (card != 11 - up))
        average /= 1 - shoe.chance(11 - up)
    else:
        average = shoe.draw(second)
    onward.cache_clear()  # it refers to itself, so its arrays would outlive this call
    return average
