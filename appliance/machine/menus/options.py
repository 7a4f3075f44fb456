"""What players choose at the panel, and the EEPROM remembers."""

from functools import partial
from typing import Any

from appliance.machine.menus import service
from appliance.model.players import Pace
from appliance.model.question import Training
from appliance.panel.volume import LOUDEST, VOLUMES
from appliance.ui.picker import Picker
from appliance.ui.state import State
from appliance.ui.widgets import Item, cycling_item, link_item, menu_page

_SWITCH = {True: "ON", False: "OFF"}
# The fields of `Options` that the menu offers: the name of each, and a word for each of its values.
CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "sound": ("SOUND", _SWITCH),
    "volume": ("VOLUME", {volume: f"{volume} OF {LOUDEST}" for volume in VOLUMES}),
    "pace": ("PACE", {pace: pace.upper() for pace in Pace}),
}
TRAINING: dict[str, tuple[str, dict[Any, str]]] = {
    "training": ("TRAINING", {training: training.upper() for training in Training}),
    "show_count": ("SHOW COUNT", _SWITCH),
    "ask_count": ("ASK COUNT", _SWITCH),
}
NOTES = {
    Training.BASIC: "Judged by the chart",
    Training.HI_LO: "Chart, and indices",
    Training.COUNTER: "And the fine points",
}


def _items(state: State) -> list[Item]:
    choices = CHOICES | TRAINING if state.session.teaches else CHOICES
    house = state.house
    is_fitted = {"sound": house.has_piezo or house.has_speaker, "volume": house.has_speaker}
    items = [
        _item(state, field, title, names)
        for field, (title, names) in choices.items()
        if field not in state.session.fixed_options and is_fitted.get(field, True)
    ]
    return [*items, link_item(state, "SERVICE", service.menu)]


def _item(state: State, field: str, title: str, names: dict[Any, str]) -> Item:
    def choose(value: Any) -> State:
        options = state.options._replace(**{field: value})
        saved = state.session.with_options(options)
        if options.is_tested_on_the_count and not state.options.is_tested_on_the_count:
            saved = saved.with_new_shoes()
        return state.save(saved)

    value = getattr(state.options, field)
    # An arrow that is pressed for less sound must never give the most.
    picker = Picker(list(names), value, choose, wraps=field != "volume")
    return cycling_item(title, picker, names[value], NOTES.get(value, ""))


menu = partial(menu_page, "Options", _items)
