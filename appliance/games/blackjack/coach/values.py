"""What standing, hitting and doubling are worth, from any shoe.

The hidden card is as unknown as the rest, so it can be thought of as dealt last. Every value is
weighted by "the peek finds no natural", and divided by that chance only when it is reported.
There is no large matrix product, so it matters little which BLAS NumPy has.
"""

from functools import lru_cache

import numpy as np

from appliance.games.blackjack.coach import dealer
from appliance.games.blackjack.coach.bags import Counts, Floats, Ints, multisets
from appliance.games.blackjack.coach.dealer import ENDINGS
from appliance.games.blackjack.coach.priced import check_priced
from appliance.games.blackjack.rules.hands import best_total
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules
from appliance.games.blackjack.rules.round import Move


@lru_cache(maxsize=8)
def showdowns(rules: Rules) -> Floats:
    """Return who wins, as [dealer's ending, player's total]: 1, 0 for a tie, or -1."""
    table = [[rules.showdown(mine, theirs) for mine in range(22)] for theirs in ENDINGS]
    return np.array(table, float)


def natural_chance(rules: Rules, up: int, shoes: Floats) -> Floats:
    """Return, for each shoe, the chance that the dealer's second card makes a natural."""
    if rules.hole_card is HoleCard.BLIND or up not in (1, 10):
        return np.zeros(shoes.shape[1])
    chance: Floats = shoes[10 - up] / np.maximum(shoes.sum(axis=0), 1)
    return chance


def standing(rules: Rules, up: int, shoes: Floats, totals: Ints) -> tuple[Floats, Floats]:
    """Return the weighted value of standing on each total, and each shoe's weight.

    `totals` is [any, shoe]. A weight is the chance that the peek finds no natural.
    """
    naturals = rules.hole_card is not HoleCard.BLIND
    ends = dealer.endings(shoes, up, rules.dealer_hits_soft_17, naturals)
    # A standing hand beats a bust, so only the dealer's other endings fall short of a win.
    by_ending = (1 - showdowns(rules)).take(totals, axis=1)
    shortfall = (ends[:, None] * by_ending).sum(axis=0)
    natural = natural_chance(rules, up, shoes)
    if rules.hole_card is HoleCard.NONE:  # a natural is one more ending, and beats everything
        return 1 - shortfall - 2 * natural, np.ones_like(natural)
    return 1 - natural - shortfall, 1 - natural


class Tree:
    """A hand and all that it can grow into. Row 0 is the hand itself; row n is it plus bag n."""

    def __init__(
        self, rules: Rules, hand: bytes, up: int, unseen: Counts, stand: Floats | None = None
    ) -> None:
        """Work out what each move is worth, for every hand that this hand can become.

        `stand` may give an estimate for each row, in place of the dealer's exact draws.
        """
        check_priced(rules)
        bags, room = multisets(), 21 - sum(hand)
        size = bags.starts[room + 1]
        self.child = np.minimum(bags.child[:, :size], size)
        # A bag that the shoe cannot supply gets values too, but no draw ever leads to it.
        shoes = np.maximum(unseen[:, None] - bags.counts[:, :size], 0.0)
        cards_left = np.maximum(shoes.sum(axis=0), 1)
        self.draw: Floats = shoes / cards_left

        hard = bags.hard[:size] + sum(hand)
        self.totals: Ints = best_total(hard, (bags.counts[0, :size] > 0) | (1 in hand))
        if stand is None:
            stand = standing(rules, up, shoes, self.totals[None])[0][0]
        self.stand: Floats = stand
        natural = natural_chance(rules, up, shoes)
        # [row]: the chance of a natural that is still to come, once any peek has found none.
        self.late: Floats = natural * (rules.hole_card is HoleCard.NONE)
        self.clear: Floats = 1 - (natural - self.late)

        # A bust loses only the share in which the peek finds nothing, given the card drawn.
        busts = self.draw * (self.child == size)
        bust: Floats = -busts.sum(axis=0)
        if rules.hole_card is HoleCard.PEEK and up in (1, 10):
            spoiler = 10 - up  # the kind of hidden card that makes a natural
            bust -= (bust * shoes[spoiler] + busts[spoiler]) / np.maximum(cards_left - 1, 1)

        self.best: Floats = np.append(self.stand, 0)  # the last is a bust, already counted
        self.double: Floats = 2 * (bust + (self.draw * self.best.take(self.child)).sum(axis=0))
        self.hit: Floats = bust
        may_hit = self.totals < 21
        for points in range(room - 1, -1, -1):
            level = slice(bags.starts[points], bags.starts[points + 1])
            hit, best = self.hit[level], self.best[level]
            hit += (self.draw[:, level] * self.best.take(self.child[:, level])).sum(axis=0)
            np.maximum(best, hit, out=best, where=may_hit[level])

    def values(self, row: int = 0) -> dict[Move, float]:
        """Return each move's net for one bet, given that any peek has found no natural."""
        clear = float(self.clear[row])
        weighted = {Move.STAND: self.stand, Move.HIT: self.hit, Move.DOUBLE: self.double}
        values = {move: float(value[row]) / clear for move, value in weighted.items()}
        return values | {Move.SURRENDER: -(1 + float(self.late[row])) / 2}
