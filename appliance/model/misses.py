"""A player's weak hands, and which hand a drill should ask next."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from appliance.model.stored import GameName, GameRules

MOST_MISSES = 24
MENDED_AFTER = 3  # right answers in a row
WEAK_HAND_EVERY = 3  # one question in so many is a weak hand
SPACING = 2  # other questions must come before a hand is asked again


class Miss(NamedTuple):
    """A weak hand: a hand that the player has played wrongly, and has not yet mended."""

    game: GameName
    hand: str  # the game's own key for it
    times: int = 1  # how often it has been played wrongly
    run: int = 0  # right answers since the last wrong one
    rules: GameRules | None = None  # the rules it was met under, unless an older format lost them

    def is_at(self, game: str, rules: object) -> bool:
        """Return whether this hand was missed in this game, under these rules."""
        return self.game == game and self.rules in (None, rules)


def after_answer(
    misses: Sequence[Miss], game: str, rules: object, hand: str, right: bool
) -> tuple[Miss, ...]:
    """Return the weak hands after a right or wrong answer about `hand`.

    The hand goes to the back of the queue, or leaves once it is mended. If there is no room for a
    new weak hand, the hand that is nearest to being mended is dropped.
    """
    old = next((miss for miss in misses if miss.is_at(game, rules) and miss.hand == hand), None)
    rest = [miss for miss in misses if miss is not old]
    if right:
        if old is None or old.run + 1 >= MENDED_AFTER:
            return tuple(rest)
        return (*rest, old._replace(run=old.run + 1))
    if len(rest) >= MOST_MISSES:
        rest.remove(min(rest, key=lambda miss: (-miss.run, miss.times)))
    times = min(99, old.times + 1) if old else 1
    return (*rest, Miss(game, hand, times=times, rules=rules))


def next_hand(
    weak: Sequence[str], course: Sequence[str], place: int, asked: Sequence[str]
) -> tuple[str | None, int]:
    """Return the hand to ask next, and the place in the course afterwards.

    The hand is a weak hand if one is due, or else the next of the course. Going through the course
    in turn, from one drill to the next, finds weak hands sooner than drawing from it at random,
    which asks some hands again before others at all.
    """
    rested = [hand for hand in weak if hand not in asked[-SPACING:]]
    if not course:
        return next(iter(rested or weak), None), place
    if rested and len(asked) % WEAK_HAND_EVERY == WEAK_HAND_EVERY - 1:
        return rested[0], place
    return course[place % len(course)], (place + 1) % len(course)


def weakest(misses: Sequence[Miss], among: Collection[str]) -> list[Miss]:
    """Return the misses whose hands are in `among`, the most often missed first."""
    own = (miss for miss in misses if miss.hand in among)
    return sorted(own, key=lambda miss: (-miss.times, miss.run))
