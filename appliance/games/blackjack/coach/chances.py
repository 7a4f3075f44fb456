"""How often things happen to a hand. The reasons for a play are made of these."""

from typing import NamedTuple

import numpy as np

from appliance.games.blackjack.coach import dealer
from appliance.games.blackjack.coach.bags import VALUES, Counts, Floats, Ints
from appliance.games.blackjack.coach.values import natural_chance, showdowns
from appliance.games.blackjack.rules.hands import best_total
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules


class Record(NamedTuple):
    """The rest are ties."""

    wins: float
    loses: float


class Chances(NamedTuple):
    """Given that any peek has found no natural."""

    dealer_busts: float
    standing: Record
    one_card: Record  # taking one card, and then standing
    card_busts: float
    card_improves: float  # to a higher total, of 17 to 21


def chances(rules: Rules, hand: bytes, up: int, unseen: Counts) -> Chances:
    # Column 0 is the hand as it is, and column n is the hand with a card of value n.
    added = np.append(0, VALUES)
    shoes = np.maximum(unseen[:, None] - (VALUES[:, None] == added), 0.0)
    totals = best_total(sum(hand) + added, (added == 1) | (1 in hand))
    clear, busts, wins, loses = _showdowns(rules, up, shoes, totals)
    draws = unseen / unseen.sum() / clear[0]
    is_bust, is_better = totals > 21, (totals > max(16, totals[0])) & (totals <= 21)
    wins, loses = np.where(is_bust, 0, wins), np.where(is_bust, clear, loses)
    return Chances(
        busts[0] / clear[0],
        Record(wins[0] / clear[0], loses[0] / clear[0]),
        Record(draws @ wins[1:], draws @ loses[1:]),
        draws @ (clear * is_bust)[1:],
        draws @ (clear * is_better)[1:],
    )


def _showdowns(rules: Rules, up: int, shoes: Floats, totals: Ints) -> list[Floats]:
    """By shoe: that the peek finds nothing; and with that, a bust, a win and a loss."""
    naturals = rules.hole_card is not HoleCard.BLIND
    ends = dealer.endings(shoes, up, rules.dealer_hits_soft_17, naturals)
    natural = natural_chance(rules, up, shoes)
    clear = 1 - natural if rules.hole_card is HoleCard.PEEK else np.ones_like(natural)
    result = showdowns(rules).take(totals.clip(max=21), axis=1)  # the caller allows for a bust
    busts = 1 - natural - ends.sum(axis=0)
    wins = busts + (ends * (result > 0)).sum(axis=0)
    ties = (ends * (result == 0)).sum(axis=0)
    return [clear, busts, wins, clear - wins - ties]
