"""What five cards can count as, wild ones included."""

from collections.abc import Iterator
from enum import IntEnum

HAND = 5
# These are ranks, as `rank` numbers them.
ACE = 0
DEUCE = 1
TEN = 9
JACK = 10

ROYAL = frozenset((ACE, *range(TEN, 13)))
STRAIGHTS = (ROYAL, *(frozenset(range(low, low + HAND)) for low in range(TEN)))
_LOW = (1, 2, 3)  # twos, threes and fours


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
    ROYAL_FLUSH = 9  # with no wild card
    FOUR_LOW = 10
    FOUR_LOW_WITH_KICKER = 11
    FOUR_ACES = 12
    FOUR_ACES_WITH_KICKER = 13
    FIVE_OF_A_KIND = 14
    WILD_ROYAL = 15
    FOUR_DEUCES = 16

    @property
    def title(self) -> str:
        return _TITLES.get(self, self.name.replace("_", " "))


_TITLES = {
    Score.FOUR_LOW: "FOUR 2s-4s",
    Score.FOUR_LOW_WITH_KICKER: "FOUR 2s-4s + A-4",
    Score.FOUR_ACES_WITH_KICKER: "FOUR ACES + 2-4",
}


def scores(ranks: tuple[int, ...], suited: bool) -> Iterator[Score]:
    """Yield every score that a hand can count as.

    `ranks` are those of the cards that are not wild, and `suited` is whether they share a suit.
    """
    wilds = HAND - len(ranks)
    kinds = set(ranks)
    commonest = max(kinds, key=ranks.count)
    alike = ranks.count(commonest) + wilds
    straight = len(kinds) == len(ranks) and any(map(kinds.issubset, STRAIGHTS))
    if suited:
        yield Score.FLUSH
    if straight:
        yield Score.STRAIGHT
    if straight and suited:
        yield Score.STRAIGHT_FLUSH
        if kinds <= ROYAL:
            yield Score.WILD_ROYAL if wilds else Score.ROYAL_FLUSH
    if alike >= 2 and (commonest == ACE or commonest >= JACK):
        yield Score.JACKS_OR_BETTER
    if len(kinds) == 3 and alike == 2:
        yield Score.TWO_PAIR
    if alike >= 3:
        yield Score.THREE_OF_A_KIND
    if len(kinds) <= 2 and ranks.count(commonest) <= 3:
        yield Score.FULL_HOUSE
    if alike >= 4:
        yield from _four_of_a_kind_scores(commonest, kinds - {commonest})
    if alike == HAND:
        yield Score.FIVE_OF_A_KIND
    if wilds == 4:
        yield Score.FOUR_DEUCES


def _four_of_a_kind_scores(rank: int, kicker: set[int]) -> Iterator[Score]:
    """Yield every score that four cards of this rank can count as, with this fifth card."""
    yield Score.FOUR_OF_A_KIND
    low_kicker = kicker <= {ACE, *_LOW}
    if rank == ACE:
        yield Score.FOUR_ACES
        if low_kicker:
            yield Score.FOUR_ACES_WITH_KICKER
    elif rank in _LOW:
        yield Score.FOUR_LOW
        if low_kicker:
            yield Score.FOUR_LOW_WITH_KICKER
