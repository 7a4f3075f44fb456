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

    tables: Mapping[str, Any]  # the rules of the house table and each named table, by name
    currency: Currency
    generator: str
    judge: Judge


@dataclass(frozen=True, eq=False, repr=False)
class House:
    """What the settings file has fixed, until the next start."""

    games: tuple[str, ...]  # the games that are enabled
    setups: Mapping[str, Setup]  # by game, whether it is enabled or not
    shuffle: Callable[[Cards, Generator], Cards]
    delay_scale: float
    attract_after: float  # seconds without a press; 0 is never
    sleep_after: float
    # What the service pages call each key's pins, such as "PIN 11".
    button_pins: Mapping[Key, str]
    lamp_pins: Mapping[Key, str]
    has_piezo: bool
    has_speaker: bool
    owner_code: str | None
    title: str | None  # the owner's own words
    after_power_off: str = "Wait 30 seconds, then switch off"  # which gives Linux time to stop

    def move_to_enabled_game(self, saved: Saved) -> Saved:
        """Return the save, moved to the first enabled game if its own game is disabled.

        A save with a round or a contest under way is not moved.
        """
        if saved.game in self.games or saved.is_busy:
            return saved
        return replace(saved, game=self.games[0])

    def rules(self, game: str, saved: Saved) -> Any:
        """Return the rules of the table that is chosen for a game."""
        choice = saved.table_choices.get(game, TableChoice())
        return choice.custom if choice.table == CUSTOM else self.setups[game].tables[choice.table]
