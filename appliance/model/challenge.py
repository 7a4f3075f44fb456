"""The challenge: one player's rounds with chips of their own, ranked by skill."""

from typing import NamedTuple

from appliance.model.played import Played
from appliance.model.purse import Purse
from appliance.model.scorecard import Scorecard
from appliance.model.sitting import Marks
from appliance.model.stored import GameName, GameRules


class Challenge(NamedTuple):
    game: GameName
    rules: GameRules
    rounds: int
    chips: Purse
    round: int = 1
    last: Played | None = None  # this round, once it is over
    marks: Marks = Marks()
    place: int | None = None  # on the board, once it has been scored; 0 for none
    scorecard: Scorecard = Scorecard()

    def is_legal(self) -> bool:
        return min(self.rounds, self.round) >= 1


class Challenged(NamedTuple):
    """A line of the challenge board."""

    name: str
    game: GameName
    skill: float  # 1, less what the mistakes cost for each coin bet
    plays: int
    player: int | None = None  # the id of the player who earned the line
