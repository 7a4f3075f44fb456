"""What a milestone is, and those that games share. None may reward a big bet or long hours."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from appliance.model.book import RIGHT_PLAYS, NotableHand, RecordBook
from appliance.ui.state import State

# These are the names of achievements.
DRILLED = "drills"
MENDED = "mended"
GOOD_CHALLENGE = "good challenge"
PERFECT_CHALLENGE = "perfect challenge"

GOOD_SKILL = 0.98


class Milestone(NamedTuple):
    name: str  # in the EEPROM, once it has been announced
    task: str
    achievement: str
    target: int = 1

    def is_earned_in(self, book: RecordBook) -> bool:
        return book.best.get(self.achievement, 0) >= self.target


def for_hand(name: str, task: str) -> Milestone:
    """Return the milestone that a `NotableHand` of the same name earns."""
    return Milestone(name, task, name)


# These can be earned in any game. Each list has its easiest first.
FOR_PLAY = (
    Milestone("STEADY HAND", "Make 20 right plays in a row, unaided.", RIGHT_PLAYS, 20),
    Milestone("BY THE BOOK", "Make 50 right plays in a row, unaided.", RIGHT_PLAYS, 50),
    Milestone("FLAWLESS", "Make 150 right plays in a row, unaided.", RIGHT_PLAYS, 150),
)
# These can be earned in a game that has drills and the challenge.
FOR_STUDY = (
    Milestone("QUICK STUDY", "Get 10 drill answers right in a row.", DRILLED, 10),
    Milestone("LESSON LEARNT", "Drill a weak hand until it is mended.", MENDED),
    Milestone("TOP MARKS", "Get 40 drill answers right in a row.", DRILLED, 40),
    Milestone("CONTENDER", f"Score {GOOD_SKILL:.0%} in the challenge.", GOOD_CHALLENGE),
    Milestone("PERFECT SCORE", "Score 100% in the challenge.", PERFECT_CHALLENGE),
)


def with_notable_hands(state: State, notable_hands: Sequence[NotableHand]) -> State:
    """Record a round's notable hands.

    Call this before `finish_round`, which saves them with the payout.
    """
    return replace(state, saved=state.session.with_notable_hands(notable_hands))


def after_challenge(book: RecordBook, skill: float) -> RecordBook:
    """Return the book with any achievements that this challenge score earns."""
    if skill >= GOOD_SKILL:
        book = book.with_achievement(GOOD_CHALLENGE)
    return book.with_achievement(PERFECT_CHALLENGE) if skill == 1 else book
