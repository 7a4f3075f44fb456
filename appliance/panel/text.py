"""Fitting words and cards into twenty columns."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from fractions import Fraction

    Amount: TypeAlias = int | Fraction  # of coins or points: whole, or a half more
else:
    Amount = int  # only annotations use it, and `fractions` is too slow to load for STARTING

ROWS = 4
COLUMNS = 20
CARD_BACK = "▒"


def fit(*wordings: str) -> str:
    """The first wording that fits a row, or else the last, cut short."""
    return next((text for text in wordings if len(text) <= COLUMNS), wordings[-1][:COLUMNS])


def spread(left: str, right: str) -> str:
    """One text at each end of a row. Too long if they leave no gap, so that `fit` passes it by."""
    return f"{left} {right.rjust(COLUMNS - len(left) - 1)}"


def centre(text: str) -> str:
    return f"{text:^{COLUMNS}}"


def listing(facts: Mapping[str, str | Amount]) -> list[str]:
    """A row for each fact: its name at the left, its value at the right."""
    return [
        spread(name, value if isinstance(value, str) else figure(value))
        for name, value in facts.items()
    ]


def padded(rows: Sequence[str], count: int) -> list[str]:
    """Exactly this many: the first of these, and then blanks."""
    return [*rows[:count], *[""] * (count - len(rows))]


def card_row(who: str, shown: Sequence[str], verdict: str) -> str:
    """A long hand drops spaces, then suits, then its oldest cards; never its verdict."""
    ranks = "".join(face[0] for face in shown)
    room = COLUMNS - len(who) - len(verdict) - 2
    spellings = (" ".join(shown), "".join(shown), ranks, "<" + ranks[1 - room :])
    return fit(*(spread(f"{who} {cards}", verdict) for cards in spellings))


def figure(amount: Amount) -> str:
    """Half a coin is written .5."""
    return str(amount) if amount.denominator == 1 else str(float(amount))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + "S" * (count != 1)


def signed(net: Amount) -> str:
    return "+" * (net > 0) + figure(net)


def outcome_words(net: Amount) -> str:
    """What a stake came to."""
    return f"WON {figure(net)}" if net > 0 else f"LOST {figure(-net)}" if net else "EVEN"


def part_amount(amount: float) -> str:
    """An average number of coins or points, in about four columns. Never 0.00."""
    return f"{max(amount, 0.01):.{2 if amount < 9.995 else 1 if amount < 99.95 else 0}f}"
