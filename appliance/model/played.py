"""A finished round, in a form that is the same for every game."""

from collections.abc import Mapping
from typing import NamedTuple

from appliance.cards.deck import Cards
from appliance.model.stored import GameName
from appliance.panel.words import Amount


class Wager(NamedTuple):
    stake: Amount
    paid: Amount  # the returned stake included


class Played(NamedTuple):
    game: GameName
    cards: Mapping[str, Cards]  # by who held them
    moves: tuple[str, ...]
    bet: int
    net: Amount
    over_cap: Amount = 0  # winnings that did not fit in the purse
    wagers: Mapping[str, Wager] = {}  # by what each was on; a migrated round has none
    variant: str = ""  # the game's own word for any rules that the cards need, to be read

    @property
    def is_a_tie(self) -> bool:
        """Whether there was a dealer, and every stake came back just as it was."""
        came_back = all(wager.paid == wager.stake for wager in self.wagers.values())
        return "dealer" in self.cards and not self.net and came_back
