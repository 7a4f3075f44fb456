"""What the outputs are given to show."""

from dataclasses import dataclass
from enum import Enum, auto

from appliance.panel.keys import Key


class Sound(Enum):
    SILENCE = auto()  # stops whatever is playing
    CLICK = auto()
    DEAL = auto()
    WIN = auto()
    BUST = auto()
    JACKPOT = auto()


@dataclass(frozen=True)
class Frame:
    """Everything that the player can see at one moment."""

    rows: tuple[str, ...]
    live: frozenset[Key] = frozenset()
    lamps: frozenset[Key] = frozenset()
    # Changes when a move withdraws the keys: presses meant for one offer never reach the next.
    offer: int = 0
    backlight: bool = True
    sound: Sound | None = None  # to start as the frame is shown
    lines: tuple[str, ...] = ()  # the same in plain text, for a serial terminal
