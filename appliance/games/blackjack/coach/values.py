"""What standing, hitting, doubling and splitting are worth, from any shoe.

The hidden card is as unknown as the rest, so it can be thought of as dealt last. Every value is
weighted by "the dealer has no natural", and divided by that chance only when it is reported.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from appliance.games.blackjack.coach import dealer
from appliance.games.blackjack.coach.dealer import ENDINGS, Floats, Ints
from appliance.games.blackjack.engine import Move, best_total
from appliance.games.blackjack.rules import Rules

VALUES = np.arange(1, 11)


class Multisets(NamedTuple):
    """Every bag of cards with a hard total up to 21, lowest total first."""

    counts: Ints  # [bag, kind]
    hard: Ints
    child: Ints  # [bag, kind]: the bag with one more such card, or past the end for a bust
    starts: list[int]  # [total]: its first bag


@cache
def multisets() -> Multisets:
    bags: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    for value in range(1, 11):
        bags = [
            (hard + count * value, (*bag, count))
            for hard, bag in bags
            for count in range((21 - hard) // value + 1)
        ]
    bags.sort()
    counts, hard = np.array([bag for _, bag in bags]), np.array([hard for hard, _ in bags])
    places = 22 ** np.arange(10, dtype=np.int64)
    keys = counts @ places
    order, wanted = np.argsort(keys), keys[:, None] + places
    found = order[np.minimum(np.searchsorted(keys, wanted, sorter=order), len(keys) - 1)]
    child = np.where(keys[found] == wanted, found, len(keys))
    return Multisets(counts, hard, child, np.searchsorted(hard, range(23)).tolist())


def tally(points: bytes) -> Ints:
    """Card values, aces as 1, as ten counts."""
    return np.array([points.count(value) for value in range(1, 11)])


def clear_of_natural(shoes: Ints, up: int, rules: Rules) -> Floats:
    """[shoe]: the chance that the hidden card does not make a natural."""
    if not rules.peek or up not in (1, 10):
        return np.ones(len(shoes))
    chance: Floats = 1 - shoes[:, 10 - up] / np.maximum(shoes.sum(axis=1), 1)
    return chance


@cache
def _shortfall(dealer_wins_ties_to: int) -> Floats:
    """[player's total, dealer's ending]: how far a standing hand falls short of winning."""
    mine, theirs = np.arange(22)[:, None], np.array(ENDINGS)
    ties = (mine == theirs) & (mine > dealer_wins_ties_to)
    return np.where(mine > theirs, 0.0, np.where(ties, 1.0, 2.0))


class Tree:
    """A hand and all that it can grow into. Row 0 is the hand itself; row n is it plus bag n."""

    def __init__(self, rules: Rules, hand: bytes, up: int, unseen: Ints, depth: int = 21) -> None:
        """`depth` limits the points added, where only the first card drawn can matter."""
        bags, room = multisets(), min(21 - sum(hand), depth)
        size = bags.starts[room + 1]
        self.child = np.minimum(bags.child[:size], size)
        shoes = unseen - bags.counts[:size]
        self.possible = (shoes >= 0).all(axis=1)
        shoes = np.maximum(shoes, 0)
        cards_left = np.maximum(shoes.sum(axis=1), 1)
        self.draw: Floats = shoes / cards_left[:, None]
        self.clear = clear_of_natural(shoes, up, rules)

        hard = bags.hard[:size] + sum(hand)
        self.totals: Ints = best_total(hard, (bags.counts[:size, 0] > 0) | (1 in hand))
        ends = np.zeros((size, len(ENDINGS)))
        ends[self.possible] = dealer.endings(
            shoes[self.possible], up, rules.dealer_hits_soft_17, rules.peek
        )
        shortfall = ends * _shortfall(rules.dealer_wins_ties_to)[self.totals]
        self.stand: Floats = self.clear - shortfall.sum(axis=1)

        # A bust loses only the share in which the dealer has no natural, given the card drawn.
        clear_after: Floats = np.ones((size, 10))
        if rules.peek and up in (1, 10):
            spoilers = shoes[:, 10 - up, None] - (11 - up == VALUES)
            clear_after = 1 - spoilers / np.maximum(cards_left - 1, 1)[:, None]
        bust = -(self.draw * clear_after * (self.child == size)).sum(axis=1)

        self.double: Floats = 2 * (
            bust + (self.draw * np.append(self.stand, 0)[self.child]).sum(axis=1)
        )
        self.hit: Floats = bust
        self.best: Floats = np.zeros(size + 1)
        may_hit = self.totals < 21
        for points in range(room, -1, -1):
            level = slice(bags.starts[points], bags.starts[points + 1])
            self.hit[level] += (self.draw[level] * self.best[self.child[level]]).sum(axis=1)
            better = may_hit[level] & (self.hit[level] > self.stand[level])
            self.best[level] = np.where(better, self.hit[level], self.stand[level])

    def values(self, row: int = 0) -> dict[Move, float]:
        """Per bet, given that the dealer has no natural."""
        clear = float(self.clear[row])
        weighted = {Move.STAND: self.stand, Move.HIT: self.hit, Move.DOUBLE: self.double}
        return {move: float(value[row]) / clear for move, value in weighted.items()} | {
            Move.SURRENDER: -0.5
        }


def split_value(rules: Rules, pair: int, up: int, unseen: Ints, most_hands: int) -> float:
    """Per bet, with `unseen` lacking both cards of the pair. docs/coach.md has the method's error.

    One hand is solved exactly. Each further one is taken to be worth the same, and only the chance
    of another card of the pair's value follows the cards as they come.
    """
    tree = Tree(rules, bytes([pair]), up, unseen, depth=10 if pair == 1 else 21)
    seconds = tree.child[0]
    worth = (tree.stand if pair == 1 else tree.best)[seconds]
    if pair != 1 and rules.double and rules.double_after_split:
        worth = np.where(tree.totals[seconds] < 21, np.maximum(worth, tree.double[seconds]), worth)
    shares = tree.draw[0] * worth / tree.clear[0]
    again = float(tree.draw[0, pair - 1] * tree.clear[seconds[pair - 1]] / tree.clear[0])
    if pair == 1 or most_hands == 2 or again == 0:
        return 2 * float(shares.sum())
    paired = float(shares[pair - 1]) / again
    unpaired = float(shares.sum() - shares[pair - 1]) / (1 - again) if again < 1 else 0.0

    def onward(waiting: int, hands: int, matches: float, cards: int) -> float:
        """With so many hands still waiting for a second card."""
        if not waiting:
            return 0.0
        chance = min(1.0, max(0.0, matches / max(cards, 1)))
        matched = paired + onward(waiting - 1, hands, matches - 1, cards - 1)
        if hands < most_hands:
            matched = max(matched, onward(waiting + 1, hands + 1, matches - 1, cards - 1))
        return chance * matched + (1 - chance) * (
            unpaired + onward(waiting - 1, hands, matches, cards - 1)
        )

    drawable = int(unseen.sum()) - 1  # all but the hidden card
    return onward(2, 2, again * drawable, drawable)
