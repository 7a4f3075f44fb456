"""A loudspeaker that only notes what it is asked to play, for the browser to play."""

from math import inf
from typing import NamedTuple

from appliance.hardware.roles import Output
from appliance.panel.frame import Frame

KEPT = 4  # more than can start between two of a tab's views


class Started(NamedTuple):
    number: int  # counting from 1
    sample: str
    gain: float


class EmulatedSpeaker(Output):
    def __init__(self) -> None:
        self.latest: tuple[Started, ...] = ()

    def show(self, frame: Frame) -> None:
        if frame.sample:
            number = self.latest[-1].number + 1 if self.latest else 1
            self.latest = (*self.latest, Started(number, frame.sample, frame.gain))[-KEPT:]

    def tend(self) -> None:
        """Do nothing, since no work is ever due."""

    @property
    def due(self) -> float:
        return inf

    def close(self) -> None:
        """Do nothing, so that the numbers go on rising after a power cut."""
