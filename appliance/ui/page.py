"""What a screen makes of the state: a scene to show, and the keys that are live."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf
from typing import NamedTuple, TypeAlias

from appliance.model.job import Job
from appliance.panel.controls import Button, Contact
from appliance.panel.frame import Mode
from appliance.panel.intents import Target
from appliance.panel.keys import Key, Press, Release
from appliance.panel.scene import Notice, Scene
from appliance.panel.words import Text
from appliance.ui.state import State

Screen: TypeAlias = Callable[[State], "Page"]
Action: TypeAlias = Callable[[], State]
Step: TypeAlias = Callable[[State], State]

LONG_HOLD = 2.0  # seconds
SHORT_HOLD = 0.7


class Trigger(Enum):
    """When a key acts."""

    MOVE = auto()  # acts once, and withdraws the live keys
    TOGGLE = auto()  # acts once, and leaves the keys live
    REPEAT = auto()  # acts again and again while held
    SLOW_REPEAT = auto()  # repeats too, but starts slowly and speeds up
    SHORT_HOLD = auto()  # acts only once it has been held for SHORT_HOLD
    HOLD = auto()  # acts only once it has been held for LONG_HOLD

    @property
    def repeats(self) -> bool:
        return self in (Trigger.REPEAT, Trigger.SLOW_REPEAT)

    @property
    def needs_a_hold(self) -> bool:
        return self in (Trigger.SHORT_HOLD, Trigger.HOLD)


class Choice(NamedTuple):
    """Something that the player can do. A key's lamp, legend and action all come from here."""

    label: str
    action: Action
    trigger: Trigger = Trigger.MOVE
    word: str = ""  # the label in full, if it is short for something
    is_guarded: bool = True  # against a double tap, since it turns a card, stakes or answers
    if_tapped: Text = ""  # what to tell someone who taps it, if it must be held


def go_on(label: str, action: Action, trigger: Trigger = Trigger.MOVE) -> Choice:
    """Return a choice that costs nothing, and so may be made as fast as a finger can go."""
    return Choice(label, action, trigger, is_guarded=False)


def short_hold(choice: Choice, if_tapped: Text) -> Choice:
    """Return the choice, changed so that it needs a short hold and a tap cannot make it."""
    return choice._replace(trigger=Trigger.SHORT_HOLD, is_guarded=False, if_tapped=if_tapped)


class Timer(NamedTuple):
    """An action that happens by itself at the time `at`."""

    at: float
    action: Action


@dataclass(frozen=True, eq=False, repr=False)
class Page:
    """What a screen returns: a scene, and what each key or other input does there."""

    scene: Scene
    keys: Mapping[Key, Choice] = field(default_factory=dict)
    timer: Timer | None = None
    redraw: float = inf  # when the same screen will look different
    lamps: frozenset[Key] | None = None  # the lamps to light; None lights the live keys
    dark: frozenset[Key] = frozenset()  # lamps that are dark for a moment, as in a blink
    picks: Mapping[Target, Choice] = field(default_factory=dict)  # what else can be touched
    typing: Callable[[str], Choice | None] | None = None  # what a typed character would do
    wake: Action | None = None  # on a resting cabinet, what any input at all does
    listen: Callable[[Press | Release], State] | None = None  # takes the place of `keys`
    notes: tuple[Text, ...] = ()
    mode: Mode = Mode.AWAKE
    asks: Job | None = None  # what the page needs from the coach
    keep_showing: bool = False  # attract mode must not take its place
    since: float | None = None  # when its lines began to take turns, if not when it came up
    hear_device: Callable[[Button | Contact], State] | None = None  # for setting up a device
    redirect: Action | None = None  # where to go at once, in place of showing this page

    def choice_for(self, target: Target) -> Choice | None:
        """Return the choice for a touched target, if any. Touching a drawn letter types it."""
        if target.kind == "letter" and self.typing:
            return self.typing(str(target.which))
        return self.picks.get(target)


def redirect(action: Action) -> Page:
    """Return a page that is never shown. The machine goes straight to where the action leads."""
    return Page(Notice(""), redirect=action)


def beat(since: float, now: float, seconds: float) -> tuple[int, float]:
    """Return how many beats of this length have passed, and the time of the next beat."""
    count = int((now - since) / seconds + 1e-6)  # so that waking on the beat counts it
    return count, since + (count + 1) * seconds
