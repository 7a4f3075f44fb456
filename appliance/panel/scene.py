"""What is on show, apart from how any display draws it.

A scene holds only what the player may see: a card that is face down has no face in it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from appliance.panel.text import CARD_BACK


class Shown(NamedTuple):
    face: str | None  # rank and suit, as "T♠"; None while it is face down
    held: bool = False
    advised: bool = False


class Money(NamedTuple):
    """A purse, and what is happening to it."""

    purse: str  # "BANK"
    balance: int
    word: str = ""  # "BET" or "WIN"
    amount: int | None = None

    @property
    def news(self) -> str:
        return self.word if self.amount is None else f"{self.word} {self.amount}"


class Status(NamedTuple):
    """The money, and the words that share its row on the LCD by taking turns."""

    money: Money
    remarks: tuple[str, ...] = ()  # before the money
    footnotes: tuple[str, ...] = ()  # after it
    headline: str = ""  # on the LCD, in place of the money


class Seat(NamedTuple):
    """One hand on the table."""

    cards: tuple[Shown, ...]
    total: int  # of the cards that are face up
    caption: str  # beside the cards: "8/18", "BUST 25"
    stake: int = 0
    verdict: str = ""  # "win", "loss", "push", "bust", "natural" or "surrender", once it is known
    active: bool = False
    result: str = ""  # what the stake came to: "WON 20"


@dataclass(frozen=True)
class Seats:
    """A dealer against one or more hands."""

    dealer: Seat
    hands: tuple[Seat, ...]
    status: Status
    back: str = CARD_BACK  # a face-down card on the LCD
    settled: bool = False  # whether there is time to go through the hands, one by one
    prompt: str = ""


@dataclass(frozen=True)
class FiveCards:
    """A card over each soft key."""

    cards: tuple[Shown, ...]
    name: str  # of the hand
    status: Status
    sum: str = ""  # beside the name: "5x9"
    tip: str = ""  # takes turns with the name
    advice: tuple[str, ...] = ()  # in place of all those
    prompt: str = ""


@dataclass(frozen=True)
class Welcome:
    """A game's name, before play."""

    title: str
    status: Status
    prompt: str = ""


@dataclass(frozen=True)
class EmptyTable:
    """Waiting for a first bet."""

    title: str
    invitation: str
    status: Status
    prompt: str = ""


@dataclass(frozen=True)
class Text:
    """Up to three rows of words. A tuple is lines that take turns on one row."""

    rows: Sequence[str | tuple[str, ...]]
    prompt: str = ""


# In each, `prompt` is the bottom row, which the soft keys' legends are printed over.
GameScene: TypeAlias = Seats | FiveCards | Welcome | EmptyTable
Scene: TypeAlias = GameScene | Text


def full_page(rows: Sequence[str]) -> Text:
    """Text that needs all four rows."""
    *above, bottom = rows
    return Text(above, bottom)
