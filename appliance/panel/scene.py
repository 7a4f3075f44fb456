"""What is on show, apart from how any display lays it out.

A scene holds only what the player may see: a card that is face down has no face in it.
In every scene, `prompt` says what to do next.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from appliance.panel.plot import Plot
from appliance.panel.words import Amount, Text, figure, in_full

# The parts of scenes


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
    word: str = ""  # "BET" or "WIN"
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
    total: int  # of the cards that are face up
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


# A game's table


class Seats(NamedTuple):
    """A dealer against one or more hands.

    At a shared table, `hands` are those of the active place, if there is one.
    """

    dealer: Seat
    hands: tuple[Seat, ...]
    status: Status
    plain_backs: bool = False  # whether a face-down card has no pattern
    settled: bool = False  # whether the round is over and paid
    prompt: Text = ""
    places: tuple[Place, ...] = ()  # everyone at a shared table
    felt: FeltPrint = FeltPrint()


class FiveCards(NamedTuple):
    """A hand of five cards, with one card over each soft key."""

    cards: tuple[ShownCard, ...]
    name: Text  # of the hand
    status: Status
    sum: str = ""  # beside the name: "5x9"
    tip: Text = ""
    advice: tuple[Text, ...] = ()  # shown in place of the name, the sum and the tip
    pays: PayTable | None = None
    settled: bool = False
    prompt: Text = ""


class Welcome(NamedTuple):
    """A game's name, before play."""

    title: str
    status: Status
    prompt: Text = ""
    greeting: str = ""  # the owner's own words


class EmptyTable(NamedTuple):
    """A table that is waiting for its first bet."""

    title: str
    invitation: Text
    status: Status
    pays: PayTable | None = None
    prompt: Text = ""
    felt: FeltPrint = FeltPrint()


# Pages. A `title` and `cards` are for displays that have room for them.


class Notice(NamedTuple):
    """A question, a verdict or a fault."""

    headline: Line
    details: tuple[Line, ...] = ()
    prompt: Text = ""
    tone: Tone = Tone.PLAIN
    entry: str | None = None  # what has been dialled or typed so far
    progress: float | None = None  # of a long hold, from 0 to 1
    title: str = ""
    cards: tuple[Holding, ...] = ()
    more: tuple[Fact, ...] = ()  # a second table
    tray: Tray | None = None
    spot: tuple[float, float] | None = None  # a target to touch, in shares of the picture
    page_index: int | None = None  # the page that the keys have turned to; None if pages take turns
    page_count: int = 1  # how many pages the keys turn through
    is_an_award: bool = False


class Figures(NamedTuple):
    """All that an article says, as one table with notes, for a display that has room."""

    rows: tuple[tuple[str, ...], ...]  # the first has the columns' headings
    notes: tuple[Line, ...] = ()


class Article(NamedTuple):
    """Something to read, of any length."""

    title: str
    groups: tuple[Group, ...]
    page_index: int = 0  # the page that the keys have turned to, from 0
    part: range = range(0)  # the groups on that page
    prompt: Text = ""
    page_count: int = 1  # how many pages the keys turn through
    figures: Figures | None = None


class Strip(NamedTuple):
    """One row of a strategy chart."""

    block: str  # "HARD"
    name: str  # "16"
    cells: tuple[str, ...]  # each a capital for the move, and perhaps a small letter for a fallback
    weak: frozenset[int] = frozenset()  # the cells that this player gets wrong


class Chart(NamedTuple):
    columns: str  # one character to name each column
    strips: tuple[Strip, ...]
    part: range = range(0)  # the strips that the keys have turned to
    prompt: Text = ""


class Menu(NamedTuple):
    title: str
    items: tuple[Fact, ...]
    at: int  # the index of the item that the cursor is on
    heading: Line = ""  # stays above the items
    prompt: Text = ""

    def window(self, rows: int) -> range:
        """Return the indices of the `rows` items in view, with the cursor near the middle."""
        top = max(0, min(self.at - rows // 2, len(self.items) - rows))
        return range(top, min(top + rows, len(self.items)))


class Standing(NamedTuple):
    place: int  # from 1; equals share one
    name: str
    score: str
    note: str = ""  # where there is room: "bets 20"
    colour: Colour | None = None


class Board(NamedTuple):
    """Up to six people, ranked."""

    headline: Line
    standings: tuple[Standing, ...]
    lit: int | None = None  # the index of the standing to highlight
    prompt: Text = ""
    advice: tuple[Line, ...] = ()  # or awards
    title: str = ""
    podium: bool = False  # whether these are the final places


class Comparison(NamedTuple):
    """Two things to choose between."""

    question: Text
    assurance: Text
    sides: tuple[tuple[str, tuple[Fact, ...]], ...]  # each side's name, and what it holds
    prompt: Text = ""


class Speller(NamedTuple):
    """A name that is being spelt, letter by letter."""

    headline: Line
    advice: tuple[Text, ...]
    letters: str  # with a space for each blank
    at: int  # the index of the letter that the cursor is on
    prompt: Text = ""
    is_typed: bool = False  # whether a letter has just been typed, so that digits are letters too


class Attract(NamedTuple):
    """A slide of attract mode: the high scores, or the cabinet's name if there are no scores."""

    title: str | None  # the owner's own
    scores: tuple[Standing, ...]
    prompt: Text = ""


class LcdTest(NamedTuple):
    """One of the LCD's test patterns, and what any other display says meanwhile."""

    pattern: int
    notice: Notice
    prompt: Text = ""


GameScene: TypeAlias = Seats | FiveCards | Welcome | EmptyTable
PageScene: TypeAlias = (
    Notice | Article | Chart | Menu | Board | Comparison | Speller | Attract | LcdTest
)
Scene: TypeAlias = GameScene | PageScene

# How a display divides an article's groups, a chart's strips or a notice's details into pages,
# and a menu's items into columns.
Paged: TypeAlias = Article | Chart | Notice | Menu
Paging: TypeAlias = Callable[[Paged], Sequence[range]]


def on_one_page(scene: Paged) -> Sequence[range]:
    """Return the paging of a display that has room for the whole scene at once."""
    if isinstance(scene, Notice):
        return [range(len(scene.details))]
    if isinstance(scene, Menu):
        return [range(len(scene.items))]
    return [range(len(scene.groups if isinstance(scene, Article) else scene.strips))]
