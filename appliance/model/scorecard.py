"""What the report on a practice, the test or a challenge is made from."""

from collections.abc import Mapping
from typing import NamedTuple

from appliance.model.question import Mark, PlayKind, Review

MOST_KEPT = 40  # mistakes of each kind, so that the scorecard fits the EEPROM
LONGEST_THOUGHT = 30.0  # seconds. Anyone who takes longer has been called away.


class Tally(NamedTuple):
    asked: int = 0
    right: int = 0

    def after(self, is_right: bool) -> "Tally":
        return Tally(self.asked + 1, self.right + is_right)


class WrongCount(NamedTuple):
    """A running count that the player gave, and what it really was."""

    given: int
    right: int


class JudgedBet(NamedTuple):
    """A bet, beside the bet that the player's ramp called for."""

    bet: int
    right: int
    running_count: int
    decks_left: float
    true_count: int

    @property
    def is_far_off(self) -> bool:
        return self.bet > 2 * self.right or 2 * self.bet < self.right


class RampWorth(NamedTuple):
    """What a counter's ramp should win at a table."""

    win_per_100: float  # rounds, in the table's own money
    edges: Mapping[int, float]  # the player's, for one bet, at each true count that comes up

    def edge_at(self, true_count: int) -> float:
        return self.edges[min(self.edges, key=lambda known: abs(known - true_count))]


class Scorecard(NamedTuple):
    """The detail behind a contest's total of marks."""

    index_plays: Tally = Tally()
    insurance: Tally = Tally()
    counts: Tally = Tally()
    bets: Tally = Tally()
    seconds: float = 0.0  # spent deciding on plays
    bets_far_off: int = 0
    # By true count, such as "+3": how many chips too few, and too many, were bet in all.
    underbet: Mapping[str, int] = {}
    overbet: Mapping[str, int] = {}
    # These three have the latest mistakes, oldest first.
    wrong_plays: tuple[Review, ...] = ()
    wrong_counts: tuple[WrongCount, ...] = ()
    wrong_bets: tuple[JudgedBet, ...] = ()

    @property
    def has_mistakes(self) -> bool:
        return bool(self.wrong_plays or self.wrong_counts or self.wrong_bets)

    def after_thinking(self, seconds: float) -> "Scorecard":
        return self._replace(seconds=round(self.seconds + min(seconds, LONGEST_THOUGHT), 2))

    def after_mark(self, review: Review, mark: Mark | None) -> "Scorecard":
        if mark is None:
            return self
        card = self
        if mark.kind is PlayKind.INDEX:
            card = card._replace(index_plays=card.index_plays.after(not mark.cost))
        elif mark.kind is PlayKind.INSURANCE:
            card = card._replace(insurance=card.insurance.after(not mark.cost))
        if not mark.cost:
            return card
        wrong_plays = (*card.wrong_plays, review._replace(mark=mark))
        return card._replace(wrong_plays=wrong_plays[-MOST_KEPT:])

    def after_count(self, given: int, right: int) -> "Scorecard":
        card = self._replace(counts=self.counts.after(given == right))
        if given == right:
            return card
        wrong_counts = (*card.wrong_counts, WrongCount(given, right))
        return card._replace(wrong_counts=wrong_counts[-MOST_KEPT:])

    def after_bet(self, judged: JudgedBet) -> "Scorecard":
        card = self._replace(bets=self.bets.after(judged.bet == judged.right))
        if judged.bet == judged.right:
            return card
        count = f"{judged.true_count:+}"
        return card._replace(
            bets_far_off=card.bets_far_off + judged.is_far_off,
            underbet=_with_more(card.underbet, count, judged.right - judged.bet),
            overbet=_with_more(card.overbet, count, judged.bet - judged.right),
            wrong_bets=(*card.wrong_bets, judged)[-MOST_KEPT:],
        )


def _with_more(totals: Mapping[str, int], count: str, chips: int) -> Mapping[str, int]:
    """Return the totals with these chips added, if they are more than none."""
    return {**totals, count: totals.get(count, 0) + chips} if chips > 0 else totals
