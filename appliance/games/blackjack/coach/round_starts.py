"""How often a round starts at each spot of a counted shoe.

Low cards make long rounds, so fewer rounds start after them than their chance alone would say.
That is what the cut card costs: over a tenth of a percent, with one deck.
"""

from dataclasses import replace
from functools import partial
from math import ceil

import numpy as np

from appliance.cards.deck import DECK
from appliance.games.blackjack.coach.bags import Floats
from appliance.games.blackjack.coach.counted_hands import Hands
from appliance.games.blackjack.coach.counted_shoe import (
    BUST,
    LONGEST_ROUND,
    CountedShoe,
    Spots,
    average_over_dealer,
)
from appliance.games.blackjack.coach.indices import count_position
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules

ENDLESS = 10**6  # cards in a shoe whose odds never change


def cards_dealt(rules: Rules) -> int:
    """Return how many cards lie before the cut card."""
    return max(1, ceil(rules.penetration * rules.decks * len(DECK)))


def shoe_and_starts(rules: Rules) -> tuple[CountedShoe, Floats]:
    """Return a table's counted shoe, and how many rounds start at each of its spots."""
    cut = cards_dealt(rules)
    shoe = CountedShoe(rules.decks * len(DECK), cut + LONGEST_ROUND)
    return shoe, round_starts(shoe, rules, cut)


def round_starts(shoe: CountedShoe, rules: Rules, cut: int) -> Floats:
    """Return, for each spot, how many of a shoe's rounds start there on average.

    A round starts only while fewer than `cut` cards have gone.
    """
    endless = CountedShoe(ENDLESS, 1)
    one_round = _one_round_chances(rules)
    starts = np.zeros((shoe.rows, shoe.width))
    starts[0, shoe.top] = 1
    for gone in range(1, cut):
        for length in range(1, min(gone, LONGEST_ROUND) + 1):
            starts[gone] += np.convolve(starts[gone - length], one_round[length], "same")
    # Whether the cards gone make whole rounds hardly depends on the size of their shoe.
    in_endless = _reach_chances(
        shoe, {tag: chance[endless.top] for tag, chance in endless.by_tag.items()}
    )
    return starts.ravel() * _reach_chances(shoe, shoe.by_tag) / np.maximum(in_endless, 1e-300)


def _reach_chances(shoe: CountedShoe, by_tag: dict[int, Spots]) -> Floats:
    """Return, for each spot, the chance of its running count once its cards have gone."""
    reached = np.zeros((shoe.rows, shoe.width))
    reached[0, shoe.top] = 1
    chances = {
        tag: (tag_chance * shoe.ones).reshape(reached.shape) for tag, tag_chance in by_tag.items()
    }
    for gone in range(shoe.rows - 1):
        for tag, chance in chances.items():
            reached[gone + 1] += np.roll(reached[gone] * chance[gone], tag)
    return reached.ravel()


def _one_round_chances(rules: Rules) -> Floats:
    """Return the chance that a round takes so many cards with such a count, as [cards, count].

    The player in this round only hits and stands.
    """
    shoe = CountedShoe(ENDLESS, 2 * LONGEST_ROUND)
    shoe.chart_count[:] = count_position(0)  # Every spot must play alike, to stand for one round.
    target = np.zeros_like(shoe.ones)
    target[shoe.top + LONGEST_ROUND * shoe.width] = 1

    # Leaving out the dealer's naturals would make the count drift upwards.
    naturals_too = replace(rules, hole_card=HoleCard.BLIND)

    def after_upcard(up: int) -> Spots:
        drawn_out = average_over_dealer(shoe, naturals_too, up, lambda total: target)
        turned_over = shoe.draw(lambda card: target)
        hands = Hands(shoe, rules, up, lambda total, _: turned_over if total == BUST else drawn_out)

        def after_deal(first: int, second: int) -> Spots:
            return (
                turned_over
                if {first, second} == {1, 10}
                else hands.average_in_play(bytes([first, second]))
            )

        return shoe.draw(lambda first: shoe.draw(partial(after_deal, first)))

    # The chance of ending on the target, from each spot, is that of the step between them.
    ending = shoe.draw(after_upcard).reshape(shoe.rows, shoe.width)
    near = slice(shoe.top - 10, shoe.top + 11)
    return ending[LONGEST_ROUND::-1, near][:, ::-1].astype(float)
