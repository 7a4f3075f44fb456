"""A record: compressed JSON in one or more checksummed blocks. docs/eeprom.md has the bytes."""

import errno
import json
import struct
import zlib
from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from appliance.model.stored import UnknownName
from appliance.storage.image_file import BLOCK

MAGIC = b"CABINET\0"
VERSION = 5

_HEADER = struct.Struct(">8sHHQ")  # magic, version, payload length, sequence number
_LABEL = struct.Struct(">BBB")  # subject, which part, of how many
_FORMAT_1_LABEL = bytes([0, 0, 1])  # it had only live records, each in one block
_BODY = BLOCK - 4  # what the checksum covers: all of the block before it
ROOM = _BODY - _HEADER.size - _LABEL.size

T = TypeVar("T")


class RecordKind(IntEnum):
    LIVE = 0  # the table, and who is at it
    ROSTER = 1  # everyone else


# Both records at their largest, with their twins, fill half of the image. So a new pair of each
# always fits beside the old ones.
MOST_PARTS = {RecordKind.LIVE: 6, RecordKind.ROSTER: 10}


class Fragment(NamedTuple):
    """The part of a record that one block holds."""

    version: int
    sequence: int
    subject: int  # a RecordKind
    number: int  # of this part, from 0
    part_count: int
    payload: bytes


class Damaged(Exception):
    """The block or the record cannot be used."""


class Newer(Exception):
    """The block or the record is sound, but was written by a later release."""


def encode(subject: RecordKind, data: object, sequence: int) -> list[bytes]:
    """Return the blocks for one copy of a record, or raise OSError if the data is too large."""
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode())
    payloads = [packed[start : start + ROOM] for start in range(0, len(packed), ROOM)]
    if len(payloads) > MOST_PARTS[subject]:
        raise OSError(errno.EFBIG, "Too much for the EEPROM")
    blocks = []
    for number, payload in enumerate(payloads):
        header = _HEADER.pack(MAGIC, VERSION, len(payload), sequence)
        body = header + _LABEL.pack(subject, number, len(payloads)) + payload.ljust(ROOM, b"\xff")
        blocks.append(body + zlib.crc32(body).to_bytes(4))
    return blocks


def part_in(block: bytes) -> Fragment:
    """Return the fragment that a block holds, or raise Damaged or Newer."""
    # A block that the end of the file cuts short has lost its checksum, and relies on zlib's own.
    checksum = zlib.crc32(block[:_BODY]).to_bytes(4)
    if len(block) < _HEADER.size + _LABEL.size or not checksum.startswith(block[_BODY:]):
        raise Damaged("bad checksum")
    magic, version, length, sequence = _HEADER.unpack_from(block)
    if magic != MAGIC or not version or sequence >= 2**63:
        raise Damaged("bad header")
    if version > VERSION:
        raise Newer(f"format version {version}")
    rest = block[_HEADER.size :]
    if version == 1:
        rest = _FORMAT_1_LABEL + rest
    subject, number, part_count = _LABEL.unpack_from(rest)
    return Fragment(
        version=version,
        sequence=sequence,
        subject=subject,
        number=number,
        part_count=part_count,
        payload=rest[_LABEL.size : _LABEL.size + length],
    )


def decode(payload: bytes, read: Callable[[Any], T]) -> T:
    """Unpack a record's joined payloads, and return what `read` makes of the data."""
    try:
        return read(json.loads(zlib.decompress(payload)))
    except UnknownName as name:
        raise Newer(f"it has {str(name)!r}") from None
    except (zlib.error, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise Damaged(str(error)) from None
