"""A counter's hands against one upcard, played out from every spot of a counted shoe."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from appliance.games.blackjack.coach.chart import Line, line_of
from appliance.games.blackjack.coach.counted_shoe import BUST, CountedShoe, Spots
from appliance.games.blackjack.coach.indices import moves_by_count
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move

Finish: TypeAlias = Callable[[int, int], Spots]  # from a hand's last total and its stake


class Hands:
    """Averages of a figure that is known once a hand is finished, such as the hand's net."""

    def __init__(self, shoe: CountedShoe, rules: Rules, up: int, finish: Finish) -> None:
        self.shoe = shoe
        self.rules = rules
        self.up = up
        self.finish = finish
        self._averages: dict[tuple[Line, tuple[Move, ...]], Spots] = {}

    def choices(self, hand: bytes, moves: tuple[Move, ...]) -> dict[Move, Spots]:
        """Return a mask for each move that is ever made: 1 at the spots where it is, else 0."""
        by_count = moves_by_count(self.rules, hand, self.up, moves) if len(moves) > 1 else moves
        if len(set(by_count)) == 1:
            return {by_count[0]: self.shoe.ones}
        return {
            move: np.array([move is chosen for chosen in by_count], np.float32)[
                self.shoe.chart_count
            ]
            for move in moves
            if move in by_count
        }

    def average_after(self, hand: bytes, move: Move) -> Spots:
        """Return the average figure after standing, doubling or hitting with this hand."""
        if move is Move.STAND:
            return self.finish(_total(hand), 1)
        if move is Move.DOUBLE:
            return self.shoe.draw(lambda card: self.finish(_total(hand + bytes([card])), 2))
        return self.shoe.draw(lambda card: self.average_in_play(hand + bytes([card])))

    def average_in_play(
        self, hand: bytes, moves: tuple[Move, ...] = (Move.HIT, Move.STAND)
    ) -> Spots:
        """Return the average figure when the counter picks among `moves` by the total alone."""
        if _total(hand) >= 21:
            return self.average_after(hand, Move.STAND)
        key = line_of(hand), moves
        if key not in self._averages:
            choices = self.choices(hand, moves).items()
            first, *others = (where * self.average_after(hand, move) for move, where in choices)
            self._averages[key] = sum(others, first)
        return self._averages[key]

    def resplits(self, pair: int) -> Spots:
        """Return 1 at the spots where a split hand that pairs is split again, given room."""
        if self.rules.max_hands == 2 or (pair == 1 and not self.rules.resplit_aces):
            return 0 * self.shoe.ones
        choices = self.choices(bytes([pair, pair]), (*self._moves_after_a_split(pair), Move.SPLIT))
        return choices.get(Move.SPLIT, 0 * self.shoe.ones)

    def split_hand(self, pair: int, stays: Spots) -> Spots:
        """Return the average figure for one of the hands that a split ends with.

        `stays` is the weight to give a hand that has paired again.
        """
        moves = self._moves_after_a_split(pair)

        def weight(card: int) -> Spots:
            return stays if card == pair else self.shoe.ones

        played = self.shoe.draw(
            lambda card: weight(card) * self.average_in_play(bytes([pair, card]), moves)
        )
        return played / self.shoe.draw(weight)

    def _moves_after_a_split(self, pair: int) -> tuple[Move, ...]:
        """Return the moves that a split hand may make.

        `double_on` needs no check, because the chart has no double for a total that may not be
        doubled.
        """
        if pair == 1:
            return (Move.STAND,)
        return (
            (Move.HIT, Move.STAND, Move.DOUBLE)
            if self.rules.double_after_split
            else (Move.HIT, Move.STAND)
        )


def _total(hand: bytes) -> int:
    """Return the hand's best total, with every bust counted as `BUST`."""
    return min(line_of(hand)[1], BUST)
