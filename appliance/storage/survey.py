"""Reading an image: finding its newest good records, and the blocks that are damaged."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum
from functools import partial
from itertools import chain, takewhile
from typing import Any, NamedTuple, TypeVar

from appliance.model.history import History
from appliance.model.keeping import Snapshot
from appliance.model.players import Player
from appliance.model.saved import Saved
from appliance.storage import codec, migrations, record
from appliance.storage.image_file import BLANK, BLOCK, SIZE
from appliance.storage.record import Fragment, RecordKind

T = TypeVar("T")
COPIES = 2
SIZES = {1: 32 * 1024, 2: 64 * 1024, 3: 64 * 1024, 4: 64 * 1024, 5: SIZE}  # by format version
LOW_HALF = 2**32  # of a sequence number


class Loss(Enum):
    """What damage has cost an image, as the end of a sentence about it."""

    EVERYTHING = "holds no good record"
    OTHER_PLAYERS = "has lost every player but the one at the table"
    LAST_MOVES = "may have lost its last moves"
    END_OF_FILE = "is cut short, so it may hold an earlier state"


class Stored(NamedTuple):
    """Where in the image a record is stored."""

    sequence: int = 0
    blocks: tuple[int, ...] = ()
    has_twin: bool = True  # whether there are two copies of every part


class Survey:
    """What an image holds: its newest good save, and any damage.

    Making a survey raises `record.Newer` for a later release's image.
    """

    def __init__(self, image: bytes) -> None:
        self.saved: Saved | None = None
        self.history = History(lineage=0)
        self.version = record.VERSION
        self.vocabulary = codec.vocabulary()
        self._image = image
        self.live = self.roster = Stored()
        self.damaged: set[int] = set()
        self._unfinished: set[int] = set()  # good blocks of a record that lacks a part
        self._records: dict[tuple[int, int], dict[int, Fragment]] = {}  # by sequence and subject
        for index, start in enumerate(range(0, min(len(image), SIZE), BLOCK)):
            self._read_block(index, image[start : start + BLOCK])
        self.sequence = max((sequence for sequence, _ in self._records), default=0)
        self.losses: list[Loss] = []
        newest = next(self._good_records(RecordKind.LIVE, _read_live), None)
        if newest is None:
            if not is_blank(image):
                self.losses.append(Loss.EVERYTHING)
            return
        self.live, self.version, (live, as_stored) = newest
        self.saved = live.table
        self.vocabulary = live.vocabulary
        self.history = live.history or self._history_of_an_older_format()
        if live.roster:
            self._add_roster(live, as_stored)
        if len(image) < SIZES[self.version]:
            self.losses.append(Loss.END_OF_FILE)
        elif self._may_hide_a_later_save():
            self.losses.append(Loss.LAST_MOVES)

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.saved, self.history, bool(self.losses), zlib.crc32(self._image))

    def _history_of_an_older_format(self) -> History:
        """Return a history for an image that stores none.

        Format 4 had a lineage in its sequence numbers. Any older image begins a lineage of its own.
        """
        lineage, writes = divmod(self.live.sequence, LOW_HALF)
        return History(lineage or zlib.crc32(self._image), writes)

    def _read_block(self, index: int, block: bytes) -> None:
        """File a block under its record, or note that the block is damaged."""
        try:
            if block != BLANK:
                part = record.part_in(block)
                self._records.setdefault((part.sequence, part.subject), {})[index] = part
        except record.Damaged:
            self.damaged.add(index)

    def _add_roster(self, live: codec.Live, as_stored: Any) -> None:
        """Add the roster that the live record names, or note its loss.

        No other roster will do: it could hold a second copy of someone's bank.
        """
        read = partial(_read_roster, as_stored)
        if found := next(self._good_records(RecordKind.ROSTER, read, live.roster), None):
            self.roster, _, players = found
            self.saved = replace(live.table, roster=players)
        else:
            self.losses.append(Loss.OTHER_PLAYERS)

    def _may_hide_a_later_save(self) -> bool:
        """Return whether both twins are damaged where the next save would have gone.

        Saves go round the ring, so an older or blank block there shows that none was made.
        """
        size = SIZES[self.version] // BLOCK
        start = self.live.blocks[-1]
        ring = ((start + step) % size for step in range(1, size))
        onward = (index for index in ring if index not in (*self.live.blocks, *self.roster.blocks))
        later = self.damaged.union(
            *(parts for (number, _), parts in self._records.items() if number > self.live.sequence)
        )
        trail = set(takewhile(later.__contains__, onward))
        return len((trail & self.damaged) - self._unfinished) >= COPIES

    def _good_records(
        self, subject: RecordKind, read: Callable[[int, Any], T], only: int | None = None
    ) -> Iterator[tuple[Stored, int, T]]:
        """Yield each whole and legal record, newest first, as its place, version and value.

        If `only` is given, only the record with that sequence number is tried.
        """
        for (sequence, its_subject), parts in sorted(self._records.items(), reverse=True):
            if its_subject != subject or only not in (None, sequence):
                continue
            first = next(iter(parts.values()))
            version, count = first.version, first.part_count
            # For each part of the record, these are the blocks that hold a copy of it.
            homes = [
                [index for index in parts if parts[index].number == number][:COPIES]
                for number in range(count)
            ]
            try:
                payload = b"".join(parts[copies[0]].payload for copies in homes if copies)
                value = record.decode(payload, partial(read, version))
            except record.Damaged:
                self.damaged.update(parts)
                if not all(homes):
                    self._unfinished.update(parts)
            else:
                blocks = tuple(sorted(chain(*homes)))
                yield Stored(sequence, blocks, len(blocks) == COPIES * count), version, value


def is_blank(image: bytes) -> bool:
    return image == b"\xff" * len(image)


def is_image(image: bytes) -> bool:
    """Return whether a file is a cabinet's image.

    A file of a chip's size is taken for one, however garbled. A shorter file must look like one.
    """
    if len(image) in SIZES.values() or len(image) > SIZE:
        return len(image) <= SIZE
    return (
        record.MAGIC.startswith(image) or record.MAGIC in image or BLANK.startswith(image[:BLOCK])
    )


def _read_live(version: int, data: Any) -> tuple[codec.Live, Any]:
    """Return a live record and its raw data, which an older format's roster needs to migrate."""
    return codec.LIVE.read(migrations.upgrade_live(version, data)), data


def _read_roster(live: Any, version: int, data: Any) -> tuple[Player, ...]:
    return tuple(codec.ROSTER.read(migrations.upgrade_roster(version, data, live)))
