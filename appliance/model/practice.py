"""The end of the counting course: one player's rounds, for chips that touch no bank."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from appliance.model.played import Played
from appliance.model.purse import Purse
from appliance.model.scorecard import Scorecard, Tally
from appliance.model.sitting import Marks
from appliance.model.stored import GameName, GameRules

# A player's book records a pass under one of these names.
PRACTICE_PASSED = "practice"
TEST_PASSED = "test"
ROUNDS_TO_PASS = 20  # a practice. The test is as long as its shoe.


class Progress(StrEnum):
    PLAYING = "playing"
    STOPPED = "stopped"
    SHOE_FINISHED = "shoe finished"  # which is how the test ends


class Practice(NamedTuple):
    """A practice, or the test, which is a practice of one shoe with no help."""

    game: GameName
    rules: GameRules
    chips: Purse
    computer_seats: int = 0  # other seats, which come before the player's
    chart: Mapping[str, str] = {}  # those seats' strategy, kept so they never wait for the coach
    bet: int = 0  # the last bet made
    last: Played | None = None  # the round that has just ended
    is_test: bool = False
    progress: Progress = Progress.PLAYING
    marks: Marks = Marks()
    scorecard: Scorecard = Scorecard()
    count_asked_at: int = 0  # how many cards had been dealt when the count was last asked for

    @property
    def is_long_enough(self) -> bool:
        """Whether there has been enough play for a verdict."""
        if self.is_test:
            return self.progress is Progress.SHOE_FINISHED
        return self.chips.rounds >= ROUNDS_TO_PASS

    @property
    def shortfalls(self) -> list[str]:
        """Which of the plays, the counts and the bets were not good enough for a pass."""
        marks, card = self.marks, self.scorecard
        plays = Tally(marks.plays + marks.unmarked, marks.plays - marks.mistakes)
        is_good = {
            "plays": _is_nine_in_ten(plays),
            "counts": _is_nine_in_ten(card.counts),
            "bets": _is_nine_in_ten(card.bets) and not card.bets_far_off,
        }
        return [part for part in is_good if not is_good[part]]

    @property
    def is_passed(self) -> bool:
        return self.is_long_enough and not self.shortfalls


def _is_nine_in_ten(tally: Tally) -> bool:
    return 10 * tally.right >= 9 * tally.asked
