"""The machine's whole state, and what a screen makes of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import inf
from typing import NamedTuple, TypeAlias

from appliance.coach.questions import Answer, Question, Review
from appliance.model.house import House
from appliance.model.saved import Saved
from appliance.panel.frame import Sound
from appliance.panel.keys import Key, Press, Release

Screen: TypeAlias = Callable[["State"], "Page"]
Action: TypeAlias = Callable[[], "State"]
Row: TypeAlias = str | tuple[str, ...]  # several lines take turns

LONG_HOLD = 2.0
FAST_DEAL = 0.35


def turns(row: Row) -> tuple[str, ...]:
    return (row,) if isinstance(row, str) else row


class Touch(Enum):
    """How a key answers a finger."""

    MOVE = auto()  # acts once, and withdraws the keys on offer
    TOGGLE = auto()  # acts once, and leaves them on offer
    REPEAT = auto()  # acts again and again while held
    HOLD = auto()  # acts only once it has been held for LONG_HOLD


class Stage(Enum):
    """Where the player is between rounds."""

    WELCOME = auto()
    BET = auto()
    RESULT = auto()  # the last round is still on the table


class Choice(NamedTuple):
    """A live key. Its lamp, its legend and what it does all come from here."""

    label: str
    action: Action
    touch: Touch = Touch.MOVE


class Timer(NamedTuple):
    at: float
    action: Action


@dataclass(frozen=True)
class Page:
    """What a screen shows and offers. The soft keys' labels are printed over the bottom row."""

    rows: Sequence[Row]
    keys: Mapping[Key, Choice] = field(default_factory=dict)
    timer: Timer | None = None
    redraw: float = inf  # when the same screen will look different
    lamps: frozenset[Key] | None = None  # when not just the live keys
    listen: Callable[[Press | Release], "State"] | None = None  # takes the place of `keys`
    told: Sequence[str] | None = None  # for the serial terminal, when not just the rows
    dark: frozenset[Key] = frozenset()  # lamps that are in the dark half of a blink
    question: Question | None = None  # for the coach
    backlight: bool = True
    keep_showing: bool = False  # attract mode must not take its place
    power_off: bool = False
    spare_row: int = 2  # the one that can best be spared for an aside

    def saying(self, *lines: str) -> "Page":
        """The same page, with these lines in place of its spare row."""
        rows = [lines if at == self.spare_row else row for at, row in enumerate(self.rows)]
        told = self.told and [*self.told, *(line for line in lines if line not in self.told)]
        return replace(self, rows=rows, told=told)

    def aside(self, *lines: str) -> "Page":
        """These lines take the first turns on the spare row."""
        return self.saying(*lines, *turns(self.rows[self.spare_row])) if lines else self

    def footnote(self, line: str) -> "Page":
        """This line takes the last."""
        return self.saying(*turns(self.rows[self.spare_row]), line)


class Held(NamedTuple):
    """The last key to go down, for as long as it stays down."""

    press: Press
    offer: int  # as it stood then
    since: float  # when it went down or last repeated
    repeats: int = 0


class Hint(NamedTuple):
    presses: int = 0  # of the HINT key, in this position
    since: float = 0.0


class Initials(NamedTuple):
    """A high score's, as entered so far."""

    letters: str = "AAA"
    at: int = 0


class Reviewing(NamedTuple):
    """A play that the coach has yet to mark."""

    review: Review
    bet: int
    for_coins: bool


@dataclass(frozen=True)
class State:
    house: House
    saved: Saved
    now: float
    # The registers as stirred so far. They reach `saved` with the next move.
    chance: Mapping[str, int]
    powered_on: float
    touched: float  # when a key last went down or up
    ticks: int = 0
    # Screens that cover the game's table, topmost last, and when the topmost came up.
    screens: tuple[Screen, ...] = ()
    since: float = 0.0
    offer: int = 0
    held: Held | None = None
    jammed: frozenset[Key] = frozenset()
    bet: int | None = None  # as dialled since the last deal
    stage: Stage = Stage.WELCOME
    hint: Hint = field(default_factory=Hint)
    advice: Answer | None = None  # the coach's last, which may be to an old question
    reviews: tuple[Reviewing, ...] = ()
    lesson: tuple[str, ...] = ()  # about the last play
    initials: Initials = field(default_factory=Initials)
    sound: Sound | None = None  # set off by this step

    @property
    def pace(self) -> float:
        """What every pause in the dealing is multiplied by."""
        return self.house.delay_scale * (FAST_DEAL if self.saved.options.fast_deal else 1)

    def is_holding(self, key: Key) -> bool:
        """Whether a key that was live when it went down is still down, under the same offer."""
        held = self.held
        return bool(
            held and held.press.key is key and held.press.offered and held.offer == self.offer
        )

    def open(self, screen: Screen) -> "State":
        """Go to a screen that will come `back` here."""
        return replace(self, screens=(*self.screens, screen), since=self.now)

    def back(self) -> "State":
        return replace(self, screens=self.screens[:-1], since=self.now)

    def swap(self, screen: Screen) -> "State":
        """Go to a screen in place of this one."""
        return self.back().open(screen)

    def home(self, stage: Stage) -> "State":
        """Close every screen, and forget what belonged to the last position."""
        return replace(
            self, screens=(), since=self.now, stage=stage, bet=None, hint=Hint(), lesson=()
        )

    def save(self, saved: Saved) -> "State":
        """Commit a move. The daemon has it in the EEPROM before anything of it is shown."""
        return replace(self, saved=replace(saved, chance=dict(self.chance)), since=self.now)
