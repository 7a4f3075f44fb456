"""What standing, hitting, doubling and splitting are worth, from any shoe.

The hidden card is as unknown as the rest, so it can be thought of as dealt last. Every value is
weighted by "the dealer has no natural", and divided by that chance only when it is reported.
"""

from functools import cache

import numpy as np

from appliance.games.blackjack.coach import dealer
from appliance.games.blackjack.coach.bags import Floats, Ints, multisets
from appliance.games.blackjack.coach.dealer import ENDINGS
from appliance.games.blackjack.engine import Move, best_total
from appliance.games.blackjack.rules import Rules


@cache
def _shortfall(dealer_wins_ties_to: int) -> Floats:
    """[dealer's ending, player's total]: how far a standing hand falls short of winning."""
    mine, theirs = np.arange(22), np.array(ENDINGS)[:, None]
    ties = (mine == theirs) & (mine > dealer_wins_ties_to)
    return np.where(mine > theirs, 0.0, np.where(ties, 1.0, 2.0))


class Tree:
    """A hand and all that it can grow into. Row 0 is the hand itself; row n is it plus bag n."""

    def __init__(self, rules: Rules, hand: bytes, up: int, unseen: Ints, depth: int = 21) -> None:
        """`depth` limits the points added, where only the first card drawn can matter."""
        bags, room = multisets(), min(21 - sum(hand), depth)
        size = bags.starts[room + 1]
        self.child = np.minimum(bags.child[:, :size], size)
        # A bag that the shoe cannot supply gets values too, but no draw ever leads to it.
        shoes = np.maximum(unseen[:, None] - bags.counts[:, :size], 0.0)
        cards_left = np.maximum(shoes.sum(axis=0), 1)
        self.draw: Floats = shoes / cards_left

        # A bust loses only the share in which the dealer has no natural, given the card drawn.
        busts = self.draw * (self.child == size)
        bust: Floats = -busts.sum(axis=0)
        self.clear: Floats = np.ones(size)
        if rules.peek and up in (1, 10):
            spoiler = 10 - up  # the kind of hidden card that makes a natural
            self.clear -= self.draw[spoiler]
            bust -= (bust * shoes[spoiler] + busts[spoiler]) / np.maximum(cards_left - 1, 1)

        hard = bags.hard[:size] + sum(hand)
        self.totals: Ints = best_total(hard, (bags.counts[0, :size] > 0) | (1 in hand))
        ends = dealer.endings(shoes, up, rules.dealer_hits_soft_17, rules.peek)
        shortfall = ends * _shortfall(rules.dealer_wins_ties_to).take(self.totals, axis=1)
        self.stand: Floats = self.clear - shortfall.sum(axis=0)

        self.best: Floats = np.append(self.stand, 0)  # the last is a bust, already counted
        self.double: Floats = 2 * (bust + (self.draw * self.best[self.child]).sum(axis=0))
        self.hit: Floats = bust
        may_hit = self.totals < 21
        for points in range(room - 1, -1, -1):
            level = slice(bags.starts[points], bags.starts[points + 1])
            hit, best = self.hit[level], self.best[level]
            hit += (self.draw[:, level] * self.best[self.child[:, level]]).sum(axis=0)
            np.maximum(best, hit, out=best, where=may_hit[level])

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
    seconds = tree.child[:, 0]
    worth = (tree.stand if pair == 1 else tree.best)[seconds]
    if pair != 1 and rules.double and rules.double_after_split:
        worth = np.where(tree.totals[seconds] < 21, np.maximum(worth, tree.double[seconds]), worth)
    shares = tree.draw[:, 0] * worth / tree.clear[0]
    again = float(tree.draw[pair - 1, 0] * tree.clear[seconds[pair - 1]] / tree.clear[0])
    if pair == 1 or most_hands == 2 or again == 0:
        return 2 * float(shares.sum())
    paired = float(shares[pair - 1]) / again
    unpaired = float(shares.sum() - shares[pair - 1]) / (1 - again) if again < 1 else 0.0

    @cache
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
