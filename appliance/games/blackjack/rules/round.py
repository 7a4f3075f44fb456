"""A round of blackjack, as plain data. `engine.py` has the rules that move it on."""

from enum import StrEnum
from typing import NamedTuple

from appliance.cards.deck import Cards
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules
from appliance.panel.words import Amount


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


class Hand(NamedTuple):
    cards: Cards
    stake: int


class OtherSeat(NamedTuple):
    """A seat at a shared table, while it is not that seat's turn."""

    bet: int
    hands: tuple[Hand, ...]
    insurance: Amount = 0
    moves: tuple[Move, ...] = ()
    may_insure: bool = False  # whether it can afford insurance, and has yet to be asked


class Round(NamedTuple):
    """The whole table, as one seat sees it.

    A round carries its own rules and shoe, so nothing outside can change how it ends.
    """

    rules: Rules
    bet: int
    shoe: Shoe
    dealer: Cards  # A second card is hidden while the round is open.
    hands: tuple[Hand, ...]  # There are several after a split.
    active: int = 0  # the index of the hand in play
    insurance: Amount = 0
    moves: tuple[Move, ...] = ()
    phase: Phase = Phase.PLAYING
    before: tuple[OtherSeat, ...] = ()  # the seats that play before this one
    after: tuple[OtherSeat, ...] = ()

    @property
    def hand(self) -> Hand:
        """The hand in play."""
        return self.hands[self.active]

    @property
    def has_split(self) -> bool:
        return len(self.hands) > 1

    @property
    def is_open(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def paid_by(self) -> Rules:
        """The rules for this bet. In blackjack they are the same for every bet."""
        return self.rules

    @property
    def staked(self) -> Amount:
        """All the money that this seat has put on the table."""
        return self.insurance + sum([hand.stake for hand in self.hands])

    @property
    def turn(self) -> int:
        """The index of this seat. The engine leaves a finished round at the last seat."""
        return len(self.before)

    @property
    def seats(self) -> list["Round"]:
        """The round as each seat sees it, in the order of play."""
        return [self.at(seat) for seat in range(len(self.before) + 1 + len(self.after))]

    def at(self, seat: int) -> "Round":
        """Return the round as another seat sees it."""
        if seat == self.turn:
            return self
        own = OtherSeat(bet=self.bet, hands=self.hands, insurance=self.insurance, moves=self.moves)
        everyone = (*self.before, own, *self.after)
        chosen = everyone[seat]
        return self._replace(
            bet=chosen.bet,
            hands=chosen.hands,
            active=len(chosen.hands) - 1,
            insurance=chosen.insurance,
            moves=chosen.moves,
            before=everyone[:seat],
            after=everyone[seat + 1 :],
        )

    def is_legal(self) -> bool:
        """Return whether a round that was read from a save can be shown and played on."""
        dealers_cards = 1 if self.is_open and self.rules.hole_card is HoleCard.NONE else 2
        return (
            self.shoe.is_whole()
            and len(self.dealer) >= dealers_cards
            and 0 <= self.active < len(self.hands)
            and all(seat.hands for seat in (*self.before, *self.after))
            and all(seat._has_cards_and_stakes() for seat in self.seats)
        )

    def _has_cards_and_stakes(self) -> bool:
        are_staked = all(hand.cards and hand.stake >= self.bet > 0 for hand in self.hands)
        return are_staked and len(self.hand.cards) >= 2 and self.insurance >= 0
