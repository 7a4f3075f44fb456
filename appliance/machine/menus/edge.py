"""A table's edge: stored for the named tables, and worked out by the coach for any other."""

from typing import Any, NamedTuple

from appliance.games.catalogue import GAMES
from appliance.model.job import Job, NoReply, job
from appliance.panel.words import Text, worded
from appliance.ui.state import State


def _game_return(name: str, rules: Any) -> float:
    return GAMES[name].coach().game_return(rules)


class Edge(NamedTuple):
    """A table's edge, or the job that will work it out."""

    value: float | None  # the house's share of each bet; None until it is known
    asks: Job | None = None

    @property
    def words(self) -> Text:
        if self.value is None:
            return "EDGE ..." if self.asks else "EDGE ?"
        return worded(f"EDGE {self.value:.2%}", f"{self.value:.2%}")


def edge_of(state: State, name: str, rules: Any) -> Edge:
    """Return the edge of the game `name` under these rules, as far as it is known yet."""
    game = GAMES[name]
    if stored := game.stored_return(rules):
        return Edge(1 - stored)
    asks = job(_game_return, name, rules)
    match state.ask(asks):
        case NoReply.PENDING:
            return Edge(None, asks)
        case NoReply.FAILED:
            return Edge(None)
        case returns:
            return Edge(1 - returns)
