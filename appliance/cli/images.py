"""`cabinet backup`, `restore`, `reset` and `leave-copy`: looking after the EEPROM image."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from appliance.cli.options import eeprom_of, settings_of
from appliance.model.saved import Saved
from appliance.panel.fault import BadArguments, Fault
from appliance.panel.text import figure
from appliance.storage import card_copy
from appliance.storage.image_file import ImageFile, write_whole
from appliance.storage.ledger import Ledger


def backup(arguments: Namespace) -> None:
    """Takes no lock: a save in progress never touches the records that are current."""
    path, file = eeprom_of(arguments, settings_of(arguments)), arguments.file
    source, saved = _source(path)
    if file.exists() and file.samefile(path):
        raise Fault(f"{file} is the EEPROM itself. Name another file.")
    # Only an earlier backup is written over: never another kind of file, nor a running cabinet's.
    with _writing(file) if file.exists() else nullcontext() as earlier:
        if earlier and earlier.lost:
            raise Fault(f"{file} is not a backup, and has been left untouched. Name another file.")
        try:
            write_whole(file, source.image)
        except OSError as error:
            raise _cannot_write(file, error) from None
    print(f"Copied {path}, with {_bank(saved)} in the bank, to {file}.")


def leave_copy(arguments: Namespace) -> None:
    path = eeprom_of(arguments, settings_of(arguments))
    if arguments.card is None:
        raise BadArguments("Say where to leave it: --card FOLDER.")
    source, saved = _source(path)
    card_copy.leave(arguments.card, path, source.image)
    print(f"Copied {path}, with {_bank(saved)} in the bank, to {arguments.card / card_copy.NAME}.")


def restore(arguments: Namespace) -> None:
    path = eeprom_of(arguments, settings_of(arguments))
    _, saved = _source(arguments.file)
    _ask(arguments, f"Replace {_holding(path)} with a bank of {_bank(saved)}?")
    with _writing(path) as ledger:
        ledger.save(saved)
    print(f"Restored {path} from {arguments.file}.")


def reset(arguments: Namespace) -> None:
    path = eeprom_of(arguments, settings_of(arguments))
    _ask(arguments, f"Erase {_holding(path)}, and its meters and scores?")
    with _writing(path) as ledger:
        ledger.blank()
    print(f"{path} is blank.")


def _source(path: Path) -> tuple[Ledger, Saved]:
    ledger = Ledger(ImageFile(path))
    if ledger.saved is None:
        state = "is damaged" if ledger.lost else "is blank" if path.exists() else "does not exist"
        raise Fault(f"{path} {state}, so there is no game to copy. Check the path.")
    return ledger, ledger.saved


@contextmanager
def _writing(path: Path) -> Iterator[Ledger]:
    with ImageFile(path) as eeprom:
        try:
            yield Ledger(eeprom)
        except OSError as error:
            raise _cannot_write(path, error) from None


def _cannot_write(path: Path, error: OSError) -> Fault:
    return Fault(
        f"Cannot write {path}: {error.strerror}. Check the path and the disk, or use sudo."
    )


def _bank(saved: Saved) -> str:
    return figure(saved.player.bank.balance)


def _holding(path: Path) -> str:
    ledger = Ledger(ImageFile(path))
    return f"{path} (bank {_bank(ledger.saved)})" if ledger.saved else str(path)


def _ask(arguments: Namespace, question: str) -> None:
    try:
        agreed = arguments.yes or input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except (EOFError, RuntimeError):  # there is nobody to ask
        agreed = False
    if not agreed:
        raise Fault("Nothing was changed. To go ahead without being asked, add --yes.")
