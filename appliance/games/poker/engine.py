"""Video poker: `deal` five cards, `toggle` holds, `draw` once, collect the `payout`."""

from collections.abc import Sequence
from typing import NamedTuple

from appliance.cards.deck import DECK, Cards
from appliance.cards.shoe import Shuffle
from appliance.games.poker.pay_tables import MOST_COINS
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import HAND
from appliance.model.purse import CAP

COIN_VALUES = (1, 2, 5, 10)  # what one coin may take from the bank


def bet_ladder(coin: int) -> range:
    """Return the bets of one to five coins, where each coin takes `coin` from the bank."""
    return range(coin, coin * MOST_COINS + 1, coin)


class OtherSeat(NamedTuple):
    bet: int
    deck: Cards
    held: tuple[bool, ...] = (False,) * HAND


class Round(NamedTuple):
    """A round, seen from the seat that is to play. At a shared table each seat has its own deck."""

    rules: Rules
    bet: int
    deck: Cards  # the first five were dealt, and the draw comes from those after
    held: tuple[bool, ...] = (False,) * HAND
    is_open: bool = True
    coins: int = MOST_COINS  # how many the bet is made of, whatever each is worth
    before: tuple[OtherSeat, ...] = ()
    after: tuple[OtherSeat, ...] = ()

    @property
    def turn(self) -> int:
        return len(self.before)

    @property
    def seats(self) -> list["Round"]:
        return [self.at(seat) for seat in range(len(self.before) + 1 + len(self.after))]

    def at(self, seat: int) -> "Round":
        """Return the same round, seen from another seat."""
        others = (*self.before, OtherSeat(self.bet, self.deck, self.held), *self.after)
        return self._replace(
            **others[seat]._asdict(), before=others[:seat], after=others[seat + 1 :]
        )

    @property
    def staked(self) -> int:
        return self.bet

    @property
    def paid_by(self) -> Rules:
        """The rules whose pay table applies to this many coins."""
        return self.rules.at(self.coins)

    @property
    def dealt(self) -> Cards:
        return self.deck[:HAND]

    @property
    def hand(self) -> Cards:
        """The five cards on show."""
        if self.is_open:
            return self.dealt
        fresh = iter(self.deck[HAND:])
        kept = zip(self.dealt, self.held, strict=True)
        return bytes([card if held else next(fresh) for card, held in kept])

    def is_legal(self) -> bool:
        return 1 <= self.coins <= MOST_COINS and all(
            sorted(seat.deck) == list(DECK) and len(seat.held) == HAND and 0 < seat.bet <= CAP
            for seat in self.seats
        )


def deal(
    rules: Rules,
    bet: int,
    gathered: Cards,
    shuffle: Shuffle,
    coins: int = MOST_COINS,
    others: Sequence[int] = (),
) -> Round:
    """Shuffle the gathered cards and deal a round. `others` are the bets of any later seats."""
    deck = shuffle(gathered)
    after = tuple(OtherSeat(stake, shuffle(gathered)) for stake in others)
    return Round(rules, bet, deck, coins=coins, after=after)


def toggle(round: Round, position: int) -> Round:
    """Hold the card at `position`, or let it go if it is held."""
    held = list(round.held)
    held[position] = not held[position]
    return round._replace(held=tuple(held))


def hold_of(round: Round) -> int:
    """Return the held cards as one number, in which bit n is the nth card."""
    return sum(1 << index for index, is_held in enumerate(round.held) if is_held)


def held_cards(cards: Cards, hold: int) -> Cards:
    """Return the cards that a hold keeps."""
    return bytes(card for index, card in enumerate(cards) if hold >> index & 1)


def draw(round: Round) -> Round:
    """Pass the turn on, or after the last seat, draw. Nobody draws until everyone has held."""
    return round.at(round.turn + 1) if round.after else round._replace(is_open=False)


def payout(round: Round) -> int:
    """Return what this seat's hand pays, the bet included."""
    rules = round.paid_by
    return round.bet * rules.pays[rules.score(round.hand)]
