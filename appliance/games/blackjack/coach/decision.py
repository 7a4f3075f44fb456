"""A blackjack decision, as the coach is asked about it."""

from typing import Annotated, Any, NamedTuple, TypeAlias

from appliance.cards.deck import DECK, RANKS, Cards
from appliance.games.blackjack.coach.chart import INSURANCE, Line, line_of
from appliance.games.blackjack.rules.engine import legal_moves
from appliance.games.blackjack.rules.hands import POINTS, best_total
from appliance.games.blackjack.rules.hi_lo import fair_counts
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move, Round
from appliance.games.blackjack.rules.wording import MOVES, cards_of, holdings
from appliance.model.stored import Codec, require_type
from appliance.model.syllabus import Syllabus
from appliance.panel.scene_parts import Holding
from appliance.panel.words import Amount


def _read_values(data: Any) -> bytes:
    """Return the sorted card values that ten stored counts stand for."""
    counts = [require_type(int, count) for count in require_type(list, data)]
    if len(counts) != 10 or not 0 <= min(counts) <= max(counts) <= 128:
        raise ValueError("not the counts of a shoe")
    return b"".join(bytes([value]) * count for value, count in enumerate(counts, 1))


# Sorted card values, which are stored as ten counts with the aces first.
Values: TypeAlias = Annotated[
    bytes, Codec(lambda values: [values.count(value) for value in range(1, 11)], _read_values)
]


class Decision(NamedTuple):
    """A choice of moves, with all that the player can see.

    Cards are given as their values, sorted, with aces as 1.
    """

    rules: Rules
    hand: Values
    up: int
    unseen: Values  # the hidden card and the shoe
    moves: tuple[Move, ...]
    most_hands: int  # the most hands that splitting this hand could lead to
    discards: Values = b""
    on_table: int = 0  # how many cards are face up, and so neither unseen nor in the tray
    dealt: Cards = b""  # the upcard and then the hand, with their suits, if they were really dealt
    syllabus: Syllabus = Syllabus()

    @classmethod
    def of(cls, round: Round, spare: Amount) -> "Decision":
        """Return the decision that the active hand faces, with `spare` left to stake."""
        shoe = round.shoe
        room = min(round.rules.max_hands - len(round.hands), int(spare // round.bet))
        return cls(
            rules=round.rules,
            hand=values_of(round.hands[round.active].cards),
            up=POINTS[round.dealer[0]],
            unseen=values_of(round.dealer[1:] + shoe.cards[shoe.drawn :]),
            moves=tuple(legal_moves(round, spare)),
            most_hands=1 + room,
            discards=values_of(shoe.reserve),
            on_table=shoe.drawn - shoe.discarded - len(round.dealer[1:]),
            dealt=round.dealer[:1] + round.hand.cards,
        )

    def is_legal(self) -> bool:
        return len(self.hand) >= 2 and 1 <= self.up <= 10

    def from_a_full_shoe(self) -> "Decision":
        """Return the same decision as basic strategy sees it, with no other cards gone."""
        unseen = bytearray(values_of(DECK * self.rules.decks))
        for value in (*self.hand, self.up):
            unseen.remove(value)
        return self._replace(unseen=bytes(unseen), discards=b"")

    def answer(self) -> dict[Move, float]:
        """Return each move's expected net, per bet."""
        if Move.INSURE in self.moves:
            return insurance_values(self.unseen.count(10) / len(self.unseen))
        from appliance.games.blackjack.coach.bags import count_by_value
        from appliance.games.blackjack.coach.splits import split_value
        from appliance.games.blackjack.coach.values import Tree

        lowest = self.hand[0] if Move.SPLIT in self.moves else sum(self.hand)
        may_run_dry = sum(self.unseen) <= 21 - lowest + max(16 - self.up, 10)
        unseen = count_by_value(self.unseen + self.discards if may_run_dry else self.unseen)
        values = Tree(self.rules, self.hand, self.up, unseen).values()
        if Move.SPLIT in self.moves:
            values[Move.SPLIT] = split_value(self.rules, lowest, self.up, unseen, self.most_hands)
        return {move: values[move] for move in self.moves}

    @property
    def plays(self) -> tuple[Move, ...]:
        return self.moves

    @property
    def topic(self) -> str:
        """The decision as a heading, such as "SOFT 18 AGAINST 9"."""
        hand = self.hand
        points = best_total(sum(hand), 1 in hand)
        mine = f"SOFT {points}" if points != sum(hand) else str(points)
        if Move.SPLIT in self.moves:
            mine = f"{RANKS[hand[0] - 1]},{RANKS[hand[0] - 1]}"
        return f"{mine} AGAINST {'ACE' if self.up == 1 else self.up}"

    @property
    def cards_shown(self) -> tuple[Holding, ...]:
        """The cards to show. An older save has only their values, so the suits are made up."""
        if self.dealt:
            return holdings(self.dealt[1:], self.dealt[:1])
        return holdings(cards_of(self.hand), cards_of(bytes([self.up]), variety=3))

    def name(self, play: Move) -> str:
        return MOVES[play].word

    @property
    def fair_counts(self) -> list[int]:
        """The true counts that the player may be going by. The first is the one to teach."""
        return fair_counts(self.unseen, self.on_table)

    @property
    def line(self) -> Line:
        """The chart's row for this decision."""
        if Move.INSURE in self.moves:
            return INSURANCE
        return ("pair", self.hand[0]) if Move.SPLIT in self.moves else line_of(self.hand)


def insurance_values(tens: float) -> dict[Move, float]:
    """Return each answer's net per bet, when this share of the unseen cards are tens."""
    return {Move.DECLINE: 0.0, Move.INSURE: (3 * tens - 1) / 2}


def values_of(cards: Cards) -> bytes:
    """Return the cards' values, sorted, with aces as 1."""
    return bytes(sorted(cards.translate(POINTS)))


def prepare(rules: Rules) -> None:
    """Build the coach's tables ahead of time, by asking about one hand against each upcard."""
    for up in range(1, 11):
        decision = Decision(
            rules, hand=bytes([7, 9]), up=up, unseen=b"", moves=(Move.HIT,), most_hands=1
        )
        decision.from_a_full_shoe().answer()
