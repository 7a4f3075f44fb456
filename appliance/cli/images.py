"""`cabinet backup`, `restore` and `reset`: looking after the EEPROM image."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from appliance.cli.options import eeprom_of, settings_of
from appliance.model.keeping import MOST_KEPT, KeptSave, Snapshot, to_make_room
from appliance.model.kept_name import Reason
from appliance.model.save_words import as_sentence, players_as_sentence
from appliance.panel.fault import Fault
from appliance.storage.image_file import ImageFile
from appliance.storage.ledger import Ledger
from appliance.storage.notes import PLAYED, Notes


def backup(arguments: Namespace) -> None:
    """Takes no lock on the EEPROM: a save in progress never touches the current records."""
    path, file = eeprom_of(arguments, settings_of(arguments)), arguments.file
    source = _source(path)
    if file.exists() and file.samefile(path):
        raise Fault(f"{file} is the EEPROM itself. Name another file.")
    if file.is_dir():
        raise Fault(f"{file} is a folder. Name a file in it.")
    if not file.parent.is_dir():
        raise Fault(f"There is no folder {file.parent}. Make it, or name another file.")
    # Only an earlier backup is written over: never another kind of file, nor a running cabinet's.
    with _writing(file) as earlier:
        replaced = _described(file, earlier)
        _make_way(earlier, file, source)
        earlier.become_copy_of(source)
    _say_kept(f"the earlier {replaced}", file, earlier)
    print(f"Copied {_described(path, source)} to {file}.")
    if source.damage:
        raise Fault(f"{source.damage} So is this backup. Restore an earlier one if you have it.")


def _make_way(earlier: Ledger, file: Path, source: Ledger) -> None:
    if earlier.losses and not earlier.saved:
        raise Fault(f"{file} is not a backup, and has been left untouched. Name another file.")
    if source.damage and not earlier.damage and earlier.snapshot.is_worth_keeping:
        raise Fault(
            f"{source.damage} {_described(file, earlier)} is whole, and has been left untouched. "
            "Restore it, or name another file."
        )
    earlier.make_way_for(source.snapshot, _name_who_must_go(file, earlier, source.snapshot))


def restore(arguments: Namespace) -> None:
    path, file = eeprom_of(arguments, settings_of(arguments)), arguments.file
    source, present = _source(file), Ledger(ImageFile(path))
    assert source.saved
    if arguments.yes and source.damage and present.snapshot.is_worth_keeping and not present.damage:
        raise Fault(
            f"{source.damage} {_described(path, present)} is whole, and has been left untouched. "
            "To replace it all the same, leave out --yes."
        )
    for damage in filter(None, (present.damage, source.damage)):
        print(damage)
    named = _name_who_must_go(path, present, source.snapshot)
    _ask(arguments, f"Replace {_described(path, present)} with {_described(file, source)}?")
    with _writing(path) as ledger:
        replaced = _described(path, ledger)
        ledger.make_way_for(source.snapshot, named)
        ledger.save(source.saved)
        if not source.saved.is_unused:
            Notes(path)[PLAYED] = b""  # so that its loss is named, even before the next start
    _say_kept(replaced, path, ledger)
    print(f"Restored {path} from {_described(file, source)}.")


def reset(arguments: Namespace) -> None:
    path = eeprom_of(arguments, settings_of(arguments))
    present = Ledger(ImageFile(path))
    if present.damage:
        print(present.damage)
    named = _name_who_must_go(path, present, successor=None)
    _ask(arguments, f"Erase {_described(path, present)}, with its meters and scores?")
    with _writing(path) as ledger:
        ledger.blank(named)
        del Notes(path)[PLAYED]  # this blank image is no loss
    _say_kept(_described(path, ledger), path, ledger)
    print(f"{path} is blank.")


def _source(path: Path) -> Ledger:
    ledger = Ledger(ImageFile(path))
    if ledger.saved is None:
        state = "is blank" if path.exists() else "does not exist"
        raise Fault(
            ledger.damage or f"{path} {state}, so there is no save to copy. Check the path."
        )
    return ledger


@contextmanager
def _writing(path: Path) -> Iterator[Ledger]:
    """Locking a file makes it, so one that was not there is removed again if nothing is written."""
    is_new = not path.exists()
    with ImageFile(path) as eeprom:
        try:
            yield Ledger(eeprom)
        except OSError as error:
            raise Fault(
                f"Cannot write {path}: {error.strerror}. Check the path and the disk, or use sudo."
            ) from None
        finally:
            with suppress(OSError):
                if is_new and not path.stat().st_size:
                    path.unlink()


def _described(path: Path, ledger: Ledger) -> str:
    return f"{path} ({as_sentence(ledger.saved)})" if ledger.saved else str(path)


def _name_who_must_go(
    path: Path, present: Ledger, successor: Snapshot | None
) -> Sequence[KeptSave]:
    """Print whose last copy would be pruned if the present save were kept aside too."""
    snapshot = present.snapshot
    if not snapshot.is_worth_keeping or (successor and successor.supersedes(snapshot)):
        return []
    reason = Reason.DAMAGED if present.damage else Reason.REPLACED if successor else Reason.RESET
    prunings = to_make_room(snapshot, reason, present.kept.read(), [successor] if successor else [])
    for kept, last_copies in prunings:
        if last_copies:
            print(
                f"Only {MOST_KEPT} saves of a kind are kept, so {path}.{kept.name} will be "
                f"deleted. It is the last copy of these players and their coins: "
                f"{players_as_sentence(last_copies)}.",
                flush=True,
            )
    return [pruning.kept for pruning in prunings]


def _say_kept(described: str, path: Path, ledger: Ledger) -> None:
    if ledger.kept_as:
        print(f"Kept {described} as {path}.{ledger.kept_as}.")


def _ask(arguments: Namespace, question: str) -> None:
    try:
        agreed = arguments.yes or input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except (EOFError, RuntimeError):  # there is nobody to ask
        raise Fault("Nothing was changed. To go ahead without being asked, add --yes.") from None
    if not agreed:
        raise Fault("Nothing was changed.")
