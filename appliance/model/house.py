"""The settings that the machine plays by."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from appliance.cards.deck import Cards
from appliance.chance.generators import Generator
from appliance.chance.shuffles import perfect
from appliance.games.blackjack.rules import HUNDRED_POINT, TEN_POINT, Rules
from appliance.games.poker.engine import PayTable
from appliance.panel.keys import Key

# What `generator = classic` gives a game; any other has lcg32.
CLASSIC = {"ten-point": "lfsr16", "hundred-point": "lfsr7"}


@dataclass(frozen=True)
class House:
    games: tuple[str, ...] = ("blackjack", "poker", "ten-point", "hundred-point")
    generator: str = "strong"
    shuffle: Callable[[Cards, Generator], Cards] = perfect
    delay_scale: float = 1.0
    attract_after: float = 60.0  # seconds without a press; 0 is never
    sleep_after: float = 600.0
    blackjack: Rules = field(default_factory=Rules)
    pay_table: PayTable = field(default_factory=PayTable)
    # What the service pages call each key's pins, such as "PIN 11".
    button_pins: Mapping[Key, str] = field(default_factory=dict)
    lamp_pins: Mapping[Key, str] = field(default_factory=dict)

    def generator_for(self, game: str) -> str:
        return CLASSIC.get(game, "lcg32") if self.generator == "classic" else self.generator

    def rules_for(self, game: str) -> Rules | PayTable:
        rules: dict[str, Rules | PayTable] = {
            "blackjack": self.blackjack,
            "poker": self.pay_table,
            "ten-point": TEN_POINT,
            "hundred-point": HUNDRED_POINT,
        }
        return rules[game]
