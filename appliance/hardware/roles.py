"""What the daemon needs of each kind of part: outputs, displays and inputs."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from appliance.panel.controls import Lesson
from appliance.panel.frame import Frame
from appliance.panel.intents import Touched
from appliance.panel.keys import SwitchEvent
from appliance.panel.scene import Paging


class Part(ABC):
    """Anything that the loop looks after."""

    @abstractmethod
    def tend(self) -> None:
        """Do any work that is due. Called whenever no press is waiting."""

    @abstractmethod
    def close(self) -> None:
        """Release the part's pins or device."""

    @property
    @abstractmethod
    def due(self) -> float:
        """The time at which `tend` next has something to do."""


class Input(Part):
    """A part that reports what players do."""

    @abstractmethod
    def remember(self, lesson: Lesson) -> None:
        """Store a keymap or a touch calibration that was set up at the panel."""


class Output(Part):
    """A part that is given every frame: the lamps, the piezo, a speaker or a display."""

    @abstractmethod
    def show(self, frame: Frame) -> None:
        """Show a frame. A failure of the part is never raised, since the game must go on."""


class Display(Output):
    """An output that the game can be read on."""

    @property
    @abstractmethod
    def is_readable(self) -> bool | None:
        """Whether the display is working. None if the settings say that it is not fitted."""


class PagedDisplay(Display):
    """A display of limited size."""

    @property
    @abstractmethod
    def paging(self) -> Paging | None:
        """How the display divides long text into pages. None while it is not working."""


class LcdDisplay(PagedDisplay):
    @abstractmethod
    def hear(self, event: SwitchEvent) -> None:
        """Take a key as the answer to CAN YOU READ THIS?"""

    @property
    @abstractmethod
    def fault(self) -> int | None:
        """How many times the lamps should flash for the LCD's fault. None if it has none."""


class ColourDisplay(PagedDisplay):
    @abstractmethod
    def touched_at(self, across: float, down: float) -> Touched | None:
        """Return what is drawn at a spot, or None if there is no picture.

        `across` and `down` are fractions of the picture's width and height.
        """


def no_display_works(displays: Iterable[Display]) -> bool:
    """Return whether at least one display is fitted, and none of them works."""
    states = {display.is_readable for display in displays}
    return False in states and True not in states
