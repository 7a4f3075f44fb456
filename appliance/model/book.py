"""A player's book: best hands, steps towards milestones, and the last sittings. It stays small."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from appliance.cards.deck import Cards
from appliance.model.question import Mark, Review
from appliance.panel.words import Amount

BEST_HANDS = 4
SITTINGS = 30
LONGEST_SITTING = 50  # rounds, so that someone who never gets up still has a plot
LONGEST_RUN = 999  # that is counted
RIGHT_PLAYS = "plays"  # a tally


def roughly(bank: int) -> int:
    """To three figures. A plot shows no more, and nine full books would not fit the EEPROM."""
    return round(bank, 3 - len(str(bank)))


class NotableHand(NamedTuple):
    """A hand worth remembering."""

    name: str  # also its tally
    rarity: int  # roughly how many rounds it takes to meet one. It only ranks them
    cards: Cards
    wild: int | None = None  # the rank that was wild
    other_hands: tuple[Cards, ...] = ()  # of a split


class RecordBook(NamedTuple):
    """A tally is a thing that milestones count. The mappings are sorted, which packs smaller."""

    hands: tuple[NotableHand, ...] = ()  # the rarest first, and one of each name
    runs: Mapping[str, int] = {}  # by tally: how many have been right in a row, up to now
    best: Mapping[str, int] = {}  # by tally: its longest run, or 1 for what need happen only once
    told: tuple[str, ...] = ()  # the milestones whose announcement has been read
    # By sitting, oldest first. The last of each is kept up to date during play.
    accuracy: tuple[int | None, ...] = ()  # per cent; None if no play was marked
    banks: tuple[int, ...] = ()
    # Of the last sitting.
    rounds: int = 0
    plays: int = 0
    right: int = 0

    def is_legal(self) -> bool:
        in_step = len(self.accuracy) == len(self.banks) <= SITTINGS
        return in_step and 0 <= self.right <= self.plays

    def reaching(self, achievement: str, count: int = 1) -> "RecordBook":
        best = {**self.best, achievement: max(count, self.best.get(achievement, 0))}
        return self._replace(best=dict(sorted(best.items())))

    def after_answer(self, achievement: str, is_right: bool) -> "RecordBook":
        run = min(self.runs.get(achievement, 0) + 1, LONGEST_RUN) if is_right else 0
        runs = dict(sorted({**self.runs, achievement: run}.items()))
        return self._replace(runs=runs).reaching(achievement, run)

    def after_play(self, review: Review, mark: Mark | None) -> "RecordBook":
        """Following a hint shows no skill, so it neither adds to the run nor breaks it."""
        if mark is None or (review.hinted and not mark.cost):
            return self
        return self.after_answer(RIGHT_PLAYS, not mark.cost)

    def after_notable_hands(self, notable_hands: Sequence[NotableHand]) -> "RecordBook":
        """All of a round's count, but only the rarest can be a best hand."""
        if not notable_hands:
            return self
        book, rarest = self, max(notable_hands, key=lambda notable: notable.rarity)
        for notable in notable_hands:
            book = book.reaching(notable.name)
        hands = [rarest, *(hand for hand in self.hands if hand.name != rarest.name)]
        hands.sort(key=lambda hand: -hand.rarity)
        return book._replace(hands=tuple(hands[:BEST_HANDS]))

    def in_sitting(self, has_just_sat_down: bool, bank: Amount) -> "RecordBook":
        """With a last sitting that the round in play belongs to."""
        is_over = self.rounds >= LONGEST_SITTING or (has_just_sat_down and self.rounds > 0)
        if self.banks and not is_over:
            return self
        accuracy = (*self.accuracy, None)[-SITTINGS:]
        banks = (*map(roughly, self.banks), int(bank))[-SITTINGS:]
        return self._replace(accuracy=accuracy, banks=banks, rounds=0, plays=0, right=0)

    def plotting_round(self, bank: Amount) -> "RecordBook":
        return self._replace(banks=(*self.banks[:-1], int(bank)), rounds=self.rounds + 1)

    def plotting_mark(self, mark: Mark | None) -> "RecordBook":
        """Rounded down, so that only perfect play reads 100%."""
        if mark is None or not self.accuracy:
            return self
        plays, right = self.plays + 1, self.right + (not mark.cost)
        accuracy = (*self.accuracy[:-1], 100 * right // plays)
        return self._replace(accuracy=accuracy, plays=plays, right=right)
