"""Records on a device, kept so that no power cut and no one bad block loses the state.

A save writes two copies into blocks that hold no current one. Until it is synced the old pair is
untouched; after that, either copy is enough.
"""

from appliance.model.saved import Saved
from appliance.panel.fault import Fault
from appliance.storage import record
from appliance.storage.image_file import BLANK, BLOCK, BLOCKS, SIZE, Device

COPIES = 2


class Ledger:
    """What a device holds. Making one only reads; `save` also mends whatever was found amiss."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._sequence = 0
        self._current: list[int] = []
        self.saved: Saved | None = None

        self.image = image = device.read()  # as it was found
        blocks = [image[start : start + BLOCK] for start in range(0, SIZE, BLOCK)]
        if not _is_image(image):
            raise Fault(
                f"{device} is not a cabinet's EEPROM image, and has been left untouched. "
                "Move it away, or name another file.",
                "EEPROM FILE IS NOT",
                "A CABINET IMAGE",
                "LEFT UNTOUCHED",
            )
        try:
            self._damaged = self._survey(blocks)
        except record.Newer as newer:
            raise Fault(
                f"{device} was saved by a newer release ({newer}), and has been left untouched. "
                "Upgrade the cabinet, or name another file.",
                "EEPROM IS FROM A",
                "NEWER RELEASE",
                "PLEASE UPGRADE",
            ) from None
        # There was something here, and none of it can be read.
        self.lost = self.saved is None and bool(image.strip(b"\xff"))

    def _survey(self, blocks: list[bytes]) -> set[int]:
        """Find the newest good record, and return the blocks that need writing over."""
        numbers = {}
        damaged = {index for index, block in enumerate(blocks) if len(block) < BLOCK}
        for index, block in enumerate(blocks):
            try:
                if block != BLANK:
                    numbers[index] = record.sequence(block)
            except record.Damaged:
                damaged.add(index)
        for index in sorted(numbers, key=numbers.__getitem__, reverse=True):
            try:
                self.saved = record.decode(blocks[index])
            except record.Damaged:
                damaged.add(index)
            else:
                self._current = [twin for twin in numbers if blocks[twin] == blocks[index]][:COPIES]
                break
        self._sequence = max(numbers.values(), default=0)
        return damaged

    @property
    def is_sound(self) -> bool:
        """Whether the state has its twin and every block is a record or blank."""
        return len(self._current) == COPIES and not self._damaged

    def save(self, saved: Saved) -> None:
        """Make `saved` durable, or raise OSError having harmed nothing. It can be tried again."""
        self._keep_evidence()
        after = self._current[-1] + 1 if self._current else 0
        ring = [(after + step) % BLOCKS for step in range(BLOCKS)]
        targets = [index for index in ring if index not in self._current][:COPIES]
        # Even a failed try may have landed, so its number is never used again.
        self._sequence += 1
        block = record.encode(saved, self._sequence)
        self._device.write(dict.fromkeys(self._damaged, BLANK) | dict.fromkeys(targets, block))
        self.saved, self._current, self._damaged = saved, targets, set()

    def blank(self) -> None:
        """Erase everything: the current pair last, so that a power cut revives no older state."""
        self._keep_evidence()
        self._device.write({index: BLANK for index in range(BLOCKS) if index not in self._current})
        self._device.write(dict.fromkeys(self._current, BLANK))
        self.saved, self._current, self._damaged = None, [], set()

    def _keep_evidence(self) -> None:
        if self.lost:
            self._device.keep_aside()
            self.lost = False


def _is_image(image: bytes) -> bool:
    """A file of the chip's size is taken for ours, however garbled; a shorter one must show it."""
    if len(image) >= SIZE:
        return len(image) == SIZE
    return (
        record.MAGIC.startswith(image) or record.MAGIC in image or BLANK.startswith(image[:BLOCK])
    )
