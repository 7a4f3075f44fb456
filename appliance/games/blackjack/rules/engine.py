"""The rules of blackjack: `deal` a round, then `play` its `legal_moves` until it is over.

Nothing here changes a round. Each function returns a new one. Several seats can share a round,
which is always seen from the seat whose turn it is, so each rule is written for one seat.
"""

from collections.abc import Sequence

from appliance.cards.deck import DECK, Cards
from appliance.cards.shoe import Shoe, Shuffle
from appliance.games.blackjack.rules.hands import NATURALS, is_a_pair, is_ace, is_soft, total
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules
from appliance.games.blackjack.rules.round import Hand, Move, OtherSeat, Phase, Round
from appliance.model.purse import half
from appliance.panel.words import Amount

CARDS_TO_A_HAND = 4  # A hand takes fewer than three on average, so this is generous.


def deal(
    rules: Rules,
    bet: int,
    spare: Amount,
    shoe: Shoe,
    shuffle: Shuffle,
    others: Sequence[tuple[int, Amount]] = (),
) -> Round:
    """Deal the first cards, and go on to the first choice that anyone has.

    `spare` is the money that is left after the bet. `others` has a bet and a spare amount for
    each later seat.
    """
    seats = 1 + len(others)
    shoe = shoe.cleared(rules.decks, cut_card(rules, seats), shuffle)
    dealers_cards = 1 if rules.hole_card is HoleCard.NONE else 2
    cards, shoe = shoe.draw(2 * seats + dealers_cards, shuffle)

    # The cards go round the table twice: one to each seat, and then one to the dealer.
    lap = seats + 1
    dealer = cards[seats::lap]
    has_insurance = rules.insurance and is_ace(dealer[0])
    later_seats = []
    for seat, (other_bet, other_spare) in enumerate(others, 1):
        hand = Hand(cards[seat::lap], other_bet)
        may_insure = has_insurance and other_spare >= half(other_bet)
        later_seats.append(OtherSeat(bet=other_bet, hands=(hand,), may_insure=may_insure))

    hand = Hand(cards[::lap], bet)
    round = Round(rules, bet, shoe, dealer=dealer, hands=(hand,), after=tuple(later_seats))
    if has_insurance and spare >= half(bet):
        return round._replace(phase=Phase.INSURANCE)
    return _finish_insurance(round, shuffle)


def cut_card(rules: Rules, seats: int) -> float:
    """Return the share of the shoe that is dealt before a shuffle.

    At a shared table it is less than the rules say, if that is what leaves enough for a round.
    """
    if seats == 1:
        return rules.penetration
    cards_for_a_round = CARDS_TO_A_HAND * (seats + 1)
    return min(rules.penetration, 1 - cards_for_a_round / (rules.decks * len(DECK)))


def legal_moves(round: Round, spare: Amount) -> list[Move]:
    """Return what the player may do now, with `spare` money left to stake."""
    return [move for move in Move if may_play(round, move, spare)]


def may_play(round: Round, move: Move, spare: Amount) -> bool:
    """Return whether the rules allow this move now, with `spare` money left to stake."""
    if round.phase is not Phase.PLAYING:
        return round.is_open and move in (Move.INSURE, Move.DECLINE)
    match move:
        case Move.STAND:
            return True
        case Move.HIT:
            return not _is_a_split_ace(round)
        case Move.DOUBLE:
            return spare >= round.bet and _may_double(round)
        case Move.SPLIT:
            has_room = len(round.hands) < round.rules.max_hands
            return spare >= round.bet and has_room and is_a_pair(round.hand.cards)
        case Move.SURRENDER:
            return round.rules.surrender and len(round.hand.cards) == 2 and not round.has_split
        case Move.INSURE | Move.DECLINE:
            return False


def _may_double(round: Round) -> bool:
    rules, cards = round.rules, round.hand.cards
    if len(cards) != 2 or _is_a_split_ace(round):
        return False
    if round.has_split and not rules.double_after_split:
        return False
    return rules.may_double_on(total(cards))


def _is_a_split_ace(round: Round) -> bool:
    return round.has_split and is_ace(round.hand.cards[0])


def play(round: Round, move: Move, spare: Amount, shuffle: Shuffle) -> Round:
    """Make a move, and carry on until someone has a choice or the round is over."""
    if not may_play(round, move, spare):
        raise ValueError(f"{move} is not a legal move now")
    round = round._replace(moves=(*round.moves, move))

    match move:
        case Move.STAND:
            return _next_hand(round, spare, shuffle)
        case Move.HIT:
            return _continue_hand(_draw_a_card(round, shuffle), spare, shuffle)
        case Move.DOUBLE:
            hands = _replace_hand(round, Hand(round.hand.cards, 2 * round.bet))
            round = _draw_a_card(round._replace(hands=hands), shuffle)
            return _next_hand(round, spare - round.bet, shuffle)
        case Move.SPLIT:
            first, second = round.hand.cards[:1], round.hand.cards[1:]
            hands = _replace_hand(round, Hand(first, round.bet), Hand(second, round.bet))
            round = _draw_a_card(round._replace(hands=hands), shuffle)
            return _continue_hand(round, spare - round.bet, shuffle)
        case Move.SURRENDER:
            return _next_seat(round, shuffle)
        case Move.INSURE:
            insured = round._replace(insurance=half(round.bet), phase=Phase.PLAYING)
            return _finish_insurance(insured, shuffle)
        case Move.DECLINE:
            return _finish_insurance(round._replace(phase=Phase.PLAYING), shuffle)


def _draw_a_card(round: Round, shuffle: Shuffle) -> Round:
    """Add the shoe's next card to the hand in play."""
    card, shoe = round.shoe.draw(1, shuffle)
    hand = Hand(round.hand.cards + card, round.hand.stake)
    return round._replace(hands=_replace_hand(round, hand), shoe=shoe)


def _replace_hand(round: Round, *new_hands: Hand) -> tuple[Hand, ...]:
    """Return the seat's hands, with these in the place of the hand in play."""
    return round.hands[: round.active] + new_hands + round.hands[round.active + 1 :]


def _continue_hand(round: Round, spare: Amount, shuffle: Shuffle) -> Round:
    """Stay with the hand in play if it has a choice to make, and otherwise move on."""
    if _is_a_split_ace(round):  # It gets one card, and then can only be split again.
        has_a_choice = round.rules.resplit_aces and may_play(round, Move.SPLIT, spare)
    else:
        has_a_choice = total(round.hand.cards) < 21
    return round if has_a_choice else _next_hand(round, spare, shuffle)


def _next_hand(round: Round, spare: Amount, shuffle: Shuffle) -> Round:
    """Give the next hand of a split its second card. After the last hand, go to the next seat."""
    if round.active == len(round.hands) - 1:
        return _next_seat(round, shuffle)
    round = round._replace(active=round.active + 1)
    return _continue_hand(_draw_a_card(round, shuffle), spare, shuffle)


def _finish_insurance(round: Round, shuffle: Shuffle) -> Round:
    """Offer insurance to the next seat that can take it. Once all have answered, start play."""
    for seat, other in enumerate(round.after, round.turn + 1):
        if other.may_insure:
            return round.at(seat)._replace(phase=Phase.INSURANCE)
    if dealer_has_natural(round):  # The dealer peeks, so that nobody stakes more against it.
        return _dealers_turn(round, shuffle)
    if round.before:  # Play starts at the first seat.
        round = round.at(0)
    return _next_seat(round, shuffle) if player_has_natural(round) else round


def _next_seat(round: Round, shuffle: Shuffle) -> Round:
    """Go to the next seat that has a choice to make. After the last seat, the dealer plays."""
    for seat, other in enumerate(round.after, round.turn + 1):
        if not player_has_natural(other):
            return round.at(seat)
    return _dealers_turn(round, shuffle)


def _dealers_turn(round: Round, shuffle: Shuffle) -> Round:
    """Draw the dealer's cards, and end the round."""
    if round.after:  # A finished round is seen from the last seat.
        round = round.at(round.turn + len(round.after))
    has_a_hand_to_beat = _has_a_hand_to_beat(round) or any(map(_has_a_hand_to_beat, round.before))
    dealer, shoe = round.dealer, round.shoe
    # Even with no hand to beat, the dealer needs two cards, because they may be a natural.
    while len(dealer) < 2 or (has_a_hand_to_beat and _dealer_must_hit(round.rules, dealer)):
        card, shoe = shoe.draw(1, shuffle)
        dealer += card
    return round._replace(dealer=dealer, shoe=shoe, phase=Phase.OVER)


def _has_a_hand_to_beat(seat: Round | OtherSeat) -> bool:
    """Return whether the dealer's total will decide any of this seat's hands."""
    if Move.SURRENDER in seat.moves or player_has_natural(seat):
        return False
    return any(total(hand.cards) <= 21 for hand in seat.hands)


def _dealer_must_hit(rules: Rules, cards: Cards) -> bool:
    points = total(cards)
    return points < 17 or (points == 17 and rules.dealer_hits_soft_17 and is_soft(cards))


def dealer_has_natural(round: Round) -> bool:
    return round.dealer in NATURALS and round.rules.hole_card is not HoleCard.BLIND


def player_has_natural(seat: Round | OtherSeat) -> bool:
    """Return whether the seat has 21 on its first two cards. A split hand never counts."""
    return len(seat.hands) == 1 and seat.hands[0].cards in NATURALS
