"""What a cabinet says and asks before the game: damage, a second save, and the wiring check."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from appliance.config.card_files import Misnamed, find_misnamed_files
from appliance.daemon import Opening
from appliance.hardware.systemd import ask_for_copy
from appliance.machine import two_saves
from appliance.machine.notices import news
from appliance.model.copies import Medium
from appliance.model.kept_name import Reason
from appliance.panel.fault import Fault
from appliance.panel.scene import Notice
from appliance.panel.words import Prose, Text
from appliance.safekeeping import Safekeeping
from appliance.storage import copy_notes
from appliance.storage.copy_file import COPY, CopyFile
from appliance.storage.image_file import SIZE, ImageFile
from appliance.storage.ledger import Ledger, NewerRelease, NotAnImage
from appliance.storage.notes import PLAYED, Notes
from appliance.storage.survey import Loss
from appliance.ui.page import Screen
from appliance.ui.state import CopyChosen, Effect

CHECKED, UNREAD, NAMED = "checked", "unread", "misnamed"  # the names of notes
MOVED = "moved"
MOST_NAMED = 3  # the doctor's report has them all
LOSSES = {
    Loss.EVERYTHING: "All of it is lost",
    Loss.OTHER_PLAYERS: "Other players lost",
    Loss.LAST_MOVES: "Moves may be lost",
    Loss.END_OF_FILE: "Moves may be lost",
}

Handlers = dict[Effect | CopyChosen, Callable[[], None]]


class FoundCopy(NamedTuple):
    """A copy that is news to this SD card."""

    place: Medium
    copy: Ledger


def open_ledger(eeprom: ImageFile, boot: Path | None) -> Ledger:
    """Return the image's ledger.

    On an SD card nobody can log in to move a ruined file away, so this moves it and starts anew.
    """
    try:
        return Ledger(eeprom)
    except NotAnImage:
        if boot is None:
            raise
    Notes(eeprom.path)[PLAYED] = b""  # so that the loss is named
    eeprom.move_aside(Reason.DAMAGED)
    eeprom.lock()
    return Ledger(eeprom)


def opening(ledger: Ledger, notes: Notes, boot: Path | None) -> Opening:
    """Return the screens to show before the game, and the handlers of their effects.

    `boot` is the boot partition, if this is an SD card made from our image. A new SD card that
    finds a whole copy of a save takes it here, without asking.
    """
    handlers: Handlers = {
        Effect.NEWS_READ: partial(notes.__delitem__, UNREAD),
        Effect.WIRING_CHECKED: partial(notes.__setitem__, CHECKED, b""),
    }
    unread = _news_of_damage(ledger, notes) or _unread_news(ledger, notes)
    if boot is None:
        return Opening(Safekeeping(ledger, notes), unread, handlers)

    found_copies, screens = _look_at_copies(ledger, notes, boot)
    is_new_card = not ledger.snapshot.is_worth_keeping and notes.get(PLAYED) is None
    if is_new_card and found_copies and not found_copies[0].copy.losses:
        _take_copy(found_copies.pop(0), ledger, notes)
        unread = [two_saves.moved_in_page]
    for found in found_copies:
        losses = [LOSSES[loss] for loss in found.copy.losses]
        screens.append(partial(two_saves.which_save_page, found.place, found.copy.snapshot, losses))
        for is_taken in (True, False):
            chosen = CopyChosen(found.place, is_taken)
            handlers[chosen] = partial(_note_the_choice, found, is_taken, ledger, notes)
    screens += unread

    strays = find_misnamed_files(boot)
    names = ascii(strays).encode()
    if notes.get(NAMED) != names:
        screens += map(_misnamed_file_screen, strays[:MOST_NAMED])
    handlers[Effect.NAMES_READ] = partial(notes.__setitem__, NAMED, names)
    safekeeping = Safekeeping(ledger, notes, ask_for_copy)
    return Opening(safekeeping, screens, handlers, is_unchecked=notes.get(CHECKED) is None)


def _misnamed_file_screen(file: Misnamed) -> Screen:
    """Return a screen that says that a misnamed file was not read, and how to mend its name."""
    remedy = "Not read. Rename it" if file.wanted == COPY else "Not read. Save it as"
    details: list[Text] = [remedy, Prose(file.wanted)]
    if file.wanted != COPY:
        details.append("in plain text")
    return news(Notice(Prose(repr(file.name)[1:-1]), tuple(details)), Effect.NAMES_READ)


def _look_at_copies(
    ledger: Ledger, notes: Notes, boot: Path
) -> tuple[list[FoundCopy], list[Screen]]:
    """Return the copies to ask about, and a screen about each copy that cannot be used."""
    files = {
        Medium.SD_CARD: CopyFile(boot),
        Medium.STICK: ImageFile(notes.path(copy_notes.FROM_STICK)),
    }
    found_copies, refusals = [], []
    for place, file in files.items():
        if not file.path.exists():
            continue
        try:
            copy = Ledger(file)
        except Fault as fault:
            why = "a newer release's" if isinstance(fault, NewerRelease) else "unusable"
            refusals.append(_refusal_screen(place, why))
            continue
        if copy_notes.is_news(copy.snapshot, place, ledger, notes):
            found_copies.append(FoundCopy(place, copy))
        elif not copy.saved and (copy.losses or len(copy.image) != SIZE):
            refusals.append(_refusal_screen(place, "unusable"))
    return _without_an_older_twin(found_copies, notes), refusals


def _without_an_older_twin(found_copies: list[FoundCopy], notes: Notes) -> list[FoundCopy]:
    """Return the copies, less any that the other supersedes.

    The SD card and the stick usually hold the same save, and then only the later is worth asking
    about.
    """
    if len(found_copies) < len(Medium):
        return found_copies
    on_card, on_stick = (found.copy.snapshot for found in found_copies)
    if on_card.supersedes(on_stick):
        return found_copies[:1]
    if on_stick.supersedes(on_card):
        copy_notes.note_known(notes, on_card)
        return found_copies[1:]
    return found_copies


def _refusal_screen(place: Medium, why: str) -> Screen:
    return news(Notice(f"Copy on {place.words}", (f"Not taken: {why}",)))


def _take_copy(found: FoundCopy, ledger: Ledger, notes: Notes) -> None:
    """Make a copy that was found the save in play. The save that it replaces is kept aside."""
    assert found.copy.saved
    try:
        ledger.make_way_for(found.copy.snapshot)
        _note_the_choice(found, is_taken=True, ledger=ledger, notes=notes)
        _note_news(ledger, notes, MOVED)
        ledger.save(found.copy.saved)
    except OSError as error:
        raise Fault(
            f"Cannot take {COPY} in: {error.strerror}. Check the SD card.",
            "CANNOT SAVE",
            str(error.strerror).upper(),
        ) from None


def _note_the_choice(found: FoundCopy, is_taken: bool, ledger: Ledger, notes: Notes) -> None:
    """Record that a copy has been asked about, and keep it aside if it is damaged or refused.

    From now on the copier may write over the copy, so all that is in it must be on the SD card.
    """
    with suppress(OSError):  # the copy is then still news, and is asked about again
        if found.copy.losses or not is_taken:
            reason = Reason.DAMAGED if found.copy.losses else Reason.NOT_TAKEN
            ledger.kept.add(reason, found.copy.image, ledger.snapshot)
        if found.place is Medium.SD_CARD:
            copy_notes.note_known(notes, found.copy.snapshot)


def _news_of_damage(ledger: Ledger, notes: Notes) -> list[Screen]:
    """Return a screen about any loss in the save, and note that the news is unread."""
    is_gone = ledger.saved is None and notes.get(PLAYED) is not None
    lines = [LOSSES[loss] for loss in ([Loss.EVERYTHING] if is_gone else ledger.losses)]
    if not lines:
        return []
    _note_news(ledger, notes, *lines)
    return [partial(two_saves.damaged_page, lines)]


def _note_news(ledger: Ledger, notes: Notes, *lines: str) -> None:
    """Note news of this save, which is then shown at every start until somebody has read it."""
    notes[UNREAD] = "\n".join([str(ledger.lineage), *lines]).encode()


def _unread_news(ledger: Ledger, notes: Notes) -> list[Screen]:
    lineage, *lines = (notes.get(UNREAD) or b"").decode(errors="replace").split("\n")
    if lineage != str(ledger.lineage):
        return []
    return [two_saves.moved_in_page if lines == [MOVED] else partial(two_saves.damaged_page, lines)]
