"""What scenes are made of: facts, cards, money, and the hands on a table."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from appliance.panel.plot import Plot
from appliance.panel.words import Amount, Text, figure, in_full


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    ALARM = auto()  # something is wrong with the cabinet, or is about to be lost


def tone_of(net: Amount) -> Tone:
    if net > 0:
        return Tone.GOOD
    if net < 0:
        return Tone.BAD
    return Tone.PLAIN


class Outcome(StrEnum):
    NATURAL = "natural"
    WIN = "win"
    TIE = "tie"
    LOSS = "loss"
    BUST = "bust"
    SURRENDER = "surrender"


class ShownCard(NamedTuple):
    """A card as the player sees it."""

    face: str | None  # rank and suit, as "T♠"; None while it is face down
    held: bool = False
    advised: bool = False
    wild: bool = False


class Fact(NamedTuple):
    """A label and its value, which make one row of a table."""

    label: Text
    value: Text = ""


class Heading(NamedTuple):
    """The line that begins a section of an article."""

    label: Text
    value: Text = ""
    tone: Tone = Tone.PLAIN


class Holding(NamedTuple):
    """A labelled hand of cards, shown in a page."""

    label: Text
    cards: tuple[ShownCard, ...]
    caption: str = ""


def plain_text(line: "Line") -> str:
    """Return a line as one plain string, with any label and value in full."""
    if isinstance(line, Text):
        return in_full(line)
    return f"{in_full(line.label)} {in_full(line.value)}".strip()


Line: TypeAlias = Text | Fact
Block: TypeAlias = Line | Heading | Holding | Plot
Group: TypeAlias = tuple[Block, ...]  # kept on one page, wherever it can be


def one_group_each(blocks: Iterable[Block]) -> tuple[Group, ...]:
    """Return a group for each block, so that a page may end after any of them."""
    return tuple((block,) for block in blocks)


class Money(NamedTuple):
    """A purse, and what is happening to it."""

    purse: Text  # "BANK"
    balance: Amount
    word: str = ""  # "BET" or "WON"
    amount: Amount | None = None
    tone: Tone = Tone.PLAIN

    @property
    def news(self) -> str:
        """What is happening to the purse, such as "BET 10"."""
        return self.word if self.amount is None else f"{self.word} {figure(self.amount)}"

    @property
    def holding(self) -> str:
        """The purse's name and balance, such as "BANK 500"."""
        return f"{in_full(self.purse)} {figure(self.balance)}"


class Tray(NamedTuple):
    """How much of a shoe has been played."""

    decks: int
    discarded: float  # decks
    decks_left: float | None = None  # given if displays that cannot draw the tray should say it

    def bar(self, length: int, full: str, empty: str) -> str:
        """Return a bar of `length` characters, filled as far as the shoe has been played."""
        return (full * round(length * self.discarded / self.decks)).ljust(length, empty)

    @property
    def lines(self) -> tuple[Fact, ...]:
        return () if self.decks_left is None else (Fact("Decks left", f"{self.decks_left:g}"),)


class Status(NamedTuple):
    """The money, and the words that go with it."""

    money: Money
    remarks: tuple[Line, ...] = ()  # more pressing than the money
    footnotes: tuple[Line, ...] = ()  # less pressing than the money
    headline: Line = ""  # so pressing that it may take the money's place
    next_bet: int = 0  # as dialled between rounds
    cheer: int = 0  # while a win counts up, how many steps that takes
    tray: Tray | None = None


class PayTable(NamedTuple):
    game: Text
    lines: tuple[tuple[str, tuple[int, ...]], ...]  # each hand, and its pay for one to five coins
    column: int  # the index of the pays that are for this bet
    made: int | None = None  # the line that the cards on show make


class FeltPrint(NamedTuple):
    """The words that are printed on a table's felt."""

    headline: str = ""  # "BLACKJACK PAYS 3 TO 2"
    rules: str = ""
    title: str = ""  # the owner's own words


class Colour(StrEnum):
    """The colours of the people in a party, which also name anyone who has no name."""

    RED = "RED"
    BLUE = "BLUE"
    GOLD = "GOLD"
    GREEN = "GREEN"
    PINK = "PINK"
    GREY = "GREY"


class Seat(NamedTuple):
    """One hand on the table."""

    cards: tuple[ShownCard, ...]
    total: int  # of the cards that are face up, or 0 if the player must add them up
    caption: str  # beside the cards: "8/18", "BUST 25"
    stake: int = 0
    verdict: Outcome | None = None
    active: bool = False
    result: str = ""  # what the stake came to: "WON 20"
    net: Amount = 0  # the same, as a figure


class Place(NamedTuple):
    """One of several people at a table."""

    name: Text
    hands: tuple[Seat, ...]
    chips: str = ""  # the chips that they have not staked
    active: bool = False  # whether it is their turn, or they are being paid
    result: str = ""  # once they have been paid: "WON 20"
    tone: Tone = Tone.PLAIN
    colour: Colour | None = None
