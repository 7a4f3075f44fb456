"""What splitting is worth. docs/methods.md has the method's error."""

from functools import cache
from typing import NamedTuple

import numpy as np

from appliance.games.blackjack.coach.aces import aces_value
from appliance.games.blackjack.coach.bags import VALUES, Counts
from appliance.games.blackjack.coach.values import Tree, standing
from appliance.games.blackjack.rules.house_rules import DOUBLING, Rules

TOTALS = np.arange(22)[:, None]
CLOSE = 0.05  # of a bet. If a resplit looks worse by more, the cards gone will not make it pay


class SplitHand(NamedTuple):
    """One hand of a split, which is not split again."""

    worth: float  # before its second card
    again: float  # the chance that the second card makes a pair
    paired: float  # its worth then


def split_value(rules: Rules, pair: int, up: int, unseen: Counts, most_hands: int) -> float:
    """Return the average net of splitting, for one bet. `unseen` lacks both cards of the pair."""
    if pair == 1:
        return aces_value(rules, up, unseen, most_hands)
    tree = Tree(rules, bytes([pair]), up, unseen)
    first = _split_hand(rules, pair, tree)
    if most_hands == 2 or first.again == 0 or first.paired > 2 * first.worth + CLOSE:
        return 2 * first.worth
    # One card fewer changes standing by about as much whatever else has been drawn.
    fewer = np.maximum(unseen - (pair == VALUES), 0)
    before, after = standing(rules, up, np.column_stack([unseen, fewer]), TOTALS)[0].T
    stand = tree.stand + (after - before)[tree.totals]
    later = _split_hand(rules, pair, Tree(rules, bytes([pair]), up, fewer, stand))
    if later.again == 0:
        later = later._replace(paired=first.paired)
    drawable = int(unseen.sum()) - 1  # all but the dealer's second card
    return _with_resplits(first, later, drawable, most_hands)


def _split_hand(rules: Rules, pair: int, tree: Tree) -> SplitHand:
    """Return the worth of one hand of a split, played as well as the rules allow."""
    seconds = tree.child[:, 0]
    worth, totals = tree.best[seconds], tree.totals[seconds]
    if rules.double and rules.double_after_split:
        allowed = DOUBLING[rules.double_on]
        may_double = (allowed.start <= totals) & (totals < min(allowed.stop, 21))
        worth = np.where(may_double, np.maximum(worth, tree.double[seconds]), worth)
    shares = tree.draw[:, 0] * worth / tree.clear[0]
    again = float(tree.draw[pair - 1, 0] * tree.clear[seconds[pair - 1]] / tree.clear[0])
    return SplitHand(float(shares.sum()), again, float(shares[pair - 1]) / again if again else 0.0)


def _with_resplits(first: SplitHand, later: SplitHand, drawable: int, most_hands: int) -> float:
    """Return the worth of a split whose hands may be split again.

    `later` is `first` with one more of the pair's cards gone. A hand's worth is taken to move in
    a straight line with the share of such cards in the shoe.
    """
    step = max(first.again - later.again, 1e-9)

    @cache
    def onward(waiting: int, hands: int, matches: float, cards: int) -> float:
        """Return the worth of the `waiting` hands that have yet to get a second card."""
        if not waiting:
            return 0.0
        chance = min(1.0, max(0.0, matches / max(cards, 1)))
        # The limits keep the line in bounds in a shoe of a few cards.
        steps = min(max((first.again - chance) / step, -most_hands), most_hands)
        worth = first.worth + steps * (later.worth - first.worth)
        paired = first.paired + steps * (later.paired - first.paired)
        matched = onward(waiting - 1, hands, matches - 1, cards - 1)
        if hands < most_hands:
            matched = max(matched, onward(waiting + 1, hands + 1, matches - 1, cards - 1) - paired)
        unmatched = onward(waiting - 1, hands, matches, cards - 1)
        return worth + chance * matched + (1 - chance) * unmatched

    return onward(2, 2, first.again * drawable, drawable)
