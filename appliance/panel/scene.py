"""What is on show, apart from how any display lays it out.

A scene holds only what the player may see: a card that is face down has no face in it.
In every scene, `prompt` says what to do next.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from appliance.panel.scene_parts import (
    Colour,
    Fact,
    FeltPrint,
    Group,
    Holding,
    Line,
    PayTable,
    Place,
    Seat,
    ShownCard,
    Status,
    Tone,
    Tray,
)
from appliance.panel.words import Text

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

    title: Text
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
