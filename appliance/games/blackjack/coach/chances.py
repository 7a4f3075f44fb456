"""How often a hand wins, loses, busts or improves. The reasons for a play quote these figures."""

from typing import NamedTuple

import numpy as np

from appliance.games.blackjack.coach import dealer
from appliance.games.blackjack.coach.bags import VALUES, Counts, Floats, Ints
from appliance.games.blackjack.coach.values import natural_chance, showdowns
from appliance.games.blackjack.rules.hands import best_total
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules


class WinsAndLosses(NamedTuple):
    """The chances that a hand wins and that it loses. The rest are ties."""

    wins: float
    loses: float


class Chances(NamedTuple):
    """The chances for one hand against one upcard, given that any peek has found no natural."""

    dealer_busts: float
    standing: WinsAndLosses
    one_card: WinsAndLosses  # taking one card, and then standing
    card_busts: float
    card_improves: float  # to a higher total, of 17 to 21


def chances(rules: Rules, hand: bytes, up: int, unseen: Counts) -> Chances:
    """Return how often this hand wins, loses and busts, by standing or by taking one card."""
    # Column 0 is the hand as it is, and column n is the hand with a card of value n.
    added = np.append(0, VALUES)
    shoes = np.maximum(unseen[:, None] - (VALUES[:, None] == added), 0.0)
    totals = best_total(sum(hand) + added, (added == 1) | (1 in hand))
    clear, busts, wins, loses = _showdown_chances(rules, up, shoes, totals)
    draws = unseen / unseen.sum() / clear[0]
    is_bust = totals > 21
    is_better = (totals > max(16, totals[0])) & (totals <= 21)
    wins = np.where(is_bust, 0, wins)
    loses = np.where(is_bust, clear, loses)
    return Chances(
        dealer_busts=busts[0] / clear[0],
        standing=WinsAndLosses(wins[0] / clear[0], loses[0] / clear[0]),
        one_card=WinsAndLosses(draws @ wins[1:], draws @ loses[1:]),
        card_busts=draws @ (clear * is_bust)[1:],
        card_improves=draws @ (clear * is_better)[1:],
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
