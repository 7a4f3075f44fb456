"""Jacks or Better: `deal` five cards, `toggle` holds, `draw` once, collect the `payout`."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from appliance.cards.deck import DECK, Cards, rank, suit
from appliance.cards.shoe import Shoe, Shuffle

HAND = 5
BETS = (1, 2, 3, 4, 5)

_ACE, _TEN, _JACK = 0, 9, 10
_ROYAL = (_ACE, *range(_TEN, 13))
_STRAIGHTS = {_ROYAL, *(tuple(range(low, low + HAND)) for low in range(_TEN))}


class Score(IntEnum):
    NOTHING = 0
    JACKS_OR_BETTER = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


class PayTable(NamedTuple):
    """Named, as in casinos, for the two entries that vary."""

    full_house: int = 9
    flush: int = 6

    def pays(self, score: Score) -> int:
        """Coins for each coin bet, the stake included."""
        return (0, 1, 2, 3, 4, self.flush, self.full_house, 25, 50, 800)[score]


@dataclass(frozen=True)
class Rules:
    pay_table: PayTable = field(default_factory=PayTable)


class Round(NamedTuple):
    rules: Rules
    bet: int
    deck: Cards  # the first five were dealt, and the draw comes from those after
    held: tuple[bool, ...] = (False,) * HAND
    is_open: bool = True

    @property
    def staked(self) -> int:
        return self.bet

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
        whole = len(self.deck) == len(DECK) and Shoe(self.deck).is_whole()
        return (
            whole and len(self.held) == HAND and self.bet in BETS and min(self.rules.pay_table) >= 0
        )


def deal(rules: Rules, bet: int, gathered: Cards, shuffle: Shuffle) -> Round:
    return Round(rules, bet, shuffle(gathered))


def toggle(round: Round, position: int) -> Round:
    return round._replace(held=tuple(held ^ (at == position) for at, held in enumerate(round.held)))


def hold_of(round: Round) -> int:
    """The holds as one number, in which bit n is the nth card."""
    return sum(held << at for at, held in enumerate(round.held))


def kept(cards: Cards, hold: int) -> Cards:
    return bytes(card for at, card in enumerate(cards) if hold >> at & 1)


def draw(round: Round) -> Round:
    return round._replace(is_open=False)


def payout(round: Round) -> int:
    return round.bet * round.rules.pay_table.pays(score(round.hand))


def score(hand: Cards) -> Score:
    return score_ranks(tuple(sorted(map(rank, hand))), suited=len(set(map(suit, hand))) == 1)


def score_ranks(ranks: tuple[int, ...], suited: bool) -> Score:
    """The score of five sorted ranks: all that suits can add is a flush."""
    kinds = len(set(ranks))
    if kinds == HAND:
        if ranks not in _STRAIGHTS:
            return Score.FLUSH if suited else Score.NOTHING
        if not suited:
            return Score.STRAIGHT
        return Score.ROYAL_FLUSH if ranks == _ROYAL else Score.STRAIGHT_FLUSH
    commonest = max(ranks, key=ranks.count)
    most = ranks.count(commonest)
    if kinds == 2:
        return Score.FOUR_OF_A_KIND if most == 4 else Score.FULL_HOUSE
    if kinds == 3:
        return Score.THREE_OF_A_KIND if most == 3 else Score.TWO_PAIR
    return Score.JACKS_OR_BETTER if commonest == _ACE or commonest >= _JACK else Score.NOTHING
