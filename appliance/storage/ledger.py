"""Saving, so that no power cut and no one bad block loses the state.

A save writes two copies of a record into blocks that hold no current one. Until it is synced the
old copies are untouched; after that, either new one is enough. A new roster is written first, and
counts only once a live record names it, so every save is all or nothing.
"""

import os
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from appliance.model.history import History
from appliance.model.keeping import KeptSave, Snapshot
from appliance.model.kept_name import KeptName, Reason
from appliance.model.saved import Saved
from appliance.panel.fault import Fault
from appliance.storage import codec, record
from appliance.storage.image_file import BLANK, BLOCK, BLOCKS, Eeprom
from appliance.storage.kept_saves import KeptSaves
from appliance.storage.record import RecordKind
from appliance.storage.survey import COPIES, LOW_HALF, Loss, Stored, Survey, is_image

Blocks: TypeAlias = dict[int, bytes]


class WritePlan(NamedTuple):
    """Where a save's records go."""

    live: Stored
    roster: Stored
    batches: list[Blocks]  # each is synced before the next


class NewerRelease(Fault):
    """The image is sound, and only a later release can open it."""


class NotAnImage(Fault):
    """The file is of some other kind."""


class Ledger:
    """The save that a device holds.

    Making a ledger only reads. `save` also mends whatever was found amiss.
    """

    def __init__(self, device: Eeprom) -> None:
        self._device = device
        self.kept = KeptSaves(device)
        self.image = device.read()  # as found, or as last written
        found = self._survey(self.image)
        self.saved = found.saved
        self.history = found.history
        self.losses = found.losses
        self._live = found.live
        self._roster = found.roster
        self._damaged = found.damaged
        self._sequence = found.sequence
        is_this_format = found.version == record.VERSION
        # If so, a save may make the image unreadable to the release that wrote it.
        self.is_outdated = not is_this_format or found.vocabulary != codec.vocabulary()
        self._in_place = bool(self.saved) and is_this_format  # if not, a whole image is written
        self._failed_saves: list[Saved] = []  # saves that failed, and yet may have landed
        self._keep_as = Reason.BEFORE_UPGRADE if self.is_outdated else None
        self._may_prune: Collection[KeptSave] = ()
        self.kept_as: KeptName | None = None  # the last image to be kept aside
        self._run_tag = _random_number()
        self._base_history = self.history
        if self.losses or not self.saved:
            self.begin_afresh(Reason.DAMAGED)

    @property
    def lineage(self) -> int:
        """The lineage that the next save will have."""
        return self._base_history.lineage

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.saved, self.history, bool(self.losses), zlib.crc32(self.image))

    @property
    def damage(self) -> str | None:
        """A sentence that says what is lost, or None if the image is whole."""
        if not self.losses:
            return None
        condition = "unusable" if Loss.EVERYTHING in self.losses else "damaged in part"
        losses = ", and ".join(loss.value for loss in self.losses)
        return f"{self._device} is {condition}: it {losses}."

    @property
    def is_sound(self) -> bool:
        """Whether both records have their twins, and every other block is a record or blank."""
        twins = self._live.has_twin and self._roster.has_twin
        return (
            bool(self.saved) and twins and not (self._damaged or self.losses or self._failed_saves)
        )

    def is_disturbed(self) -> bool:
        """Return whether another program has changed or locked the image since we last had it."""
        try:
            self._device.hold()
            return self._device.read() != self.image
        except (OSError, Fault):
            return True

    def keep_before_next_write(self, reason: Reason, named: Collection[KeptSave] = ()) -> None:
        """Have the next write first keep the present save aside.

        To make room, the write may prune the kept saves in `named`.
        """
        if self.snapshot.is_worth_keeping:
            self._keep_as = Reason.DAMAGED if self.losses else reason
            self._may_prune = named

    def begin_afresh(self, reason: Reason, named: Collection[KeptSave] = ()) -> None:
        """Have the next write keep the present save aside, and begin a new lineage."""
        self.keep_before_next_write(reason, named)
        self._base_history = History(_random_number())
        self._in_place = False

    def make_way_for(self, other: Snapshot, named: Collection[KeptSave] = ()) -> None:
        """Prepare to save another image's state here.

        The present save is kept aside, unless `other` supersedes it.
        """
        if not other.supersedes(self.snapshot):
            self.keep_before_next_write(Reason.REPLACED, named)
        self._base_history = History(_random_number()) if other.is_damaged else other.history
        self._in_place = False
        self._run_tag = _random_number()  # the other save may be from earlier in this same run

    def save(self, saved: Saved) -> None:
        """Make `saved` durable, or raise OSError or Fault having harmed nothing."""
        self._in_place = self._is_as_we_left_it() and self._in_place
        self._base_history = self._base_history.after_write(self._run_tag)
        with self._keep_aside_around_write(lambda: self.snapshot):
            self.write(saved, self._base_history)

    def blank(self, named: Collection[KeptSave] = ()) -> None:
        """Erase everything. The caller must make a new ledger to go on with."""
        self.keep_before_next_write(Reason.RESET, named)
        self._replace_image(BLANK * BLOCKS)

    def become_copy_of(self, other: "Ledger") -> None:
        """Copy another ledger's image byte for byte. The caller must then make a new ledger."""
        self._replace_image(other.image)

    def _replace_image(self, image: bytes) -> None:
        with self._keep_aside_around_write(lambda: Survey(image).snapshot):
            self._device.replace(image)

    def write(self, saved: Saved, history: History) -> None:
        """Write a save to the device. Unlike `save`, this keeps no copy of what it replaces."""
        in_place = self._in_place
        plan = self._plan_write(saved, history)
        self._in_place = False  # after a failure, nobody knows what is on the disk
        if saved not in self._failed_saves:  # It counts as failed until the write has ended.
            self._failed_saves.append(saved)
        image = bytearray(self.image if in_place else BLANK * BLOCKS)
        for batch in plan.batches:
            for index, block in batch.items():
                image[index * BLOCK : (index + 1) * BLOCK] = block
            if in_place:
                self._device.write(batch)
        if not in_place:
            self._device.replace(bytes(image))
        self.saved = saved
        self.history = history
        self.image = bytes(image)
        self._live = plan.live
        self._roster = plan.roster
        self._damaged = set()
        self._in_place = True
        self._failed_saves = []
        self.losses = []
        self.is_outdated = False

    @contextmanager
    def _keep_aside_around_write(self, written: Callable[[], Snapshot]) -> Iterator[None]:
        """Keep the image before a write, if that was asked for, and prune only after the write."""
        if self._keep_as is None:
            yield
            return
        already_kept = self._device.kept()
        name = self._device.keep_aside(self._keep_as, self.image)
        try:
            yield
        except (OSError, Fault):
            with suppress(OSError, Fault):
                if name not in already_kept and self._device.read() == self.image:
                    self._device.discard(name)
            raise
        self._keep_as = None
        self.kept_as = name
        self.kept.prune(name, written(), self._may_prune)

    def _plan_write(self, saved: Saved, history: History) -> WritePlan:
        """Encode the records that a save needs, and choose the blocks that they go in."""
        live, roster = (self._live, self._roster) if self._in_place else (Stored(), Stored())
        batches = [dict.fromkeys(self._damaged, BLANK)] if self._in_place and self._damaged else []
        taken = [*roster.blocks, *live.blocks]
        if not (self._in_place or self._failed_saves):
            # A random high half lets us recognise our own records, if the image is damaged in play.
            self._sequence = _random_number() * LOW_HALF

        def place(subject: RecordKind, data: object) -> Stored:
            """Plan two copies of a new record, in the free blocks after the last block taken."""
            self._sequence += 1
            parts = record.encode(subject, data, self._sequence) * COPIES
            start = taken[-1] + 1 if taken else 0
            ring = ((start + step) % BLOCKS for step in range(BLOCKS))
            free = [index for index in ring if index not in taken][: len(parts)]
            batches.append(dict(zip(free, parts, strict=True)))
            taken.extend(free)
            return Stored(self._sequence, tuple(free))

        stored_roster = self.saved.roster if self.saved and self._in_place else ()
        if saved.roster != stored_roster or not roster.has_twin:
            roster = place(RecordKind.ROSTER, codec.ROSTER.write(saved.roster))
        table = codec.Live(replace(saved, roster=()), roster.sequence, history, codec.vocabulary())
        return WritePlan(place(RecordKind.LIVE, codec.LIVE.write(table)), roster, batches)

    def _is_as_we_left_it(self) -> bool:
        """Return whether the image is unchanged since this ledger last read or wrote it.

        A changed image that still holds our save gives False. Any other change raises a Fault.
        """
        image = self._device.read()
        if image == self.image:
            return True
        with suppress(Fault):
            found = self._survey(image)
            if found.losses:  # we still have the whole of it
                is_ours = 0 <= self._sequence - found.sequence < self._sequence % LOW_HALF
            else:
                is_ours = found.saved in (self.saved, *self._failed_saves)
            if is_ours:
                return False
        if image:
            fate, remedy = "was replaced", "RESTART TO USE IT"
        else:
            fate, remedy = "is gone", "PUT THE FILE BACK"
        raise Fault(
            f"{self._device} {fate}. Put it back, or restart to play on what is there now.",
            "CANNOT SAVE",
            "THE EEPROM FILE",
            fate.upper(),
            remedy,
        )

    def _survey(self, image: bytes) -> Survey:
        """Survey an image, and raise a Fault if it is a newer release's or not an image at all."""
        try:
            found = Survey(image)
        except record.Newer as newer:
            raise NewerRelease(
                f"{self._device} was saved by a newer release ({newer}), and has been left "
                "untouched. Upgrade the cabinet, or name another file.",
                "EEPROM IS FROM A",
                "NEWER RELEASE",
                "PLEASE UPGRADE",
            ) from None
        if not is_image(image):
            raise NotAnImage(
                f"{self._device} is not a cabinet's EEPROM image, and has been left untouched. "
                "Name another file, or move this one away to have a new image made there.",
                "EEPROM FILE IS NOT",
                "A CABINET IMAGE",
                "LEFT UNTOUCHED",
            )
        return found


def _random_number() -> int:
    """Return a number from 1 to 2**30, which leaves a sequence number room to count on."""
    return 1 + int.from_bytes(os.urandom(4)) % 2**30
