"""The machine's whole state."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import inf
from typing import Any, NamedTuple, TypeAlias

from appliance.model.copies import CopyStatus, Medium
from appliance.model.house import House, Setup
from appliance.model.job import Job, NoReply
from appliance.model.keeping import Inventory, KeptSave, Snapshot
from appliance.model.kept_name import Reason
from appliance.model.players import Options, Pace
from appliance.model.purse import Purse
from appliance.model.saved import Saved
from appliance.model.session import Session
from appliance.model.sessions import session_of
from appliance.panel.controls import Button, Control, Lesson
from appliance.panel.frame import Sound
from appliance.panel.keys import Key, Press
from appliance.panel.scene import Paging

# A function from the state to its `Page`. That type is not named here, because it needs this one.
_Screen: TypeAlias = Callable[["State"], Any]

# What each pace multiplies by: the pauses in the dealing, and the time that a player is given to
# read a line or to lift a finger.
DEALING = {Pace.SLOW: 1.6, Pace.USUAL: 1.0, Pace.FAST: 0.35}
PATIENCE = {Pace.SLOW: 1.75, Pace.USUAL: 1.0, Pace.FAST: 1.0}


class Stage(Enum):
    """Where the player is between rounds."""

    WELCOME = auto()
    BET = auto()
    RESULT = auto()  # the last round is still on the table


class Effect(Enum):
    """What a step asks of the world outside the game, besides saving and showing."""

    LOOK_AT_KEPT_SAVES = auto()  # the answer comes as an `Inventory`
    COPY_NOW = auto()
    NEWS_READ = auto()  # the news of damage, or of a save that has moved in
    NAMES_READ = auto()  # the names of the misnamed files on an SD card
    WIRING_CHECKED = auto()  # passed or skipped
    POWER_OFF = auto()


class Erasing(NamedTuple):
    """The effect of a step that erases something, so that the save is kept aside first."""

    reason: Reason
    named: tuple[KeptSave, ...]  # saves that may be pruned to make room, since people were told


class Taking(NamedTuple):
    """The effect of a step that puts another save in place of the save in play."""

    other: Snapshot
    named: tuple[KeptSave, ...]


class CopyChosen(NamedTuple):
    """The answer to PLAY WHICH SAVE?"""

    place: Medium
    is_taken: bool


AnyEffect: TypeAlias = Effect | Erasing | Taking | CopyChosen | Lesson


class Held(NamedTuple):
    """The last key to go down, for as long as it stays down."""

    press: Press
    keys_version: int  # at the time of the press
    since: float  # when it went down or last repeated
    repeats: int = 0


class Spare(NamedTuple):
    """The last button to go down that is not a key. See `machine/button_setup.py`."""

    button: Button
    since: float


class Hint(NamedTuple):
    """A hint that the player has asked for."""

    place: int  # in the ranking of the plays, from 0
    since: float


class InputState(NamedTuple):
    """What the keys are doing. It lasts until the power goes."""

    powered_on: float
    touched: float  # when a key last went down or up
    guessed: float  # when the owner's code was last tried, or else power-on
    keys_version: int = 0  # rises whenever the live keys are withdrawn
    has_played: bool = False  # whether anyone has made a move since power-on
    held: Held | None = None
    # These three are for `machine/double_tap.py`.
    accepted: Mapping[Key, float] = {}  # when each key last acted
    interrupted: float = -inf  # when the page last changed in a way that no key asked for
    touched_awake: float = -inf  # when a finger last woke the cabinet
    tapped: tuple[Key, float] | None = None  # a key that must be held, and when it went down
    jammed: Mapping[Key, float] = {}  # each stuck key, and from when to report it
    is_unclaimed: bool = False  # nobody has said who they are since it woke
    plugged: frozenset[Control] = frozenset()
    spare: Spare | None = None
    has_lcd: bool = False  # whether a working LCD is attached
    is_unchecked: bool = False  # a new SD card's wiring check is waiting for a sign of wires


class View(NamedTuple):
    """How the table is being looked at. It lasts until the next move."""

    stage: Stage = Stage.WELCOME
    bet: int | None = None  # as dialled since the last deal
    hint: Hint | None = None
    was_hinted: bool = False  # stays true after the hint has been put away
    pause: str = ""  # why the hand's keys wait until DEAL is pressed, if they do
    ready_at: float | None = None  # when the cards had all been dealt, unless that was before a cut


class Role(Enum):
    """What is special about a screen on the stack."""

    PLAIN = auto()
    UNLOCKED = auto()  # by the owner's code, which expires
    GREETING = auto()  # asks who is playing


class Opened(NamedTuple):
    """A screen on the stack. It keeps its role when it is swapped for another."""

    screen: _Screen
    role: Role = Role.PLAIN


@dataclass(frozen=True, eq=False, repr=False)
class State:
    """What `step` carries from one call to the next."""

    house: House
    paging: Paging  # how the display whose pages the keys turn divides a scene
    # `saved` is `committed`, and any marks since. The daemon keeps `committed` in the EEPROM.
    saved: Saved
    committed: Saved
    now: float
    input: InputState
    # These are the generators' registers as stirred so far. They reach `saved` with the next move.
    chance: Mapping[str, int]
    ticks: int = 0
    view: View = View()  # noqa: RUF009
    screens: tuple[Opened, ...] = ()  # the screens that cover the table, topmost last
    since: float = 0.0  # when the topmost came up
    answers: Mapping[Job, Any] = field(default_factory=dict)  # the coach's latest, for `ask`
    inventory: Inventory | None = None  # from when it arrives until a screen has taken it
    copies: tuple[CopyStatus, ...] = ()  # only an SD card makes them
    # These two leave with the step that caused them.
    sound: Sound | None = None
    effects: tuple[AnyEffect, ...] = ()

    @property
    def session(self) -> Session:
        return session_of(self.house, self.saved)

    @property
    def setup(self) -> Setup:
        """The current game's tables, currency and generator."""
        return self.house.setups[self.saved.game]

    @property
    def rules(self) -> Any:
        """The rules for the next round."""
        return self.session.rules

    def rules_of(self, game: str) -> Any:
        return self.house.rules(game, self.saved)

    @property
    def purse(self) -> Purse:
        """The purse that the current game is played from."""
        return self.session.purse

    @property
    def options(self) -> Options:
        return self.session.options

    @property
    def pace(self) -> float:
        """The factor that multiplies every pause in the dealing."""
        return self.house.delay_scale * DEALING[self.options.pace]

    @property
    def patience(self) -> float:
        """The factor that multiplies the time to read a line, or to lift a finger."""
        return PATIENCE[self.options.pace]

    @property
    def time_thinking(self) -> float:
        """How long the player has had the position in front of them."""
        return self.now - (self.since if self.view.ready_at is None else self.view.ready_at)

    def ask(self, job: Job) -> Any:
        """Return the coach's value for a job, or else a `NoReply`. A page's `asks` gets it done."""
        return self.answers.get(job, NoReply.PENDING)

    def is_holding(self, key: Key) -> bool:
        """Return whether a key that was live when pressed is still down, and not yet withdrawn."""
        held = self.input.held
        return bool(
            held
            and held.press.key is key
            and held.press.was_live
            and held.keys_version == self.input.keys_version
        )

    def with_input(self, **changes: Any) -> "State":
        return replace(self, input=self.input._replace(**changes))

    def with_view(self, **changes: Any) -> "State":
        return replace(self, view=self.view._replace(**changes))

    def delay_guarded_keys(self) -> "State":
        """Make every guarded key wait a moment, as if it had just been pressed."""
        return self.with_input(interrupted=self.now)

    def with_effect(self, effect: AnyEffect) -> "State":
        return replace(self, effects=(*self.effects, effect))

    def open(self, screen: _Screen, role: Role = Role.PLAIN) -> "State":
        """Go to a screen that will come `back` here."""
        return replace(self, screens=(*self.screens, Opened(screen, role)), since=self.now)

    def back(self) -> "State":
        """Close the topmost screen."""
        return replace(self, screens=self.screens[:-1], since=self.now)

    def swap(self, screen: _Screen) -> "State":
        """Go to a screen in place of the topmost screen."""
        role = self.screens[-1].role if self.screens else Role.PLAIN
        return self.back().open(screen, role)

    def home(self, stage: Stage) -> "State":
        """Close every screen, and forget what belonged to the last position."""
        return replace(self, screens=(), since=self.now, view=View(stage, ready_at=self.now))

    def save(self, saved: Saved) -> "State":
        """Commit a move. The daemon has it in the EEPROM before anything of it is shown."""
        saved = replace(saved, chance=dict(self.chance))
        return replace(self, saved=saved, committed=saved, since=self.now)
