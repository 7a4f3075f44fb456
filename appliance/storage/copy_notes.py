"""What the game and an SD card's copier tell each other, in notes beside the image.

The game's sandbox has no way to a stick, and cannot write the boot partition. So the copier is
another program. Both go by `is_news`: the game asks about such a copy, and the copier leaves it.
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
KNOWN = "copied"  # the copies on the boot partition that this card has written or asked about
PRUNED = "pruned"
MOST_PRUNED = 1000


def is_news(copy: Snapshot, place: Medium, own: Ledger, notes: Notes) -> bool:
    """Whether a copy has something that this SD card lacks, or was put there to be taken."""
    if not copy.saved or not copy.is_worth_keeping:
        return False
    if copy.saved == own.saved and not own.losses:
        return False
    # Someone who puts an old backup on the boot partition means to go back to it.
    if place is Medium.SD_CARD and _mark(copy) not in (notes.get(KNOWN) or b"").split():
        return True
    if own.saved and own.snapshot.grew_from(copy):
        return False
    kept = (one.snapshot for one in own.kept.read())
    return not any(one.grew_from(copy) or one.supersedes(copy) for one in kept)


def note_known(notes: Notes, *copies: Snapshot) -> None:
    notes[KNOWN] = b"\n".join(map(_mark, copies))


def _mark(copy: Snapshot) -> bytes:
    return f"{copy.history.lineage}-{copy.history.writes}".encode()


def pruned(notes: Notes) -> list[int]:
    """Return the checksums of the kept saves that have been pruned, which must not come back."""
    return [int(word) for word in (notes.get(PRUNED) or b"").split() if word.isdigit()]


def note_pruned(notes: Notes, own: Ledger) -> None:
    """Note whatever the ledger has pruned since the last call."""
    if own.kept.pruned:
        checksums = [*pruned(notes), *own.kept.pruned][-MOST_PRUNED:]
        notes[PRUNED] = "\n".join(map(str, checksums)).encode()
        own.kept.pruned.clear()


def note_status(
    notes: Notes, place: Medium, copy: Snapshot | None, trouble: Trouble | None
) -> None:
    """`copy` is None if it could not be looked at. What was last known of it then still stands."""
    status = _status(notes, place) | {"trouble": trouble}
    if copy:
        lineage = copy.history.lineage if copy.saved and not copy.is_damaged else None
        status |= {"lineage": lineage, "writes": copy.history.writes, "rounds": _rounds(copy.saved)}
    if status != _status(notes, place):
        notes[f"copy-on-{place}"] = json.dumps(status).encode()


def statuses(notes: Notes, own: Ledger) -> Copies:
    found = []
    for place in Medium:
        status, lag = _status(notes, place), None
        with suppress(KeyError, TypeError, ValueError):  # there is no note yet, or it is garbled
            if status.get("lineage") == own.history.lineage:
                writes = own.history.writes - status["writes"]
                lag = Lag(writes, _rounds(own.saved) - status["rounds"])
            found.append(CopyStatus(place, lag, status["trouble"] and Trouble(status["trouble"])))
    return Copies(tuple(found))


def _status(notes: Notes, place: Medium) -> dict[str, Any]:
    try:
        return dict(json.loads(notes.get(f"copy-on-{place}") or b"{}"))
    except (TypeError, ValueError):
        return {}


def _rounds(saved: Saved | None) -> int:
    return sum(player.rounds_finished for player in saved.everyone) if saved else 0
