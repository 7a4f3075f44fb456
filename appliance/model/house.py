"""The settings that the machine plays by."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from appliance.cards.deck import Cards
from appliance.chance.generators import Generator
from appliance.model.purse import Currency
from appliance.model.question import Judge
from appliance.model.saved import CUSTOM, Saved, TableChoice
from appliance.panel.keys import Key


class Setup(NamedTuple):
    """How one game is set up in this cabinet."""

    tables: Mapping[str, Any]  # by name, the rules of the house's own and of each named one
    currency: Currency
    generator: str
    judge: Judge


@dataclass(frozen=True, eq=False, repr=False)
class House:
    """What the settings file has fixed, until the next start."""

    games: tuple[str, ...]  # those on offer
    setups: Mapping[str, Setup]  # by game, on offer or not
    shuffle: Callable[[Cards, Generator], Cards]
    delay_scale: float
    attract_after: float  # seconds without a press; 0 is never
    sleep_after: float
    # What the service pages call each key's pins, such as "PIN 11".
    button_pins: Mapping[Key, str]
    lamp_pins: Mapping[Key, str]
    has_sound: bool
    owner_code: str | None
    title: str | None  # the owner's own words

    def at_an_enabled_game(self, saved: Saved) -> Saved:
        """Move a save to the first game if its own is not offered here, unless it is under way."""
        if saved.game in self.games or saved.is_busy:
            return saved
        return replace(saved, game=self.games[0])

    def rules(self, game: str, saved: Saved) -> Any:
        """Those of the table that is chosen for a game."""
        table, custom = saved.table_choices.get(game, TableChoice())
        return custom if table == CUSTOM else self.setups[game].tables[table]
