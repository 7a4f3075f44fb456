"""Starting a card, and hurting its images."""

from pathlib import Path

from appliance.model.saved import Saved
from appliance.storage.image_file import BLOCK, ImageFile
from appliance.storage.ledger import Ledger
from appliance.storage.survey import Survey
from tests.rig import Cabinet
from tests.storage.states import player, put

HOUSEHOLD = Saved(
    "blackjack", player(None, 700), roster=(player("ANN", 12_000), player("BOB", 900))
)


def start(card, *overrides, saved=None):
    """Past the wiring check."""
    Path(f"{card.eeprom}.checked").touch()
    chip = ImageFile(card.eeprom)
    try:
        return Cabinet(*overrides, card=card, chip=chip, saved=saved)
    finally:
        chip.unlock()


def all_it_says(cabinet, seconds=9):
    return " ".join(" ".join(row for screen in cabinet.watch(seconds) for row in screen).split())


def reset(cabinet):
    cabinet.menu("SERVICE", "RESET")
    cabinet.confirm()


def copy_on(card):
    return card.boot / "cabinet.eeprom"


def saved_in(path):
    return Ledger(ImageFile(path)).saved


def garble(path, *records):
    """Both twins of the current "live" record, of the "roster", or of each."""
    image = path.read_bytes()
    survey = Survey(image)
    for index in (index for name in records for index in getattr(survey, name).blocks):
        image = put(image, index, b"?" * BLOCK)
    path.write_bytes(image)
