"""The optional piezo. Tunes play a note at a time, so nothing waits for one."""

import logging
from math import inf
from typing import Any

from appliance.hardware.clock import Clock
from appliance.hardware.pins import claim
from appliance.hardware.roles import Output
from appliance.panel.frame import Frame, Sound

log = logging.getLogger(__name__)

# Small piezos are loudest from 1 to 4 kHz.
C6, E6, G6, C7, E7, G7 = 1047, 1319, 1568, 2093, 2637, 3136
TUNES: dict[Sound, tuple[tuple[int, float], ...]] = {  # hertz and seconds
    Sound.SILENCE: (),
    Sound.CLICK: ((C7, 0.025),),
    Sound.DEAL: ((G6, 0.02), (C6, 0.02)),
    Sound.WIN: ((C6, 0.08), (E6, 0.08), (G6, 0.08), (C7, 0.2)),
    Sound.BUST: ((622, 0.14), (587, 0.14), (554, 0.3)),
    Sound.JACKPOT: (
        *[(note, 0.07) for note in (C6, E6, G6, C7, G6, E6) * 2],
        (E7, 0.14),
        (G7, 0.4),
    ),
    Sound.FANFARE: (
        *[(note, 0.07) for note in (C6, E6, G6, C7, E6, G6, C7, E7, G6, C7, E7, G7) * 2],
        *[(C7, 0.2), (E7, 0.2), (G7, 0.8)],
    ),
}
# A piezo cannot sound like chips or cards, so these borrow a tune.
TUNES |= {
    Sound.BET: TUNES[Sound.CLICK],
    Sound.SHUFFLE: TUNES[Sound.CLICK],
    Sound.PAYOUT: TUNES[Sound.WIN],
    Sound.BIG_PAYOUT: TUNES[Sound.WIN],
    Sound.ROYAL: TUNES[Sound.FANFARE],
}
# From silence, lgpio's timing thread may sleep this long before it sees a note. It stops at once.
LATE_START = 0.02


class Piezo(Output):
    def __init__(self, pin: int | None, active_low: bool, factory: Any, clock: Clock) -> None:
        self._clock = clock
        self._device = None
        if pin is not None:
            self._device = claim(
                "PWMOutputDevice", pin, "piezo", factory, active_high=not active_low
            )
        self._notes: list[tuple[int, float]] = []
        self._note_ends = inf
        self._hertz: int | None = None
        self._play_note(None)

    def show(self, frame: Frame) -> None:
        """Start the frame's tune, if it has one, in place of any tune that is playing."""
        if frame.sound and self._device is not None:
            self._notes = list(TUNES[frame.sound])
            self._note_ends = -inf
            self.tend()

    def tend(self) -> None:
        now = self._clock.monotonic()
        if now >= self._note_ends:
            hertz, seconds = self._notes.pop(0) if self._notes else (None, inf)
            self._note_ends = now + seconds + (0.0 if self._hertz else LATE_START)
            self._play_note(hertz)

    @property
    def due(self) -> float:
        return self._note_ends

    def close(self) -> None:
        self._play_note(None)
        if self._device is not None:
            self._device.close()

    def _play_note(self, hertz: int | None) -> None:
        """Start sounding a note, or fall silent if `hertz` is None."""
        self._hertz = hertz
        if self._device is None:
            return
        try:
            # With no frequency lgpio stops its timing thread, but leaves the pin where it was.
            self._device.frequency = hertz
            self._device.value = 0.5 if hertz else 0
        except Exception as error:  # each back end has exceptions of its own
            log.warning("The piezo failed (%s); playing on in silence.", error)
            self._device = None
