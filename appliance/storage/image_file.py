"""A file that stands in for a 24C256: 32 KiB, blank 0xFF, written in place."""

import errno
import fcntl
import itertools
import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Protocol, Self

from appliance.panel.fault import Fault

SIZE = 32 * 1024
BLOCK = 4096  # the most that one power cut can garble
BLOCKS = SIZE // BLOCK
BLANK = b"\xff" * BLOCK

# fdatasync spares the SD card the write of a new modification time. macOS has only fsync.
_sync = getattr(os, "fdatasync", os.fsync)


class Device(Protocol):
    """All that the records need of storage, so that tests can cut the power anywhere."""

    def read(self) -> bytes:
        """The image as it stands."""

    def write(self, blocks: Mapping[int, bytes]) -> None:
        """Write whole blocks and sync once. Until it returns they may land in any order, or not."""

    def keep_aside(self) -> None:
        """Copy the image somewhere safe."""


class ImageFile:
    """The image file. Anyone may read it; only the holder of its lock writes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: int | None = None

    def __str__(self) -> str:
        return str(self.path)

    def __enter__(self) -> Self:
        self.lock()
        return self

    def __exit__(self, *_: object) -> None:
        self.unlock()

    def lock(self) -> None:
        """Become the one writer, making the file if there is none."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            new = not self.path.exists()
            # Read-only, so that a disk that cannot be written still yields its bank.
            self._lock = os.open(self.path, os.O_RDONLY | os.O_CREAT | os.O_NONBLOCK, 0o644)
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if new:
                _hand_to_folders_owner(self.path)
            with suppress(OSError):  # what a killed daemon wrote must be durable before it is shown
                _sync(self._lock)
        except BlockingIOError:
            self.unlock()
            raise Fault(
                f"A running cabinet holds {self.path}. Stop it first "
                "(on a Pi: sudo systemctl stop cabinet), or name another file with --eeprom."
            ) from None
        except OSError as error:
            raise self._unusable(error.strerror) from None

    def unlock(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def read(self) -> bytes:
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise self._unusable("not a regular file")
            with self.path.open("rb", buffering=0) as file:
                return file.read(SIZE + 1)  # a byte more gives away a file that is too long
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise self._unusable(error.strerror) from None

    def write(self, blocks: Mapping[int, bytes]) -> None:
        # Opened anew each time, so that a disk that has been remounted is simply there again.
        descriptor = os.open(self.path, os.O_WRONLY)
        try:
            if self._lock is None or not os.path.sameopenfile(descriptor, self._lock):
                # Another file's records might outrank ours, and the save would count for nothing.
                raise OSError(errno.ESTALE, "The image was replaced")
            if os.fstat(descriptor).st_size < SIZE:
                # The size comes first: a garbled file of the right size is still known for ours.
                os.ftruncate(descriptor, SIZE)
                os.fsync(descriptor)
                sync_folder(self.path)
            for index, block in blocks.items():
                done = 0
                while done < BLOCK:
                    done += os.pwrite(descriptor, block[done:], index * BLOCK + done)
            _sync(descriptor)
        finally:
            os.close(descriptor)

    def keep_aside(self) -> None:
        image = self.read()
        for number in itertools.count(1):
            aside = self.path.with_name(f"{self.path.name}.damaged-{number}")
            if not aside.exists() or aside.read_bytes() == image:
                break
        write_whole(aside, image)
        _hand_to_folders_owner(aside)

    def _unusable(self, reason: str | None) -> Fault:
        return Fault(
            f"Cannot open the EEPROM at {self.path}: {reason}. "
            "Check the path and its permissions, or name another file with --eeprom.",
            "CANNOT OPEN EEPROM",
            str(reason).upper(),
        )


def _hand_to_folders_owner(path: Path) -> None:
    """A file made under sudo must still be the service's to write."""
    if os.geteuid() == 0:
        folder = path.parent.stat()
        with suppress(OSError):  # some file systems have no owners
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def write_whole(path: Path, content: bytes) -> None:
    """Make a file that is either all there or not there, whenever the power goes."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path)


def sync_folder(path: Path) -> None:
    """A new file's name is not durable until its directory is."""
    descriptor = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
