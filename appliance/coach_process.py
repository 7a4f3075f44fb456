"""Asks the coach in a process of its own.

On a thread, loading NumPy would hold Python's lock, and so the buttons, for tens of milliseconds.
"""

import logging
import os
import pickle
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen
from typing import Any, Protocol, TypeAlias

from appliance.model.job import Answer, Job, NoReply

log = logging.getLogger(__name__)

Listener: TypeAlias = Callable[[Answer], None]

# A working process says so every second, so a slow Pi is never taken for a stopped one. The limits
# allow for a Zero, which may take ten seconds to load NumPy and a minute over the hardest question.
PULSE = 1.0
LONGEST_SILENCE = 20.0
LONGEST_QUESTION = 180.0
TRIES = 2
WORKING = "working"


class Coaching(Protocol):
    """Nothing here waits. `hear` is called later, from another thread."""

    def ask(self, job: Job, hear: Listener) -> None: ...

    def prepare(self, job: Job) -> None: ...

    def close(self) -> None: ...


def reply_to(job: Job) -> object:
    """Return the job's value. A failure is only logged, since the game must go on."""
    try:
        return job.run()
    except Exception:
        log.warning("The coach failed.", exc_info=True)
        return NoReply.FAILED


class CoachProcess:
    """Starts at the first job, and again if it dies or overruns a limit."""

    def __init__(self) -> None:
        self._work: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._process: Any = None
        threading.Thread(target=self._relay, name="coach", daemon=True).start()

    def ask(self, job: Job, hear: Listener) -> None:
        self._work.put(lambda: hear(Answer(job, self._exchange(job))))

    def prepare(self, job: Job) -> None:
        self._work.put(lambda: self._exchange(job))

    def close(self) -> None:
        self._work.put(None)

    def _relay(self) -> None:
        """Do each piece of work in turn, until `close` queues None."""
        while work := self._work.get():
            work()
        self._stop()

    def _exchange(self, job: Job) -> object:
        """Send the process a job and return its reply, starting the process afresh if it fails."""
        for _ in range(TRIES):
            try:
                if self._process is None:
                    self._start()
                # The job goes as bytes, so that the process can say that it is working while it
                # imports what the job needs.
                pickle.dump(pickle.dumps(job), self._process.stdin)
                self._process.stdin.flush()
                return self._reply()
            except Exception as error:
                log.warning("The coach's process failed (%r).", error)
                self._stop()
        return NoReply.FAILED

    def _reply(self) -> object:
        """Wait for the job's value. Kill a process that stops saying that it is working."""
        deadline = time.monotonic() + LONGEST_QUESTION
        while time.monotonic() < deadline:
            limit = threading.Timer(LONGEST_SILENCE, self._process.kill)  # which ends the read
            limit.daemon = True
            limit.start()
            try:
                message = pickle.load(self._process.stdout)
            finally:
                limit.cancel()
            if message != WORKING:
                return message[0]
        raise TimeoutError("no answer in time")

    def _start(self) -> None:
        serving = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
        # In a session of its own, so that Ctrl-C reaches only the cabinet.
        self._process = Popen(
            [sys.executable, "-c", serving, *sys.path],
            stdin=PIPE,
            stdout=PIPE,
            start_new_session=True,
        )

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError):
                process.communicate()


def serve() -> None:
    """The coach's end of the pipe. It ends when the cabinet does, however that happens."""
    replies: SimpleQueue[object] = SimpleQueue()
    with suppress(EOFError, BrokenPipeError):
        while True:
            job = Job(_run_pickled, (pickle.load(sys.stdin.buffer),))
            threading.Thread(target=_work, args=[job, replies], daemon=True).start()
            message: object = WORKING
            while message is WORKING:
                with suppress(Empty):
                    message = (replies.get(timeout=PULSE),)
                os.write(1, pickle.dumps(message))


def _run_pickled(pickled_job: bytes) -> object:
    return pickle.loads(pickled_job).run()


def _work(job: Job, replies: SimpleQueue[object]) -> None:
    replies.put(reply_to(job))
