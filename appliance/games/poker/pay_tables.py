"""Each variant's pay table: coins paid for each coin bet, the bet included."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from appliance.games.poker.scores import DEUCE, Score

Figures: TypeAlias = tuple[int, ...]  # a pay table as it is written, in full or in short

MOST_COINS = 5
MOST_PAID = 2000  # under 4000, so that a five-coin column is not mistaken for one coin's
NSUD = (25, 16, 10, 4, 4, 3)  # "not so ugly ducks"


class Variant(NamedTuple):
    """A kind of video poker: its title, its pay tables and any wild rank."""

    title: str
    pays: Mapping[Score, int]  # at full pay, in the order shown
    short_pays: tuple[Figures, ...]  # common in casinos; the panel's editor offers them
    # The lines that each short form sets, shortest first.
    short_forms: tuple[tuple[Score, ...], ...] = (
        (Score.FULL_HOUSE, Score.FLUSH),
        (Score.FULL_HOUSE, Score.FLUSH, Score.STRAIGHT),
    )
    limits: tuple[int, int] = (4, 25)  # of each figure in a short form
    wild: int | None = None  # a rank
    known_as: Mapping[Figures, Figures] = {}  # figures that are one table's nickname

    @property
    def full_pay(self) -> Figures:
        """The full-pay table in its shortest form, such as (9, 6)."""
        return tuple(self.pays[score] for score in self.short_forms[0])

    def read(self, figures: Figures) -> dict[Score, int] | None:
        """Return every line of the pay table, or None if the figures do not fit this variant."""
        figures = self.known_as.get(figures, figures)
        if len(figures) == len(self.pays) and all(1 <= figure <= MOST_PAID for figure in figures):
            return dict(zip(self.pays, figures, strict=True))
        least, most = self.limits
        falling = [most, *figures, least]
        for form in self.short_forms:
            if len(figures) == len(form) and falling == sorted(falling, reverse=True):
                return {**self.pays, **dict(zip(form, figures, strict=True))}
        return None

    def write(self, pays: Mapping[Score, int]) -> Figures:
        """Return the fewest figures that `read` turns into these lines."""
        for form in self.short_forms:
            figures = tuple(pays[score] for score in form)
            if self.read(figures) == pays:
                return figures
        return tuple(pays[score] for score in self.pays)


_JACKS = {
    Score.FOUR_OF_A_KIND: 25,
    Score.FULL_HOUSE: 9,
    Score.FLUSH: 6,
    Score.STRAIGHT: 4,
    Score.THREE_OF_A_KIND: 3,
    Score.TWO_PAIR: 2,
    Score.JACKS_OR_BETTER: 1,
}
_FLUSHES = {Score.ROYAL_FLUSH: 800, Score.STRAIGHT_FLUSH: 50}
_DOUBLED = _JACKS | {Score.FOUR_OF_A_KIND: 50, Score.TWO_PAIR: 1}
_KICKERS = {
    Score.FOUR_ACES_WITH_KICKER: 400,
    Score.FOUR_ACES: 160,
    Score.FOUR_LOW_WITH_KICKER: 160,
    Score.FOUR_LOW: 80,
}
_DEUCES = {
    Score.WILD_ROYAL: 25,
    Score.FIVE_OF_A_KIND: 15,
    Score.STRAIGHT_FLUSH: 9,
    Score.FOUR_OF_A_KIND: 5,
    Score.FULL_HOUSE: 3,
    Score.FLUSH: 2,
}

VARIANTS = {
    "jacks": Variant(
        "JACKS OR BETTER", _FLUSHES | _JACKS, ((9, 5), (8, 6), (8, 5), (7, 5), (6, 5))
    ),
    "bonus": Variant(
        "BONUS POKER",
        {**_FLUSHES, Score.FOUR_ACES: 80, Score.FOUR_LOW: 40, **_JACKS}
        | {Score.FULL_HOUSE: 8, Score.FLUSH: 5},
        ((7, 5), (6, 5)),
    ),
    "double-bonus": Variant(
        "DOUBLE BONUS",
        {**_FLUSHES, Score.FOUR_ACES: 160, Score.FOUR_LOW: 80, **_DOUBLED}
        | {Score.FULL_HOUSE: 10, Score.FLUSH: 7, Score.STRAIGHT: 5},
        ((10, 6), (9, 7), (9, 6), (9, 6, 4)),
    ),
    "double-double-bonus": Variant(
        "DOUBLE DOUBLE BONUS",
        _FLUSHES | _KICKERS | _DOUBLED,
        ((9, 5), (8, 5), (7, 5), (6, 5)),
    ),
    "deuces-wild": Variant(
        "DEUCES WILD",
        {Score.ROYAL_FLUSH: 800, Score.FOUR_DEUCES: 200, **_DEUCES}
        | {Score.STRAIGHT: 2, Score.THREE_OF_A_KIND: 1},
        (NSUD, (25, 15, 9, 4, 4, 3), (20, 12, 9, 5, 3, 2), (20, 12, 10, 4, 4, 3)),
        short_forms=(tuple(_DEUCES),),
        limits=(1, 200),
        wild=DEUCE,
        known_as={(16, 10): NSUD},
    ),
    "bonus-deluxe": Variant(
        "BONUS POKER DELUXE",
        _FLUSHES | _DOUBLED | {Score.FOUR_OF_A_KIND: 80},
        ((9, 5), (8, 6), (8, 5), (7, 5), (6, 5)),
    ),
    "triple-double-bonus": Variant(
        "TRIPLE DOUBLE BONUS",
        {**_FLUSHES, **_KICKERS, **_DOUBLED}
        | {Score.FOUR_ACES_WITH_KICKER: 800, Score.FOUR_LOW_WITH_KICKER: 400}
        | {Score.FLUSH: 7, Score.THREE_OF_A_KIND: 2},
        ((9, 6), (9, 5), (8, 5)),
    ),
}
