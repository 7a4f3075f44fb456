"""A copy of the save on a FAT file system: an SD card's boot partition, or a USB stick.

FAT has no journal, so a power cut is safe only while no table is being changed. The copy therefore
keeps its size and its place, and is written in the ledger's own order.
"""

from pathlib import Path

from appliance.storage.image_file import BLANK, BLOCK, BLOCKS, SIZE, ImageFile, write_whole

COPY = "cabinet.eeprom"


class CopyFile(ImageFile):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / COPY)

    def replace(self, image: bytes) -> None:
        """Write a first copy, or a new copy in place of a file that has been kept aside."""
        old = self.read()
        if len(old) != SIZE:
            write_whole(self.path, image)
            return
        # The old records go first, since they may have higher numbers than the new ones.
        self.write(dict.fromkeys(_blocks_in_use(old), BLANK))
        self.write(_blocks_in_use(image))

    def hold(self, flags: int = 0) -> None:
        """Take no lock. Only one copier runs at a time, and an open file would pin the stick."""


def _blocks_in_use(image: bytes) -> dict[int, bytes]:
    blocks = {index: image[index * BLOCK : (index + 1) * BLOCK] for index in range(BLOCKS)}
    return {index: block for index, block in blocks.items() if block != BLANK}
