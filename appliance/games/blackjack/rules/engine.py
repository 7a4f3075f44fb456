"""The blackjack state machine: `deal` a round, and `play` its `legal_moves` until it is over.

Several seats can share a round. It is seen from one of them, so each rule is written for one seat.
Rounds are named tuples because they are cheap to make, and a simulation makes millions.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from appliance.cards.deck import DECK, Cards, rank
from appliance.cards.shoe import Shoe, Shuffle
from appliance.games.blackjack.rules.house_rules import DOUBLING, HoleCard, Rules
from appliance.model.purse import half
from appliance.panel.words import Amount

# A table for bytes.translate: each card's points, an ace as 1.
POINTS = bytes(min(rank(card) + 1, 10) for card in range(256))
_ACES, _TENS = ([card for card in DECK if POINTS[card] == points] for points in (1, 10))
NATURALS = {bytes(pair) for ace in _ACES for ten in _TENS for pair in ((ace, ten), (ten, ace))}
CARDS_TO_A_HAND = 4  # generously


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


class Phase(StrEnum):
    INSURANCE = "insurance"
    PLAYING = "playing"
    OVER = "over"


# Under Python 3.11, finding a member on its enum takes as long as a function call.
HIT, STAND, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = Move
INSURING, PLAYING, OVER = Phase
PEEK, NO_HOLE, BLIND = HoleCard


class Hand(NamedTuple):
    cards: Cards
    stake: int


class OtherSeat(NamedTuple):
    bet: int
    hands: tuple[Hand, ...]
    insurance: Amount = 0
    moves: tuple[Move, ...] = ()
    may_insure: bool = False  # whether it could afford to, and is yet to be asked


class Round(NamedTuple):
    """A round carries its own rules and shoe, so nothing outside can change how it ends."""

    rules: Rules
    bet: int
    shoe: Shoe
    dealer: Cards  # any second card is hidden while the round is open
    hands: tuple[Hand, ...]
    active: int
    insurance: Amount
    moves: tuple[Move, ...]
    phase: Phase
    before: tuple[OtherSeat, ...] = ()
    after: tuple[OtherSeat, ...] = ()

    @property
    def turn(self) -> int:
        """The seat that it is seen from: the one to move, or once it is over, the last."""
        return len(self.before)

    @property
    def seats(self) -> list["Round"]:
        return [self.at(seat) for seat in range(len(self.before) + 1 + len(self.after))]

    def at(self, seat: int) -> "Round":
        """As it is seen from another seat."""
        if seat == self.turn:
            return self
        own = OtherSeat(self.bet, self.hands, self.insurance, self.moves)
        others = (*self.before, own, *self.after)
        bet, hands, insurance, moves, _ = others[seat]
        table = self.shoe, self.dealer, hands, len(hands) - 1
        before, after = others[:seat], others[seat + 1 :]
        return Round(self.rules, bet, *table, insurance, moves, self.phase, before, after)

    @property
    def paid_by(self) -> Rules:
        return self.rules

    @property
    def is_open(self) -> bool:
        return self.phase is not OVER

    @property
    def staked(self) -> Amount:
        """All that this seat has put on the table."""
        staked = self.insurance
        for hand in self.hands:
            staked += hand.stake
        return staked

    def is_legal(self) -> bool:
        dealt = 1 if self.is_open and self.rules.hole_card is NO_HOLE else 2
        return (
            self.shoe.is_whole()
            and len(self.dealer) >= dealt
            and 0 <= self.active < len(self.hands)
            and all(seat.hands for seat in (*self.before, *self.after))
            and all(seat._has_its_hands() for seat in self.seats)
        )

    def _has_its_hands(self) -> bool:
        are_staked = all(hand.cards and hand.stake >= self.bet > 0 for hand in self.hands)
        return are_staked and len(self.hands[self.active].cards) >= 2 and self.insurance >= 0


def best_total(hard: Any, has_ace: Any) -> Any:
    """One ace counts 11 unless that busts the hand. Takes numbers, or the coach's arrays."""
    return hard + 10 * (has_ace & (hard <= 11))


def total(cards: Cards) -> int:
    points = cards.translate(POINTS)
    hard = sum(points)
    return hard + 10 if hard <= 11 and 1 in points else hard


def is_soft(cards: Cards) -> bool:
    """Whether an ace is counting 11."""
    return total(cards) != sum(cards.translate(POINTS))


def dealer_has_natural(round: Round) -> bool:
    return round.dealer in NATURALS and round.rules.hole_card is not BLIND


def player_has_natural(round: Round) -> bool:
    """21 on the first two cards, never after a split."""
    return round.hands[0].cards in NATURALS and len(round.hands) == 1


def cut_card(rules: Rules, seats: int) -> float:
    """The penetration. With company it is less, if that is what leaves enough for a round."""
    if seats == 1:
        return rules.penetration
    return min(rules.penetration, 1 - CARDS_TO_A_HAND * (seats + 1) / (rules.decks * len(DECK)))


def deal(
    rules: Rules,
    bet: int,
    spare: Amount,
    shoe: Shoe,
    shuffle: Shuffle,
    others: Sequence[tuple[int, Amount]] = (),
) -> Round:
    """The first cards. `spare` is what is left after the bet. Any later seats give both too."""
    lap = len(others) + 2  # a card to each seat, and one to the dealer
    shoe = shoe.cleared(rules.decks, cut_card(rules, lap - 1), shuffle)
    cards, shoe = shoe.draw(2 * lap - 1 if rules.hole_card is NO_HOLE else 2 * lap, shuffle)
    dealer, hands = cards[lap - 1 :: lap], (Hand(cards[::lap], bet),)
    offers = rules.insurance and POINTS[dealer[0]] == 1
    after: tuple[OtherSeat, ...] = ()
    for seat, (stake, left) in enumerate(others, 1):
        may_insure = offers and 2 * left >= stake
        after += (OtherSeat(stake, (Hand(cards[seat::lap], stake),), may_insure=may_insure),)
    if offers and 2 * spare >= bet:
        return Round(rules, bet, shoe, dealer, hands, 0, 0, (), INSURING, (), after)
    return _after_insuring(
        Round(rules, bet, shoe, dealer, hands, 0, 0, (), PLAYING, (), after), shuffle
    )


def legal_moves(round: Round, spare: Amount) -> list[Move]:
    """What the player may do now, with `spare` left to stake."""
    if round.phase is not PLAYING:
        return [INSURE, DECLINE] if round.phase is INSURING else []
    moves = [HIT, STAND]
    rules, hands = round.rules, round.hands
    cards = hands[round.active].cards
    if len(cards) == 2:
        unsplit = len(hands) == 1
        if not unsplit and POINTS[cards[0]] == 1:  # a split ace waits only to be split again
            return [STAND, SPLIT]
        if spare >= round.bet:
            may_double = rules.double and (unsplit or rules.double_after_split)
            if may_double and (
                rules.double_on == "any" or total(cards) in DOUBLING[rules.double_on]
            ):
                moves.append(DOUBLE)
            if POINTS[cards[0]] == POINTS[cards[1]] and len(hands) < rules.max_hands:
                moves.append(SPLIT)
        if unsplit and rules.surrender:
            moves.append(SURRENDER)
    return moves


def play(round: Round, move: Move, spare: Amount, shuffle: Shuffle) -> Round:
    """Make a move, and carry on until someone has a choice or the round is over."""
    rules, bet, shoe, dealer, hands, active, insurance, moves, phase, before, after = round
    # The commonest moves need no list. Only a split ace may not hit.
    may_always = phase is PLAYING and (move is STAND or (move is HIT and len(hands) == 1))
    if not may_always and move not in legal_moves(round, spare):
        raise ValueError(f"{move} is not a legal move now")
    moves += (move,)
    if phase is INSURING:
        insurance = half(bet) if move is INSURE else 0
        return _after_insuring(
            round._replace(insurance=insurance, moves=moves, phase=PLAYING), shuffle
        )
    if move is SURRENDER:
        return _passed_on(round._replace(moves=moves), shuffle)

    cards = hands[active].cards
    if move is SPLIT:
        hands = _with(hands, active, Hand(cards[:1], bet), Hand(cards[1:], bet))
        spare -= bet
    elif move is not STAND:
        card, shoe = shoe.draw(1, shuffle)
        hands = _with(hands, active, Hand(cards + card, bet if move is HIT else 2 * bet))
    if move is STAND or move is DOUBLE:
        active += 1

    while active < len(hands):
        cards = hands[active].cards
        if len(cards) == 1:
            card, shoe = shoe.draw(1, shuffle)
            cards += card
            hands = _with(hands, active, Hand(cards, bet))
        if len(hands) > 1 and POINTS[cards[0]] == 1:
            has_room = len(hands) < rules.max_hands and spare >= bet
            has_choice = rules.resplit_aces and POINTS[cards[1]] == 1 and has_room
        else:
            has_choice = total(cards) < 21
        if has_choice:
            break
        active += 1

    at = min(active, len(hands) - 1)
    round = Round(rules, bet, shoe, dealer, hands, at, insurance, moves, phase, before, after)
    return round if at == active else _passed_on(round, shuffle)


def _after_insuring(round: Round, shuffle: Shuffle) -> Round:
    """Once all have been asked, the dealer peeks. A natural ends it before any more is staked."""
    for seat, other in enumerate(round.after, round.turn + 1):
        if other.may_insure:
            return round.at(seat)._replace(phase=INSURING)
    if dealer_has_natural(round):
        return _dealers_turn(round, shuffle)
    round = round.at(0) if round.before else round
    return _passed_on(round, shuffle) if round.hands[0].cards in NATURALS else round


def _passed_on(round: Round, shuffle: Shuffle) -> Round:
    """To the next seat that has a choice to make, or else to the dealer."""
    for seat, other in enumerate(round.after, round.turn + 1):
        if other.hands[0].cards not in NATURALS:
            return round.at(seat)
    return _dealers_turn(round, shuffle)


def _dealers_turn(round: Round, shuffle: Shuffle) -> Round:
    """With no hand to draw against, the dealer still needs two cards: they may be a natural."""
    if round.after:
        round = round.at(round.turn + len(round.after))
    rules, bet, shoe, dealer, hands, active, insurance, moves, _, before, _ = round
    if _is_standing(round) or any(map(_is_standing, before)):
        dealer, shoe = _dealer_draws(rules, dealer, shoe, shuffle)
    elif len(dealer) == 1:
        card, shoe = shoe.draw(1, shuffle)
        dealer += card
    return Round(rules, bet, shoe, dealer, hands, active, insurance, moves, OVER, before)


def _is_standing(seat: Round | OtherSeat) -> bool:
    """Whether it has a hand that the dealer has yet to beat."""
    hands = seat.hands
    if len(hands) > 1:
        return any(total(hand.cards) <= 21 for hand in hands)
    cards = hands[0].cards
    return total(cards) <= 21 and cards not in NATURALS and SURRENDER not in seat.moves


def _with(hands: tuple[Hand, ...], index: int, *new: Hand) -> tuple[Hand, ...]:
    return hands[:index] + new + hands[index + 1 :]


def _dealer_draws(rules: Rules, cards: Cards, shoe: Shoe, shuffle: Shuffle) -> tuple[Cards, Shoe]:
    while (points := total(cards)) < 17 or (
        points == 17 and rules.dealer_hits_soft_17 and is_soft(cards)
    ):
        card, shoe = shoe.draw(1, shuffle)
        cards += card
    return cards, shoe
