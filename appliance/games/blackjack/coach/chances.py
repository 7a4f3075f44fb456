"""How often a hand wins, loses, busts or improves. The reasons for a play quote these figures."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from appliance.games.blackjack.coach import dealer
from appliance.games.blackjack.coach.bags import VALUES, Counts, Floats, Ints
from appliance.games.blackjack.coach.values import natural_chance, showdowns
from appliance.games.blackjack.rules.hands import best_total
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules


class WinsAndLosses(NamedTuple):
    """The chances that a hand wins and that it loses. The rest are ties."""

    wins: float
    loses: float

    @property
    def net(self) -> float:
        return self.wins - self.loses


class Draws(NamedTuple):
    """Some of the cards that may come next."""

    chance: float
    gain: float  # what they add, on average, to the net of standing


class Chances(NamedTuple):
    """The chances for one hand against one upcard, given that any peek has found no natural."""

    dealer_busts: float
    standing: WinsAndLosses
    one_card: WinsAndLosses  # taking one card, and then standing
    improving: Draws  # to a higher total, of 17 to 21
    spoiling: Draws  # to a lower total, as a soft hand can
    busting: Draws
    left_weak: float  # the chance of being under 17 after one card


def chances(rules: Rules, hand: bytes, up: int, unseen: Counts) -> Chances:
    """Return how often this hand wins, loses and busts, by standing or by taking one card."""
    # Column 0 is the hand as it is, and column n is the hand with a card of value n.
    added = np.append(0, VALUES)
    shoes = np.maximum(unseen[:, None] - (VALUES[:, None] == added), 0.0)
    totals = best_total(sum(hand) + added, (added == 1) | (1 in hand))
    clear, busts, wins, loses = _showdown_chances(rules, up, shoes, totals)
    draws = unseen / unseen.sum() / clear[0]
    is_bust = totals > 21
    wins = np.where(is_bust, 0, wins)
    loses = np.where(is_bust, clear, loses)
    standing = WinsAndLosses(wins[0] / clear[0], loses[0] / clear[0])

    def draws_where(is_one_of_them: NDArray[np.bool_]) -> Draws:
        gains = wins - loses - clear * standing.net
        return Draws(draws @ (clear * is_one_of_them)[1:], draws @ (gains * is_one_of_them)[1:])

    return Chances(
        dealer_busts=busts[0] / clear[0],
        standing=standing,
        one_card=WinsAndLosses(draws @ wins[1:], draws @ loses[1:]),
        improving=draws_where((totals > max(16, totals[0])) & ~is_bust),
        spoiling=draws_where(totals < totals[0]),
        busting=draws_where(is_bust),
        left_weak=draws_where(totals < 17).chance,
    )


def _showdown_chances(rules: Rules, up: int, shoes: Floats, totals: Ints) -> list[Floats]:
    """Return four arrays of chances, each with one figure for each shoe.

    The first is the chance that the peek finds no natural. The others are the chances of that
    together with a dealer's bust, with a win and with a loss.
    """
    naturals = rules.hole_card is not HoleCard.BLIND
    ends = dealer.endings(shoes, up, rules.dealer_hits_soft_17, naturals)
    natural = natural_chance(rules, up, shoes)
    clear = 1 - natural if rules.hole_card is HoleCard.PEEK else np.ones_like(natural)
    result = showdowns(rules).take(totals.clip(max=21), axis=1)  # The caller allows for a bust.
    busts = 1 - natural - ends.sum(axis=0)
    wins = busts + (ends * (result > 0)).sum(axis=0)
    ties = (ends * (result == 0)).sum(axis=0)
    return [clear, busts, wins, clear - wins - ties]
