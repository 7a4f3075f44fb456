"""A hand's indices as one line to learn: "surrender from -2, else stand from 0, else hit".

THE INDICES prints these lines and the judge follows them, so the two cannot disagree.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from appliance.cards.deck import RANKS
from appliance.games.blackjack.coach.chart import FIRST_TWO_ONLY, Line, hand_name
from appliance.games.blackjack.coach.index_gains import index_gains
from appliance.games.blackjack.coach.indices import LATER_MOVES, Index, departures
from appliance.games.blackjack.coach.ramp import fit_ramp
from appliance.games.blackjack.coach.strategy import chart_move
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move
from appliance.model.syllabus import Syllabus
from appliance.panel.words import figure_with_sign


class Step(NamedTuple):
    """A move, and the true counts at which to make it. A missing limit is no limit."""

    move: Move
    start: int | None = None  # the lowest count
    stop: int | None = None  # the first count that is too high

    def applies_at(self, count: int) -> bool:
        is_high_enough = self.start is None or count >= self.start
        return is_high_enough and (self.stop is None or count < self.stop)

    @property
    def counts(self) -> str:
        """The counts in words, such as "from +2", or "" for every count."""
        if self.start is None:
            return "" if self.stop is None else f"below {figure_with_sign(self.stop)}"
        start = f"from {figure_with_sign(self.start)}"
        return start if self.stop is None else f"{start} to {figure_with_sign(self.stop - 1)}"


class IndexLine(NamedTuple):
    """One hand against one upcard. The play is the first step that applies and is allowed."""

    line: Line
    up: int
    steps: tuple[Step, ...]

    @property
    def hand(self) -> str:
        return f"{hand_name(self.line)} v {RANKS[self.up - 1]}"

    @property
    def words(self) -> str:
        *firsts, last = self.steps
        choices = [f"{step.move} {step.counts or 'if allowed'}" for step in firsts]
        return ", else ".join([*choices, f"{last.move} {last.counts}".strip()])

    def move_at(self, count: int, moves: Collection[Move]) -> Move | None:
        """Return the line's play at this true count, or None if it names none of `moves`."""
        steps = (step for step in self.steps if step.move in moves and step.applies_at(count))
        return next((step.move for step in steps), None)


@lru_cache(maxsize=4)
def learnt_lines(rules: Rules, syllabus: Syllabus) -> Mapping[tuple[Line, int], IndexLine]:
    """Return the lines that a player is learning, by row and upcard, the most valuable first."""
    learnt = index_gains(rules, fit_ramp(syllabus.ramp, rules)).best(syllabus.indices)
    return {(line.line, line.up): line for line in lines_of(rules, learnt)}


def lines_of(rules: Rules, indices: Sequence[Index]) -> list[IndexLine]:
    """Return a line for each hand that these indices are about, in their order."""
    cells = dict.fromkeys((index.line, index.up) for index in indices)
    lines = [IndexLine(line, up, _steps(rules, line, up, indices)) for line, up in cells]
    return [line for line in lines if any(step.counts for step in line.steps)]


def _steps(rules: Rules, line: Line, up: int, learnt: Collection[Index]) -> tuple[Step, ...]:
    """Return a hand's steps. Doubling and surrender come first, as they do at the table."""
    opening = _ranges(rules, line, up, tuple(Move), learnt)
    firsts = [step for step in opening if step.move in FIRST_TWO_ONLY]
    if line[0] == "pair":
        rest = [step for step in opening if step.move not in FIRST_TWO_ONLY]
    else:
        rest = _ranges(rules, line, up, LATER_MOVES, learnt)
    # From the highest count down, each step needs only its start, and the last needs none.
    higher = [Step(step.move, step.start) for step in reversed(rest[1:])]
    return (*firsts, *higher, *(Step(step.move) for step in rest[:1]))


def _ranges(
    rules: Rules, line: Line, up: int, moves: tuple[Move, ...], learnt: Collection[Index]
) -> list[Step]:
    """Return the play for each range of counts, lowest first, for a hand that has these moves."""
    downwards, upwards = (
        list(takewhile(learnt.__contains__, side)) for side in departures(rules, line, up, moves)
    )
    changes = [*reversed(downwards), *upwards]
    if not changes:
        return [Step(chart_move(rules, line, up, moves))]
    plays = [changes[0].below, *(index.at_or_above for index in changes)]
    limits = [index.true for index in changes]
    return list(map(Step, plays, [None, *limits], [*limits, None]))
