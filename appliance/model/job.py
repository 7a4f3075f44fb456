"""Work for the coach. It takes time, so the daemon has it done in a process of its own."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple


class Job(NamedTuple):
    """A call. It must pickle, so no lambda, and its arguments must hash."""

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
    """An event. `reply` is the job's value, or `NoReply.FAILED`."""

    job: Job
    reply: Any
