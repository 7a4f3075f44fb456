"""What the game and an SD card's copier tell each other, in notes beside the image.

The game's sandbox has no way to a stick, and cannot write the boot partition. So the copier is
another program. If a copy `is_news`, the game asks about it and the copier leaves it alone.
"""

import json
from contextlib import suppress
from typing import Any

from appliance.model.copies import Copies, CopyStatus, Lag, Medium, Trouble
from appliance.model.keeping import Snapshot
from appliance.model.saved import Saved
from appliance.storage.ledger import Ledger
from appliance.storage.notes import Notes

FROM_STICK = "from-stick"  # a stick's copy that is news, for the game to read
KNOWN = "copied"  # the copies on the boot partition that this SD card has written or asked about
PRUNED = "pruned"
MOST_PRUNED = 1000


def is_news(copy: Snapshot, place: Medium, own: Ledger, notes: Notes) -> bool:
    """Return whether a copy has something that this SD card lacks, or was put there to be taken."""
    if not copy.saved or not copy.is_worth_keeping:
        return False
    if copy.saved == own.saved and not own.losses:
        return False
    # Someone who puts an old backup on the boot partition means to go back to it.
    if place is Medium.SD_CARD and _identity(copy) not in (notes.get(KNOWN) or b"").split():
        return True
    if own.saved and own.snapshot.grew_from(copy):
        return False
    snapshots = (kept.snapshot for kept in own.kept.read())
    return not any(kept.grew_from(copy) or kept.supersedes(copy) for kept in snapshots)


def note_known(notes: Notes, *copies: Snapshot) -> None:
    """Record that this SD card has written these copies, or has asked about them."""
    notes[KNOWN] = b"\n".join(map(_identity, copies))


def _identity(copy: Snapshot) -> bytes:
    """Return the word that identifies a copy in the KNOWN note."""
    return f"{copy.history.lineage}-{copy.history.writes}".encode()


def pruned_checksums(notes: Notes) -> list[int]:
    """Return the checksums of the kept saves that have been pruned, which must not come back."""
    return [int(word) for word in (notes.get(PRUNED) or b"").split() if word.isdigit()]


def note_pruned(notes: Notes, own: Ledger) -> None:
    """Note whatever the ledger has pruned since the last call."""
    if own.kept.pruned:
        checksums = [*pruned_checksums(notes), *own.kept.pruned][-MOST_PRUNED:]
        notes[PRUNED] = "\n".join(map(str, checksums)).encode()
        own.kept.pruned.clear()


def note_status(
    notes: Notes, place: Medium, copy: Snapshot | None, trouble: Trouble | None
) -> None:
    """Record how far the copy in `place` has got, and any trouble in writing it.

    `copy` is None if the copy could not be looked at. What was last known of it then still stands.
    """
    status = _read_status(notes, place) | {"trouble": trouble}
    if copy:
        lineage = copy.history.lineage if copy.saved and not copy.is_damaged else None
        status |= {
            "lineage": lineage,
            "writes": copy.history.writes,
            "rounds": _rounds_finished(copy.saved),
        }
    if status != _read_status(notes, place):
        notes[f"copy-on-{place}"] = json.dumps(status).encode()


def statuses(notes: Notes, own: Ledger) -> Copies:
    """Return how far each copy lags behind this SD card's save, as the copier last noted."""
    found = []
    for place in Medium:
        status = _read_status(notes, place)
        lag = None
        with suppress(KeyError, TypeError, ValueError):  # there is no note yet, or it is garbled
            if status.get("lineage") == own.history.lineage:
                writes = own.history.writes - status["writes"]
                lag = Lag(writes, _rounds_finished(own.saved) - status["rounds"])
            found.append(CopyStatus(place, lag, status["trouble"] and Trouble(status["trouble"])))
    return Copies(tuple(found))


def _read_status(notes: Notes, place: Medium) -> dict[str, Any]:
    try:
        return dict(json.loads(notes.get(f"copy-on-{place}") or b"{}"))
    except (TypeError, ValueError):
        return {}


def _rounds_finished(saved: Saved | None) -> int:
    return sum(player.rounds_finished for player in saved.everyone) if saved else 0
