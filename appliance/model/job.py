"""Work for the coach. It takes time, so the daemon has it done in a process of its own."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple


class Job(NamedTuple):
    """A function and its arguments, for the coach to call.

    The function must pickle, so it cannot be a lambda. The arguments must be hashable.
    """

    function: Callable[..., Any]
    arguments: tuple[Any, ...] = ()

    def run(self) -> Any:
        return self.function(*self.arguments)


def job(function: Callable[..., Any], *arguments: object) -> Job:
    return Job(function, arguments)


class NoReply(Enum):
    """Why a job has no value to give."""

    PENDING = auto()
    FAILED = auto()


class Answer(NamedTuple):
    """The event that brings a job's result. `reply` is the value, or `NoReply.FAILED`."""

    job: Job
    reply: Any
