"""What the daemon does for a save besides writing it: keeping it aside, and having it copied."""

from collections.abc import Callable
from math import inf

from appliance.model.copies import Copies
from appliance.model.keeping import Inventory
from appliance.model.kept_name import Reason
from appliance.storage import copy_notes
from appliance.storage.ledger import Ledger
from appliance.storage.notes import PLAYED, Notes
from appliance.ui.state import Erasing, Taking

IDLE_BEFORE_A_COPY = 30.0  # seconds in which nothing has been saved
READ_STATUSES_EVERY = 1.0


class Safekeeping:
    """Keeps saves aside, and asks for copies when the cabinet is idle.

    `ask_for_copy` is given on an SD card, where another program makes the copies.
    """

    def __init__(
        self, ledger: Ledger, notes: Notes, ask_for_copy: Callable[[], None] | None = None
    ) -> None:
        self._ledger = ledger
        self._notes = notes
        self._ask_for_copy = ask_for_copy
        self._history = ledger.history
        self._is_noted_as_played = notes.get(PLAYED) is not None
        self._copy_at = self._read_statuses_at = -inf  # both are due at start-up
        self._copies = Copies(())
        self.is_looking = False

    def before_saving(self, effect: Erasing | Taking) -> None:
        """Tell the ledger to keep aside the save that this effect is about to erase or replace."""
        if isinstance(effect, Taking):
            self._ledger.make_way_for(effect.other, effect.named)
        elif effect.reason is Reason.RESET:
            self._ledger.begin_afresh(effect.reason, effect.named)
        else:
            self._ledger.keep_before_next_write(effect.reason, effect.named)

    def look_at_kept_saves(self) -> None:
        """Start reading the kept saves. `tend` returns their inventory once all are read."""
        self.is_looking = True

    def copy_now(self) -> None:
        self._copy_at = -inf

    def tend(self, now: float) -> Inventory | Copies | None:
        """Do whatever is due, and return any news for the game."""
        self._note_that_it_is_played()
        if self.is_looking:
            return self._read_next_kept_save()
        return self._tend_copies(self._ask_for_copy, now) if self._ask_for_copy else None

    def _note_that_it_is_played(self) -> None:
        ledger = self._ledger
        if not self._is_noted_as_played and ledger.saved and not ledger.saved.is_unused:
            self._notes[PLAYED] = b""
            self._is_noted_as_played = True

    def _read_next_kept_save(self) -> Inventory | None:
        """Read one more kept save, or return the inventory once all are read.

        A Pi Zero needs seconds for them all, and BACK must work meanwhile.
        """
        if self._ledger.kept.read_one_more():
            return None
        self.is_looking = False
        return Inventory(self._ledger.snapshot, tuple(self._ledger.kept.read()))

    def _tend_copies(self, ask_for_copy: Callable[[], None], now: float) -> Copies | None:
        """Ask for a copy if one is due, and return the copies' statuses if they have changed."""
        copy_notes.note_pruned(self._notes, self._ledger)
        if self._copy_at > -inf and self._history != self._ledger.history:
            self._copy_at = now + IDLE_BEFORE_A_COPY
        self._history = self._ledger.history
        if now >= self._copy_at:
            self._copy_at = inf
            ask_for_copy()
        if now < self._read_statuses_at:
            return None
        self._read_statuses_at = now + READ_STATUSES_EVERY
        earlier = self._copies
        self._copies = copy_notes.statuses(self._notes, self._ledger)
        return self._copies if self._copies != earlier else None
