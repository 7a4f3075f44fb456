"""Words and figures, for any display."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NoReturn, TypeAlias

Amount: TypeAlias = int | Fraction  # of coins or points: whole, or a half more

# For a stake that comes back. Only equal hands TIE: a win and a loss that cancel out do not.
TIE, BET_BACK = "TIE", "BET BACK"


class Worded:
    """Text with other wordings, which the LCD and the serial line choose from.

    It is not a `str`, because slicing or formatting a string would silently drop the wordings.
    Call `in_full` where only a plain string will do.
    """

    def __init__(self, full: str, wordings: tuple[str, ...]) -> None:
        self.full = full  # for the colour screen, which has room
        self.wordings = wordings  # from the longest to the shortest

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.full, self.wordings))

    def __bool__(self) -> bool:
        return bool(self.full)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.full!r}, {self.wordings!r})"

    def __str__(self) -> NoReturn:
        # A type checker lets any value into an f-string, so that mistake is caught here.
        raise TypeError(f"{self!r} was used as a plain string")


class Prose(Worded):
    """Text whose letter case matters. Any other text may be shown in capitals.

    `in_letters` is for the LCD and the serial line, if they call something by another name.
    """

    def __init__(self, text: str, in_letters: str = "") -> None:
        super().__init__(text, (in_letters or text,))


Text: TypeAlias = str | Worded


def worded(full: str, *briefs: str) -> Worded:
    """Return text that a small display may swap for one of the briefer wordings."""
    return Worded(full, (full, *briefs))


def text_with_key_names(by_words: str, *by_number: str) -> Worded:
    """Return text that names a key: by its word on the colour screen, and elsewhere by number."""
    return Worded(by_words, by_number)


def in_full(text: Text) -> str:
    """Return the text as the colour screen and the commands show it."""
    return text if isinstance(text, str) else text.full


def wordings(text: Text) -> tuple[str, ...]:
    """Return the ways that the LCD may show the text, from the longest to the shortest."""
    return (text,) if isinstance(text, str) else text.wordings


def figure(amount: Amount) -> str:
    """Return an amount as text, with half a coin written as .5."""
    return str(amount) if amount.denominator == 1 else str(float(amount))


def count_with_noun(count: int, noun: str) -> str:
    """Return a count with its noun, such as "1 hand" or "2 hands"."""
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def join_with_and(things: Sequence[str]) -> str:
    """Return the things as a list in words, such as "1, 3 and 5"."""
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def figure_with_sign(net: Amount) -> str:
    """Return a net amount as text, with a plus sign if it is a gain."""
    return f"+{figure(net)}" if net > 0 else figure(net)


def outcome_words(net: Amount, even: str = BET_BACK) -> str:
    """Say what a stake came to. `even` is the word for neither a win nor a loss."""
    if net > 0:
        return f"WON {figure(net)}"
    if net < 0:
        return f"LOST {figure(-net)}"
    return even


def places_to_tell_apart(one: float, other: float, least: int = 0) -> int:
    """Return how many decimal places two figures need, so as not to read the same."""
    enough = (places for places in range(least, 6) if round(one, places) != round(other, places))
    return next(enough, 6)


def average_figure(amount: float) -> str:
    """Return an average number of coins or points, to about three figures and never as 0.00."""
    if amount < 9.995:
        return f"{max(amount, 0.01):.2f}"
    if amount < 99.95:
        return f"{amount:.1f}"
    return f"{amount:.0f}"
