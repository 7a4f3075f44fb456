"""What a card counter has chosen to learn, which is what their play is judged by."""

from typing import NamedTuple

FIRST_RAMP = (1, 2, 4, 8, 12)
FIRST_INDICES = 18


class Syllabus(NamedTuple):
    """A counter's bets, and how many indices they know. The bets decide which are worth most."""

    ramp: tuple[int, ...] = FIRST_RAMP
    indices: int | None = FIRST_INDICES  # None means all of them
