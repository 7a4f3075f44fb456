"""The clock that drivers are given, so that tests never wait for real time."""

from typing import Protocol


class Clock(Protocol):
    """A source of time in seconds. On a real cabinet it is the `time` module."""

    def monotonic(self) -> float: ...

    def sleep(self, seconds: float, /) -> None: ...
