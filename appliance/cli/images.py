"""`cabinet backup`, `restore` and `reset`: looking after the EEPROM image."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from appliance.cli.options import eeprom_of, settings_of
from appliance.model.keeping import MOST_KEPT, KeptSave, Snapshot, choose_prunings
from appliance.model.kept_name import Reason
from appliance.model.save_words import as_sentence, players_as_sentence
from appliance.panel.fault import Fault
from appliance.storage.image_file import ImageFile
from appliance.storage.ledger import Ledger
from appliance.storage.notes import PLAYED, Notes


def backup(arguments: Namespace) -> None:
    """Copy the EEPROM image to a file.

    This takes no lock on the EEPROM: a save in progress never touches the current records.
    """
    path = eeprom_of(arguments, settings_of(arguments))
    file = arguments.file
    source = _open_source(path)
    if file.exists() and file.samefile(path):
        raise Fault(f"{file} is the EEPROM itself. Name another file.")
    if file.is_dir():
        raise Fault(f"{file} is a folder. Name a file in it.")
    if not file.parent.is_dir():
        raise Fault(f"There is no folder {file.parent}. Make it, or name another file.")
    # Only an earlier backup is written over: never another kind of file, nor a running cabinet's.
    with _open_for_writing(file) as earlier:
        replaced = _describe(file, earlier)
        _make_way(earlier, file, source)
        earlier.become_copy_of(source)
    _say_kept(f"the earlier {replaced}", file, earlier)
    print(f"Copied {_describe(path, source)} to {file}.")
    if source.damage:
        raise Fault(f"{source.damage} So is this backup. Restore an earlier one if you have it.")


def _make_way(earlier: Ledger, file: Path, source: Ledger) -> None:
    """Prepare an earlier backup to be written over, or raise a Fault if it must be left alone."""
    if earlier.losses and not earlier.saved:
        raise Fault(f"{file} is not a backup, and has been left untouched. Name another file.")
    if source.damage and not earlier.damage and earlier.snapshot.is_worth_keeping:
        raise Fault(
            f"{source.damage} {_describe(file, earlier)} is whole, and has been left untouched. "
            "Restore it, or name another file."
        )
    earlier.make_way_for(source.snapshot, _warn_of_pruning(file, earlier, source.snapshot))


def restore(arguments: Namespace) -> None:
    path = eeprom_of(arguments, settings_of(arguments))
    file = arguments.file
    source = _open_source(file)
    present = Ledger(ImageFile(path))
    assert source.saved
    if arguments.yes and source.damage and present.snapshot.is_worth_keeping and not present.damage:
        raise Fault(
            f"{source.damage} {_describe(path, present)} is whole, and has been left untouched. "
            "To replace it all the same, leave out --yes."
        )
    for damage in filter(None, (present.damage, source.damage)):
        print(damage)
    named = _warn_of_pruning(path, present, source.snapshot)
    _confirm(arguments, f"Replace {_describe(path, present)} with {_describe(file, source)}?")
    with _open_for_writing(path) as ledger:
        replaced = _describe(path, ledger)
        ledger.make_way_for(source.snapshot, named)
        ledger.save(source.saved)
        if not source.saved.is_unused:
            Notes(path)[PLAYED] = b""  # so that its loss is named, even before the next start
    _say_kept(replaced, path, ledger)
    print(f"Restored {path} from {_describe(file, source)}.")


def reset(arguments: Namespace) -> None:
    path = eeprom_of(arguments, settings_of(arguments))
    present = Ledger(ImageFile(path))
    if present.damage:
        print(present.damage)
    named = _warn_of_pruning(path, present, successor=None)
    _confirm(arguments, f"Erase {_describe(path, present)}, with its meters and scores?")
    with _open_for_writing(path) as ledger:
        ledger.blank(named)
        del Notes(path)[PLAYED]  # this blank image is no loss
    _say_kept(_describe(path, ledger), path, ledger)
    print(f"{path} is blank.")


def _open_source(path: Path) -> Ledger:
    """Return the ledger of an image to copy from, or raise a Fault if it holds no save."""
    ledger = Ledger(ImageFile(path))
    if ledger.saved is None:
        state = "is blank" if path.exists() else "does not exist"
        raise Fault(
            ledger.damage or f"{path} {state}, so there is no save to copy. Check the path."
        )
    return ledger


@contextmanager
def _open_for_writing(path: Path) -> Iterator[Ledger]:
    """Lock an image and yield its ledger.

    Locking a file makes it, so a file that was not there is removed again if nothing is written.
    """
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


def _describe(path: Path, ledger: Ledger) -> str:
    """Return the image's path, with a summary of its save if it has one."""
    return f"{path} ({as_sentence(ledger.saved)})" if ledger.saved else str(path)


def _warn_of_pruning(path: Path, present: Ledger, successor: Snapshot | None) -> Sequence[KeptSave]:
    """Return the kept saves that would be pruned if the present save were kept aside too.

    Print a warning for each that holds a player's last copy.
    """
    snapshot = present.snapshot
    if not snapshot.is_worth_keeping or (successor and successor.supersedes(snapshot)):
        return []
    if present.damage:
        reason = Reason.DAMAGED
    elif successor:
        reason = Reason.REPLACED
    else:
        reason = Reason.RESET
    prunings = choose_prunings(
        snapshot, reason, present.kept.read(), [successor] if successor else []
    )
    for kept, last_copies in prunings:
        if last_copies:
            print(
                f"Only {MOST_KEPT} saves of a kind are kept, so {path}.{kept.name} will be "
                f"deleted. It is the last copy of these players and their coins: "
                f"{players_as_sentence(last_copies)}.",
                flush=True,
            )
    return [pruning.kept for pruning in prunings]


def _say_kept(description: str, path: Path, ledger: Ledger) -> None:
    if ledger.kept_as:
        print(f"Kept {description} as {path}.{ledger.kept_as}.")


def _confirm(arguments: Namespace, question: str) -> None:
    """Ask a question unless `--yes` was given, and raise a Fault unless the answer is yes."""
    try:
        agreed = arguments.yes or input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except (EOFError, RuntimeError):  # there is nobody to ask
        raise Fault("Nothing was changed. To go ahead without being asked, add --yes.") from None
    if not agreed:
        raise Fault("Nothing was changed.")
