"""Opening a named pipe, which would wait for ever if nothing came to write to it."""

import errno
import os
import select
from io import BufferedReader, FileIO
from pathlib import Path
from typing import BinaryIO

PATIENCE = 2.0  # seconds, for a writer that was started at the same time


def open_pipe(path: Path) -> BinaryIO:
    pipe = BufferedReader(FileIO(os.open(path, os.O_RDONLY | os.O_NONBLOCK)))
    has_come = select.select([pipe], [], [], PATIENCE)[0]
    os.set_blocking(pipe.fileno(), True)
    # A slow writer holds this up. With no writer it ends at once.
    if not has_come and not pipe.peek():
        pipe.close()
        raise OSError(errno.EPIPE, "it is a pipe, and nothing is writing to it")
    return pipe
