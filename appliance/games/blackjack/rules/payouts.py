"""How each hand of a finished round fared, and what it gives back."""

from appliance.games.blackjack.rules.engine import (
    SURRENDER,
    Hand,
    Round,
    dealer_has_natural,
    player_has_natural,
    total,
)
from appliance.model.purse import half
from appliance.panel.scene import Outcome
from appliance.panel.words import Amount

NATURAL, WIN, TIE, LOSS, BUST, SURRENDERED = Outcome  # found more quickly than on the enum
BY_SHOWDOWN = {1: WIN, 0: TIE, -1: LOSS}


def outcome(round: Round, hand: Hand) -> Outcome:
    """How one hand of a finished round fared."""
    mine = total(hand.cards)
    if mine > 21:
        return BUST
    theirs = total(round.dealer)
    if theirs == 21 and dealer_has_natural(round):
        return TIE if player_has_natural(round) else LOSS
    if SURRENDER in round.moves:
        return SURRENDERED
    if mine == 21 and player_has_natural(round):
        return NATURAL
    return BY_SHOWDOWN[round.rules.showdown(mine, theirs)]


def insurance_payout(round: Round) -> Amount:
    """The insurance stake and twice as much again, or nothing."""
    return 3 * round.insurance if dealer_has_natural(round) else 0


def hand_payout(round: Round, hand: Hand) -> Amount:
    """What one hand of a finished round gives back, its stake included."""
    result = outcome(round, hand)
    if result is WIN:
        return 2 * hand.stake
    if result is TIE:
        return hand.stake
    if result is NATURAL:
        odds = round.rules.blackjack_pays
        return hand.stake + half(2 * hand.stake * odds.numerator // odds.denominator)
    return half(hand.stake) if result is SURRENDERED else 0


def payout(round: Round) -> Amount:
    """All that a finished round gives back."""
    paid = insurance_payout(round) if round.insurance else 0
    for hand in round.hands:
        paid += hand_payout(round, hand)
    return paid


def net(round: Round) -> Amount:
    return payout(round) - round.staked


def is_a_tie(round: Round) -> bool:
    """Whether every hand tied, with nothing else at stake."""
    return not round.insurance and all(outcome(round, hand) is TIE for hand in round.hands)
