"""What the outputs are given to show."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from appliance.panel import serial_lines
from appliance.panel.keys import Key
from appliance.panel.lcd.fitting import Screenful
from appliance.panel.lcd.legends import mark_live_keys
from appliance.panel.lcd.rows import screenfuls
from appliance.panel.scene import Notice, Scene
from appliance.panel.volume import LOUDEST
from appliance.panel.words import Text


class Sound(Enum):
    SILENCE = auto()  # stops the piezo, whose note would drone through a slow save
    CLICK = auto()
    DEAL = auto()
    BET = auto()
    SHUFFLE = auto()
    BUST = auto()
    # The wins, from the least to the greatest.
    WIN = auto()  # with no chips, as for a right answer
    PAYOUT = auto()
    BIG_PAYOUT = auto()
    JACKPOT = auto()
    FANFARE = auto()
    ROYAL = auto()


# The name of each sound's sample, for a loudspeaker.
SAMPLES: dict[Sound, str] = {
    sound: sound.name.lower() for sound in Sound if sound is not Sound.SILENCE
}


class Mode(Enum):
    AWAKE = auto()
    REPLAY = auto()  # one moment of a move that is being shown card by card
    ATTRACT = auto()
    ASLEEP = auto()


class Frame(NamedTuple):
    """Everything that the player can see at one moment."""

    scene: Scene
    labels: Mapping[Key, str] = {}
    words: Mapping[Key, str] = {}  # the labels, where there is more room
    to_hold: frozenset[Key] = frozenset()  # keys that act only when held down
    notes: tuple[Text, ...] = ()  # words from outside the scene, such as a stuck key's name
    turn: int = 0  # where words take turns for want of room, how many turns have gone by
    live: frozenset[Key] = frozenset()
    lamps: frozenset[Key] = frozenset()
    # This changes when a move withdraws the keys, so that a late press never reaches the new keys.
    keys_version: int = 0
    mode: Mode = Mode.AWAKE
    lasts: float = 0.0  # in a replay, the seconds until the next frame
    sound: Sound | None = None  # to start as the frame is shown
    volume: int = LOUDEST
    has_lamps: bool = True  # if not, the displays must show which keys are live
    has_keyboard: bool = False

    @property
    def backlight(self) -> bool:
        return self.mode is not Mode.ASLEEP

    @property
    def sample(self) -> str | None:
        """The name of the sample that a loudspeaker starts as the frame is shown."""
        return SAMPLES.get(self.sound) if self.sound else None

    @property
    def gain(self) -> float:
        """What a loudspeaker multiplies the sample by. Each step of the volume is 6 dB."""
        return 0.5 ** (LOUDEST - self.volume)

    @property
    def turns(self) -> int:
        """The number of turns that the LCD takes to show the whole frame."""
        return len(self._screenfuls())

    @property
    def rows(self) -> tuple[str, ...]:
        """The four rows that the LCD shows on this turn."""
        screens = self._screenfuls()
        return tuple(screens[self.turn % len(screens)])

    @property
    def lines(self) -> tuple[str, ...]:
        """The lines for the serial terminal, which skips a replay and gives only its end."""
        if self.mode is Mode.AWAKE:
            return serial_lines.describe_scene(self.scene, self.notes, self.words, self.to_hold)
        if self.mode is Mode.REPLAY:
            return ()
        return serial_lines.RESTING

    def _screenfuls(self) -> list[Screenful]:
        screens = screenfuls(self.scene, self.notes, self.labels, self.words)
        if self.has_lamps or self.mode is not Mode.AWAKE or not self.labels:
            return screens
        return mark_live_keys(screens, self.labels, self.lamps, self.live)


BLANK_FRAME = Frame(Notice(""))
