"""The saves that have been kept aside beside an image: reading them, and pruning them."""

from collections.abc import Collection
from contextlib import suppress

from appliance.model.keeping import MOST_KEPT, KeptSave, Snapshot, choose_prunings
from appliance.model.kept_name import KeptName, Reason
from appliance.panel.fault import Fault
from appliance.storage import record
from appliance.storage.image_file import Eeprom
from appliance.storage.survey import Survey


class KeptSaves:
    def __init__(self, device: Eeprom) -> None:
        self._device = device
        # Each file is read once, since a Pi Zero is slow at it. None marks an unreadable file.
        self._known: dict[tuple[KeptName, object], Snapshot | None] = {}
        self.pruned: list[int] = []  # the checksum of each save that has been pruned

    def read(self) -> list[KeptSave]:
        """Return the kept saves, oldest first.

        A file that cannot be opened is left out, and so is never pruned.
        """
        while self.read_one_more():
            pass
        kept = (KeptSave(name, snapshot) for (name, _), snapshot in self._known.items() if snapshot)
        return sorted(kept, key=lambda save: save.name)

    def read_one_more(self) -> bool:
        """Open a file that has not been read yet. Return whether there was one."""
        present = self._device.kept().items()
        self._known = {key: snapshot for key, snapshot in self._known.items() if key in present}
        for name, stamp in present:
            if (name, stamp) not in self._known:
                self._known[name, stamp] = None
                with suppress(Fault, record.Newer):
                    self._known[name, stamp] = Survey(self._device.read_kept(name)).snapshot
                return True
        return False

    def add(self, reason: Reason, image: bytes, in_play: Snapshot) -> None:
        """Keep an image that is not the one in play."""
        self.prune(self._device.keep_aside(reason, image), in_play)

    def prune(self, newest: KeptName, in_play: Snapshot, named: Collection[KeptSave] = ()) -> None:
        """Make room for a newly kept save.

        People have been warned of the saves in `named`.

        Any other save goes only if it holds nobody's last copy, even if too many are then kept.
        """
        with suppress(OSError):  # the save has been made, and one kept file too many does no harm
            if sum(name.reason is newest.reason for name in self._device.kept()) <= MOST_KEPT:
                return
            kept = {save.name: save for save in self.read()}
            if newest not in kept:
                return
            newcomer = kept.pop(newest).snapshot
            others = list(kept.values())
            for going, last_copies in choose_prunings(newcomer, newest.reason, others, [in_play]):
                if going in named or not last_copies:
                    self._device.discard(going.name)
                    self.pruned.append(going.snapshot.checksum)
