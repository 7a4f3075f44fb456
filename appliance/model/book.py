"""A player's record book: best hands, progress towards milestones, and the last sittings.

Every part has a limit, so that the book stays small.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from appliance.cards.deck import Cards
from appliance.model.question import Mark, Review
from appliance.panel.words import Amount

BEST_HANDS = 4
SITTINGS = 30
LONGEST_SITTING = 50  # rounds, so that someone who never gets up still has a plot
LONGEST_RUN = 999  # a run of right answers is counted no further than this
RIGHT_PLAYS = "plays"  # the achievement for a run of right plays


def to_three_figures(bank: int) -> int:
    """Round a bank to three significant figures.

    A plot shows no more, and nine full books of exact banks would not fit the EEPROM.
    """
    return round(bank, 3 - len(str(bank)))


class NotableHand(NamedTuple):
    """A hand worth remembering."""

    name: str  # also the name of its achievement
    rarity: int  # roughly how many rounds it takes to meet one. It only ranks them
    cards: Cards
    wild: int | None = None  # the rank that was wild
    other_hands: tuple[Cards, ...] = ()  # of a split


class RecordBook(NamedTuple):
    """One player's lasting records.

    An achievement is anything that milestones count. The mappings are kept sorted, because they
    then pack smaller.
    """

    hands: tuple[NotableHand, ...] = ()  # the rarest first, and one of each name
    runs: Mapping[str, int] = {}  # by achievement: the current run of right answers
    best: Mapping[str, int] = {}  # by achievement: its longest run, or 1 for a single event
    told: tuple[str, ...] = ()  # the milestones whose announcement has been read
    # These two have an entry for each sitting, oldest first. Play keeps the last up to date.
    accuracy: tuple[int | None, ...] = ()  # per cent; None if no play was marked
    banks: tuple[int, ...] = ()
    # These three are counts for the last sitting.
    rounds: int = 0
    plays: int = 0
    right: int = 0

    def is_legal(self) -> bool:
        plots_match = len(self.accuracy) == len(self.banks) <= SITTINGS
        return plots_match and 0 <= self.right <= self.plays

    def with_achievement(self, achievement: str, count: int = 1) -> "RecordBook":
        """Return the book with an achievement's best count raised to at least `count`."""
        best = {**self.best, achievement: max(count, self.best.get(achievement, 0))}
        return self._replace(best=dict(sorted(best.items())))

    def after_answer(self, achievement: str, is_right: bool) -> "RecordBook":
        """Return the book with an achievement's run one longer, or ended by a wrong answer."""
        run = min(self.runs.get(achievement, 0) + 1, LONGEST_RUN) if is_right else 0
        runs = dict(sorted({**self.runs, achievement: run}.items()))
        return self._replace(runs=runs).with_achievement(achievement, run)

    def after_play(self, review: Review, mark: Mark | None) -> "RecordBook":
        """Return the book with a marked play counted in the run of right plays.

        Following a hint shows no skill, so it neither adds to the run nor breaks it.
        """
        if mark is None or (review.hinted and not mark.cost):
            return self
        return self.after_answer(RIGHT_PLAYS, not mark.cost)

    def after_notable_hands(self, notable_hands: Sequence[NotableHand]) -> "RecordBook":
        """Return the book with one round's notable hands recorded.

        Each hand counts as an achievement, but only the rarest can become a best hand.
        """
        if not notable_hands:
            return self
        book = self
        rarest = max(notable_hands, key=lambda notable: notable.rarity)
        for notable in notable_hands:
            book = book.with_achievement(notable.name)
        hands = [rarest, *(hand for hand in self.hands if hand.name != rarest.name)]
        hands.sort(key=lambda hand: -hand.rarity)
        return book._replace(hands=tuple(hands[:BEST_HANDS]))

    def with_current_sitting(self, has_just_sat_down: bool, bank: Amount) -> "RecordBook":
        """Return the book with a new sitting begun, unless the round belongs to the last one."""
        is_over = self.rounds >= LONGEST_SITTING or (has_just_sat_down and self.rounds > 0)
        if self.banks and not is_over:
            return self
        accuracy = (*self.accuracy, None)[-SITTINGS:]
        banks = (*map(to_three_figures, self.banks), int(bank))[-SITTINGS:]
        return self._replace(accuracy=accuracy, banks=banks, rounds=0, plays=0, right=0)

    def with_round_plotted(self, bank: Amount) -> "RecordBook":
        """Return the book with one more round, and the new bank, in its last sitting."""
        return self._replace(banks=(*self.banks[:-1], int(bank)), rounds=self.rounds + 1)

    def with_mark_plotted(self, mark: Mark | None) -> "RecordBook":
        """Return the book with a mark counted in the last sitting's accuracy.

        The accuracy is rounded down, so that only perfect play reads 100%.
        """
        if mark is None or not self.accuracy:
            return self
        plays = self.plays + 1
        right = self.right if mark.cost else self.right + 1
        accuracy = (*self.accuracy[:-1], 100 * right // plays)
        return self._replace(accuracy=accuracy, plays=plays, right=right)
