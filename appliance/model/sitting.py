"""A spell of play, kept so that its luck and its skill can be told apart."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from appliance.model.played import Played
from appliance.model.question import Mark
from appliance.model.stored import GameName, GameRules
from appliance.panel.words import Amount

MOST_RULES = 6  # sets of rules in one sitting, so that it fits the EEPROM


class Marks(NamedTuple):
    """The totals of the coach's marks for some plays."""

    plays: int = 0
    mistakes: int = 0
    cost: float = 0.0  # of the mistakes, in coins
    unmarked: int = 0

    def after(self, mark: Mark | None, bet: int) -> "Marks":
        """Return the totals with one more play counted. With no mark, it counts as unmarked."""
        if mark is None:
            return self._replace(unmarked=self.unmarked + 1)
        return self._replace(
            plays=self.plays + 1,
            mistakes=self.mistakes + 1 if mark.cost else self.mistakes,
            cost=round(self.cost + mark.cost * bet, 6),
        )


class Breakdown(NamedTuple):
    """A result's three parts, in tenths of a coin so that they add up exactly as shown."""

    edge: int
    mistakes: int
    luck: int


class Staked(NamedTuple):
    """The sum of the opening bets that were made under one set of rules."""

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
        """Return the sitting with one more round, or a new sitting if it has too many rules."""
        totals = {(stake.game, stake.rules): stake.bets for stake in self.stakes}
        totals[played.game, rules] = totals.get((played.game, rules), 0) + played.bet
        if len(totals) > MOST_RULES:
            return Sitting().after(played, rules)
        stakes = tuple(Staked(game, its_rules, bets) for (game, its_rules), bets in totals.items())
        return Sitting(self.rounds + 1, self.net + played.net, stakes, self.marks)

    def parts(self, edges: Sequence[float]) -> Breakdown:
        """Split the net result into the house's edge, the mistakes and luck.

        `edges` has the edge for each of the stakes. Luck is whatever the other two parts leave.
        """
        costs = (stake.bets * edge for stake, edge in zip(self.stakes, edges, strict=True))
        edge = -round(10 * sum(costs))
        mistakes = -round(10 * self.marks.cost)
        return Breakdown(edge, mistakes, int(10 * self.net) - edge - mistakes)
