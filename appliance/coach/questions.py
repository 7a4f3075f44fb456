"""What the coach can be asked. A question holds only what the player can see, so it cannot peek.

Answers take time, and load their tools on first use; the daemon asks on a thread of its own.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

from appliance.cards.deck import DECK, Cards
from appliance.games.blackjack import engine as blackjack
from appliance.games.blackjack.engine import POINTS, Move
from appliance.games.blackjack.rules import Rules
from appliance.games.poker import engine as poker

TIE = 1e-9  # values this close are equally good
Play = TypeVar("Play")


class Hand(NamedTuple):
    """What is each move worth, net, per bet? Cards are their values, sorted, with aces as 1."""

    rules: Rules
    hand: bytes
    up: int
    unseen: bytes  # the hidden card and the shoe
    moves: tuple[Move, ...]
    most_hands: int  # that splitting this hand could lead to
    discards: bytes = b""

    @classmethod
    def of(cls, round: blackjack.Round, spare: int) -> "Hand":
        cards, discarded, drawn = round.shoe
        room = min(round.rules.max_hands - len(round.hands), spare // round.bet)
        return cls(
            round.rules,
            values_of(round.hands[round.active].cards),
            POINTS[round.dealer[0]],
            values_of(round.dealer[1:] + cards[drawn:]),
            tuple(blackjack.legal_moves(round, spare)),
            1 + room,
            values_of(cards[:discarded]),
        )

    def from_a_full_shoe(self) -> "Hand":
        """The same hand, as basic strategy sees it."""
        unseen = bytearray(values_of(DECK * self.rules.decks))
        for value in (*self.hand, self.up):
            unseen.remove(value)
        return self._replace(unseen=bytes(unseen), discards=b"")

    def answer(self) -> dict[Move, float]:
        if Move.INSURE in self.moves:
            tens = self.unseen.count(10) / len(self.unseen)
            return {Move.DECLINE: 0.0, Move.INSURE: (3 * tens - 1) / 2}
        from appliance.games.blackjack.coach.values import Tree, split_value, tally

        lowest = self.hand[0] if Move.SPLIT in self.moves else sum(self.hand)
        may_run_dry = sum(self.unseen) <= 21 - lowest + max(16 - self.up, 10)
        unseen = tally(self.unseen + self.discards * may_run_dry)
        values = Tree(self.rules, self.hand, self.up, unseen).values()
        if Move.SPLIT in self.moves:
            values[Move.SPLIT] = split_value(self.rules, lowest, self.up, unseen, self.most_hands)
        return {move: values[move] for move in self.moves}


class Deal(NamedTuple):
    """What does each hold pay, per coin? Bit n of a hold is the nth card."""

    pay_table: poker.PayTable
    cards: Cards

    def answer(self) -> dict[int, float]:
        from appliance.games.poker.coach.holds import hold_values

        return dict(enumerate(hold_values(self.pay_table, self.cards)))


class Mark(NamedTuple):
    better: Move | int
    cost: float  # per bet; nothing if the play was right


class Review(NamedTuple):
    """Was that play a mistake?"""

    position: Hand | Deal
    played: Move | int
    as_counter: bool

    def answer(self) -> Mark:
        position = self.position
        exact = _mark(position.answer(), self.played)
        if self.as_counter or isinstance(position, Deal) or not exact.cost:
            return exact
        if self.played is Move.DECLINE or self.played is _by_the_chart(position):
            return Mark(self.played, 0.0)
        return _mark(position.from_a_full_shoe().answer(), self.played)


Question: TypeAlias = Hand | Deal | Review


class Answer(NamedTuple):
    """An event. `reply` is None if the coach could not work it out."""

    question: Question
    reply: dict[Move, float] | dict[int, float] | Mark | None


def ranked(values: Mapping[Play, float]) -> tuple[Play, ...]:
    """Best first."""
    return tuple(sorted(values, key=values.__getitem__, reverse=True))


def values_of(cards: Cards) -> bytes:
    return bytes(sorted(cards.translate(POINTS)))


def _mark(values: Mapping[Any, float], played: Move | int) -> Mark:
    best = ranked(values)[0]
    cost = values[best] - values[played]
    return Mark(best, cost) if cost > TIE else Mark(played, 0.0)


def _by_the_chart(position: Hand) -> Move | None:
    from appliance.games.blackjack.coach.strategy import chart_column, line_of

    column, hand = chart_column(position.rules, position.up), position.hand
    line = ("pair", hand[0]) if Move.SPLIT in position.moves else line_of(hand)
    return next((move for move in column[line] if move in position.moves), None)
