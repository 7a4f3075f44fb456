"""Keeps a partition writable only while it is being written, since FAT has no journal."""

import errno
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def writable(folder: Path) -> Iterator[None]:
    """Remount a folder that is mounted read-only, and put it back afterwards."""
    if not os.statvfs(folder).f_flag & os.ST_RDONLY:
        yield
        return
    try:
        if not _remount(folder, "rw"):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        yield
    finally:
        _remount(folder, "ro")


def _remount(folder: Path, mode: str) -> bool:
    return subprocess.run(["mount", "-o", f"remount,{mode}", folder]).returncode == 0
