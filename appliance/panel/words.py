"""Words and figures, for any display."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

Amount: TypeAlias = int | Fraction  # of coins or points: whole, or a half more

# For a stake that comes back. Only equal hands TIE: a win and a loss that cancel out do not.
TIE, BET_BACK = "TIE", "BET BACK"


class Prose(str):
    """Text whose letter case matters. Any other may be shown in capitals."""


class Abridged(str):
    """Text that the LCD and the serial line may swap for one of its other wordings."""

    wordings: tuple[str, ...] = ()


def worded(full: str, *briefs: str) -> Abridged:
    return naming_keys(full, full, *briefs)


def naming_keys(by_words: str, *by_number: str) -> Abridged:
    """The colour screen draws keys with words on them, and elsewhere keys have numbers."""
    text = Abridged(by_words)
    text.wordings = by_number
    return text


def wordings(text: str) -> tuple[str, ...]:
    """The fullest first."""
    return text.wordings if isinstance(text, Abridged) else (text,)


def figure(amount: Amount) -> str:
    """Half a coin is written .5."""
    return str(amount) if amount.denominator == 1 else str(float(amount))


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def listed(things: Sequence[str]) -> str:
    """As 1, 3 and 5."""
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def signed(net: Amount) -> str:
    return f"+{figure(net)}" if net > 0 else figure(net)


def outcome_words(net: Amount, even: str = BET_BACK) -> str:
    """Say what a stake came to. `even` is the word for neither a win nor a loss."""
    return f"WON {figure(net)}" if net > 0 else f"LOST {figure(-net)}" if net else even


def part_amount(amount: float) -> str:
    """An average number of coins or points, to about three figures. Never 0.00."""
    return f"{max(amount, 0.01):.{2 if amount < 9.995 else 1 if amount < 99.95 else 0}f}"
