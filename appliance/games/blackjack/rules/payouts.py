"""How each hand of a finished round fared, and what it gives back."""

from appliance.games.blackjack.rules.engine import dealer_has_natural, player_has_natural
from appliance.games.blackjack.rules.hands import total
from appliance.games.blackjack.rules.round import Hand, Move, Round
from appliance.model.purse import half
from appliance.panel.scene_parts import Outcome
from appliance.panel.words import Amount

BY_SHOWDOWN = {1: Outcome.WIN, 0: Outcome.TIE, -1: Outcome.LOSS}


def outcome(round: Round, hand: Hand) -> Outcome:
    """Return how one hand of a finished round fared."""
    players_total = total(hand.cards)
    if players_total > 21:
        return Outcome.BUST
    if dealer_has_natural(round):
        return Outcome.TIE if player_has_natural(round) else Outcome.LOSS
    if Move.SURRENDER in round.moves:
        return Outcome.SURRENDER
    if player_has_natural(round):
        return Outcome.NATURAL
    return BY_SHOWDOWN[round.rules.showdown(players_total, total(round.dealer))]


def hand_payout(round: Round, hand: Hand) -> Amount:
    """Return what one hand of a finished round gives back, with its stake."""
    match outcome(round, hand):
        case Outcome.WIN:
            return 2 * hand.stake
        case Outcome.LOSS | Outcome.BUST:
            return 0
        case Outcome.TIE:
            return hand.stake
        case Outcome.SURRENDER:
            return half(hand.stake)
        case Outcome.NATURAL:
            odds = round.rules.blackjack_pays
            half_coins_won = 2 * hand.stake * odds.numerator // odds.denominator
            return hand.stake + half(half_coins_won)


def insurance_payout(round: Round) -> Amount:
    """Return what insurance gives back. It pays 2 to 1 if the dealer has a natural."""
    return 3 * round.insurance if dealer_has_natural(round) else 0


def payout(round: Round) -> Amount:
    """Return all that a finished round gives back."""
    return insurance_payout(round) + sum([hand_payout(round, hand) for hand in round.hands])


def net(round: Round) -> Amount:
    """Return what a finished round won, or less than nothing if it lost."""
    return payout(round) - round.staked


def is_a_tie(round: Round) -> bool:
    """Return whether every hand tied, with nothing else at stake."""
    return not round.insurance and all(outcome(round, hand) is Outcome.TIE for hand in round.hands)
