"""A spell of play, kept so that its luck and its skill can be told apart."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from appliance.model.played import Played
from appliance.model.question import Mark
from appliance.model.stored import GameName, GameRules
from appliance.panel.words import Amount

MOST_RULES = 6  # that one sitting can be played under, so that it fits the EEPROM


class Marks(NamedTuple):
    """What the coach made of some plays."""

    plays: int = 0
    mistakes: int = 0
    cost: float = 0.0  # of the mistakes, in coins
    unmarked: int = 0

    def after(self, mark: Mark | None, bet: int) -> "Marks":
        if mark is None:
            return self._replace(unmarked=self.unmarked + 1)
        cost = round(self.cost + mark.cost * bet, 6)
        return Marks(self.plays + 1, self.mistakes + bool(mark.cost), cost, self.unmarked)


class Breakdown(NamedTuple):
    """A result in tenths of a coin, so that the three add up to it exactly as they are shown."""

    edge: int
    mistakes: int
    luck: int


class Staked(NamedTuple):
    """All the first bets that were made under one set of rules."""

    game: GameName
    rules: GameRules | None  # None if an older format did not keep them
    bets: int


class Sitting(NamedTuple):
    """The rounds for coins since a player sat down at a table."""

    rounds: int = 0
    net: Amount = 0
    stakes: tuple[Staked, ...] = ()
    marks: Marks = Marks()

    def after(self, played: Played, rules: Any) -> "Sitting":
        totals = {(one.game, one.rules): one.bets for one in self.stakes}
        totals[played.game, rules] = totals.get((played.game, rules), 0) + played.bet
        if len(totals) > MOST_RULES:
            return Sitting().after(played, rules)
        stakes = tuple(Staked(*table, bets) for table, bets in totals.items())
        return Sitting(self.rounds + 1, self.net + played.net, stakes, self.marks)

    def parts(self, edges: Sequence[float]) -> Breakdown:
        """Takes the edge for each of the stakes. Luck is whatever the other two leave."""
        costs = (one.bets * edge for one, edge in zip(self.stakes, edges, strict=True))
        edge, mistakes = -round(10 * sum(costs)), -round(10 * self.marks.cost)
        return Breakdown(edge, mistakes, int(10 * self.net) - edge - mistakes)
