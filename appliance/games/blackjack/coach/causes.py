"""Why one move is worth more than another: their difference, split into parts that add up to it.

Every move is measured from standing. A card may improve the hand, spoil it or bust it. A hit adds
the right to draw again, and a double adds a second bet. A split makes new hands, with a second bet.
"""

from collections.abc import Mapping
from enum import Enum, auto

from appliance.games.blackjack.coach.chances import Chances
from appliance.games.blackjack.rules.round import Move


class Cause(Enum):
    IMPROVES = auto()
    SPOILS = auto()
    BUSTS = auto()
    DRAWS_AGAIN = auto()
    SECOND_BET = auto()
    NEW_HANDS = auto()
    SECOND_HAND = auto()  # the second bet of a split
    GIVES_UP = auto()


def causes(
    better: Move, worse: Move, values: Mapping[Move, float], odds: Chances
) -> dict[Cause, float]:
    """Return how much of the better move's lead comes from each cause, for one bet."""
    if worse is Move.SURRENDER:
        return {Cause.GIVES_UP: values[better] - values[worse]}
    if worse is Move.SPLIT:
        return {cause: -part for cause, part in _split_against(better, values).items()}
    if better is Move.SPLIT:
        # Part of its lead may be only that the other move is a poor way to play the pair whole.
        plain = [move for move in (Move.HIT, Move.STAND) if move in values]
        whole = max([worse, *plain], key=values.__getitem__)
        return causes(whole, worse, values, odds) | _split_against(whole, values)
    ahead, behind = (_gains_over_standing(move, values, odds) for move in (better, worse))
    return {cause: ahead.get(cause, 0) - behind.get(cause, 0) for cause in Cause}


def _gains_over_standing(
    move: Move, values: Mapping[Move, float], odds: Chances
) -> dict[Cause, float]:
    standing = values[Move.STAND]
    one_card = values[Move.DOUBLE] / 2 if Move.DOUBLE in values else odds.one_card.net
    harm = {Cause.SPOILS: odds.spoiling.gain, Cause.BUSTS: odds.busting.gain}
    # A card that leaves the hand under 17 changes next to nothing, so the rest is improvement.
    from_the_card = harm | {Cause.IMPROVES: one_card - standing - sum(harm.values())}
    match move:
        case Move.HIT:
            return from_the_card | {Cause.DRAWS_AGAIN: values[move] - one_card}
        case Move.DOUBLE:
            return from_the_card | {Cause.SECOND_BET: one_card}
        case Move.SURRENDER:
            return {Cause.GIVES_UP: values[move] - standing}
    return {}


def _split_against(other: Move, values: Mapping[Move, float]) -> dict[Cause, float]:
    """Return what splitting gains over another move. A double has a second bet too."""
    if other is Move.DOUBLE:
        return {Cause.NEW_HANDS: values[Move.SPLIT] - values[other]}
    each_hand = values[Move.SPLIT] / 2
    return {Cause.NEW_HANDS: each_hand - values[other], Cause.SECOND_HAND: each_hand}
