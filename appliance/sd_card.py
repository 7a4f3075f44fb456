"""What a cabinet on a flashed SD card does as it starts: take a bank in, and check the wiring."""

from contextlib import suppress
from pathlib import Path

from appliance.daemon import Opening
from appliance.machine import notices
from appliance.panel.fault import Fault
from appliance.storage import card_copy
from appliance.storage.card_copy import Arrival
from appliance.storage.image_file import write_whole
from appliance.storage.ledger import Ledger

NEWS = {
    Arrival.TAKEN: ("YOUR BANK HAS MOVED", "TO THIS CARD", "WELCOME BACK"),
    Arrival.TAKEN_IN_PART: ("THE COPY WAS DAMAGED", "ONE BANK MOVED IN,", "THE OTHERS ARE LOST"),
    Arrival.BANK_IN_USE: (card_copy.NAME, "NOT TAKEN: THIS CARD", "HAS A BANK IN USE"),
    Arrival.UNREADABLE: (card_copy.NAME, "NOT TAKEN: DAMAGED,", "OR A NEWER RELEASE'S"),
}


def opening(boot: Path | None, eeprom: Path, ledger: Ledger) -> Opening:
    if boot is None:
        return Opening()
    try:
        arrival = card_copy.take(boot, eeprom, ledger)
    except OSError as error:
        raise Fault(
            f"Cannot move {boot / card_copy.NAME} to {eeprom}: {error.strerror}. Check the card.",
            "CANNOT SAVE",
            str(error.strerror).upper(),
        ) from None
    screens = [notices.news(*NEWS[arrival])] if arrival else []
    checked = eeprom.with_name(f"{eeprom.name}.checked")
    if not checked.exists():
        from appliance.machine.menus.wiring_check import wiring_check  # needed only once

        screens.append(wiring_check)

    def remember() -> None:
        with suppress(OSError):  # the check is then offered again, which does no harm
            write_whole(checked, b"")

    return Opening(screens, remember)
