"""One record: the whole saved state in one block. docs/eeprom.md has the bytes."""

import json
import struct
import zlib

from appliance.machine.catalogue import GAMES
from appliance.model.saved import Saved
from appliance.storage.image_file import BLOCK
from appliance.storage.plain import UnknownName, from_plain, to_plain

MAGIC = b"CABINET\0"
VERSION = 1

_HEADER = struct.Struct(">8sHHQ")  # magic, version, payload length, sequence number
_BODY = BLOCK - 4  # what the checksum covers: all of the block before it
ROOM = _BODY - _HEADER.size


class Damaged(Exception):
    """The block holds no good record."""


class Newer(Exception):
    """The block holds a sound record from a later release."""


def encode(saved: Saved, sequence: int) -> bytes:
    payload = zlib.compress(json.dumps(to_plain(saved), separators=(",", ":")).encode())
    if len(payload) > ROOM:
        raise ValueError(f"the state needs {len(payload)} bytes and a record has {ROOM}")
    body = _HEADER.pack(MAGIC, VERSION, len(payload), sequence) + payload.ljust(ROOM, b"\xff")
    return body + zlib.crc32(body).to_bytes(4)


def sequence(block: bytes) -> int:
    """Check a block's magic, checksum and version, and give its sequence number."""
    # A block that the end of the file cuts short has lost its checksum, and relies on zlib's own.
    checksum = zlib.crc32(block[:_BODY]).to_bytes(4)
    if len(block) < _HEADER.size or not checksum.startswith(block[_BODY:]):
        raise Damaged("bad checksum")
    magic, version, _, number = _HEADER.unpack_from(block)
    if magic != MAGIC or number >= 2**63:
        raise Damaged("bad header")
    if version > VERSION:
        raise Newer(f"format version {version}")
    return int(number)


def decode(block: bytes) -> Saved:
    """The state in a block that has passed `sequence`."""
    _, _, length, _ = _HEADER.unpack_from(block)
    try:
        text = zlib.decompress(block[_HEADER.size :][:length])
        saved: Saved = from_plain(Saved, json.loads(text))
    except UnknownName as name:
        raise Newer(f"it has {str(name)!r}") from None
    except (zlib.error, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise Damaged(str(error)) from None
    if unknown := saved.games_named() - GAMES.keys():
        raise Newer(f"it has {min(unknown)!r}")
    if not saved.is_legal():
        raise Damaged("illegal state")
    return saved
