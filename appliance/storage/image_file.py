"""A file that stands in for an AT24CM02: 256 KiB, blank 0xFF, written in place."""

import errno
import fcntl
import os
import re
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Protocol, Self

from appliance.model.kept_name import KeptName, Reason
from appliance.panel.fault import Fault

SIZE = 256 * 1024
BLOCK = 4096  # the most that one power cut can garble
BLOCKS = SIZE // BLOCK
BLANK = b"\xff" * BLOCK

# fdatasync spares the SD card the write of a new modification time. macOS has only fsync.
_sync = getattr(os, "fdatasync", os.fsync)


class Eeprom(Protocol):
    """All that the records need of storage, so that tests can cut the power anywhere."""

    def read(self) -> bytes:
        """Return the image as it stands."""

    def hold(self) -> None:
        """Lock whichever file has the image's name now, or raise OSError."""

    def write(self, blocks: Mapping[int, bytes]) -> None:
        """Write whole blocks and sync once.

        Until this returns, the blocks may land in any order, or not at all.
        """

    def replace(self, image: bytes) -> None:
        """Put a whole new image in place. A power cut leaves the old one or the new one."""

    def keep_aside(self, reason: Reason, image: bytes) -> KeptName:
        """Put this image somewhere safe, unless it is there already."""

    def kept(self) -> Mapping[KeptName, object]:
        """List the images that were kept aside, each with a stamp that changes if its bytes do."""

    def read_kept(self, name: KeptName) -> bytes:
        """Read an image that was kept aside."""

    def discard(self, name: KeptName) -> None:
        """Delete an image that was kept aside."""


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
            self.hold(os.O_CREAT)
            if new:
                _hand_to_folders_owner(self.path)
        except BlockingIOError:
            raise Fault(
                f"A running cabinet holds {self.path}, or another command does. Stop it first "
                "(on a Pi: sudo systemctl stop cabinet), or name another file."
            ) from None
        except OSError as error:
            raise self._cannot_open_fault(error.strerror) from None

    def unlock(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def read(self) -> bytes:
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise self._cannot_open_fault("not a regular file")
            with self.path.open("rb", buffering=0) as file:
                return file.read(SIZE + 1)  # a byte more gives away a file that is too long
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise self._cannot_open_fault(error.strerror) from None

    def write(self, blocks: Mapping[int, bytes]) -> None:
        self.hold()
        # Opened anew each time, so that a disk that has been remounted is simply there again.
        descriptor = os.open(self.path, os.O_WRONLY)
        try:
            for index, block in blocks.items():
                done = 0
                while done < BLOCK:
                    done += os.pwrite(descriptor, block[done:], index * BLOCK + done)
            _sync(descriptor)
        finally:
            os.close(descriptor)

    def replace(self, image: bytes) -> None:
        self.hold(os.O_CREAT)
        os.close(os.open(self.path, os.O_WRONLY))  # a write-protected image must stay as it is
        write_whole(Path(os.path.realpath(self.path)), image)
        self.hold()

    def keep_aside(self, reason: Reason, image: bytes) -> KeptName:
        with _lock_folder(self.path.parent):
            for name in self.kept():
                if name.reason is reason and self.read_kept(name) == image:
                    return name
            name = self._next_name(reason)
            write_whole(self.kept_path(name), image)
        _hand_to_folders_owner(self.kept_path(name))
        return name

    def move_aside(self, reason: Reason) -> None:
        """Rename the file as a kept save, whatever it holds, and leave no file in its place."""
        self.path.rename(self.kept_path(self._next_name(reason)))
        sync_folder(self.path)

    def kept(self) -> dict[KeptName, object]:
        pattern = re.compile(rf"{re.escape(self.path.name)}\.({'|'.join(Reason)})-([1-9][0-9]*)")
        stamps: dict[KeptName, object] = {}
        with suppress(FileNotFoundError):  # a new image may not have its folder yet
            for found in filter(None, map(pattern.fullmatch, os.listdir(self.path.parent))):
                name = KeptName(Reason(found[1]), int(found[2]))
                with suppress(FileNotFoundError):  # another program has just pruned it
                    stamps[name] = self.kept_path(name).lstat().st_ctime_ns
        return dict(sorted(stamps.items()))

    def read_kept(self, name: KeptName) -> bytes:
        return ImageFile(self.kept_path(name)).read()

    def discard(self, name: KeptName) -> None:
        self.kept_path(name).unlink()

    def kept_path(self, name: KeptName) -> Path:
        return self.path.with_name(f"{self.path.name}.{name}")

    def _next_name(self, reason: Reason) -> KeptName:
        numbers = (name.number for name in self.kept() if name.reason is reason)
        return KeptName(reason, max(numbers, default=0) + 1)

    def hold(self, flags: int = 0) -> None:
        """Lock whichever file has the image's name now. `flags` are added to those for os.open."""
        # Read-only, so that a disk that cannot be written still yields its save.
        descriptor = os.open(self.path, os.O_RDONLY | os.O_NONBLOCK | flags, 0o644)
        try:
            if self._lock is None or not os.path.sameopenfile(descriptor, self._lock):
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                if not os.path.samestat(os.fstat(descriptor), self.path.stat()):
                    raise BlockingIOError  # its holder has just put another file in its place
                self.unlock()
                self._lock = os.dup(descriptor)
                with suppress(OSError):  # what others wrote must be durable before it is shown
                    _sync(descriptor)
                    sync_folder(self.path)
        except BlockingIOError:
            raise BlockingIOError(errno.EAGAIN, "Another program has the EEPROM") from None
        finally:
            os.close(descriptor)

    def _cannot_open_fault(self, reason: str | None) -> Fault:
        return Fault(
            f"Cannot open the EEPROM at {self.path}: {reason}. "
            "Check the path and its permissions, or name another file with --eeprom.",
            "CANNOT OPEN EEPROM",
            str(reason).upper(),
        )


@contextmanager
def _lock_folder(folder: Path) -> Iterator[None]:
    """Lock a folder, so that the game and the copier never give two kept saves one number."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _hand_to_folders_owner(path: Path) -> None:
    """Give a file made under sudo to its folder's owner, so that the service can write it."""
    if os.geteuid() == 0:
        folder = path.parent.stat()
        with suppress(OSError):  # some file systems have no owners
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def write_whole(path: Path, content: bytes) -> None:
    """Write a file all or nothing, whenever the power goes. An existing file keeps its owner."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.unlink(missing_ok=True)  # a power cut may have left one, of another owner
        with draft.open("xb") as file:
            with suppress(OSError):  # it is new, or this file system has no owners
                old = path.stat()
                os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
                os.fchown(file.fileno(), old.st_uid, old.st_gid)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    sync_folder(path)


def sync_folder(path: Path) -> None:
    """Sync the folder that holds `path`, since a new file's name is not durable until then."""
    descriptor = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
