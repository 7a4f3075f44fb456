"""Whose money is on the table, and what follows from that.

A session owns the purse, the rules, the options, the settling and the marks. The games see only
this interface, so none of them knows whether it is being played alone or at a shared table.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from appliance.model.book import NotableHand
from appliance.model.house import House
from appliance.model.played import Played
from appliance.model.players import Options
from appliance.model.purse import Currency, Purse
from appliance.model.question import Mark, Review, Training
from appliance.model.saved import Saved
from appliance.model.scorecard import Scorecard
from appliance.panel.scene_parts import Colour
from appliance.panel.words import Text


@dataclass(frozen=True)
class Session(ABC):
    """A view of the save. A method that makes a change returns the new save."""

    house: House
    saved: Saved

    is_shared: ClassVar[bool] = False  # whether several people have money on the table

    @property
    def under_way(self) -> str:
        """What must end before the game or the player can change."""
        return "round"

    @property
    def teaches(self) -> bool:
        """Whether there are lessons, and the school and training's options are available."""
        return False

    @property
    def corrects_bets(self) -> bool:
        """Whether every bet that does not follow the player's ramp brings a lesson."""
        return False

    @property
    def is_a_test(self) -> bool:
        """Whether the player adds up their own hands, and may be asked the count at any time."""
        return False

    @property
    def fixed_options(self) -> Mapping[str, Any]:
        """The options that the player cannot change meanwhile."""
        return {}

    @property
    def currency(self) -> Currency:
        return self.house.setups[self.saved.game].currency

    @property
    def unit(self) -> str:
        return "CHIPS"

    @property
    def owner(self) -> Text:
        """The name that goes beside the money. A guest has none."""
        return self.saved.player.name or ""

    @property
    def colour(self) -> Colour | None:
        """The colour that tells the money's owner from the other people at the table."""
        return None

    @property
    def caption(self) -> Text:
        """A note at the table that says what is being played, where the table alone would not."""
        return ""

    @property
    def options(self) -> Options:
        return self.saved.player.options._replace(**self.fixed_options)

    def with_options(self, options: Options) -> Saved:
        """Return the save with new options. The player's own values of fixed options are kept."""
        own = {name: getattr(self.saved.player.options, name) for name in self.fixed_options}
        return self.saved.with_player(options=options._replace(**own))

    @property
    def names(self) -> Sequence[Text]:
        """The name of each seat's occupant, or no names if the player is alone."""
        return ()

    @property
    def computer_seats(self) -> int:
        """How many of the first seats the cabinet plays itself, with nobody's money."""
        return 0

    @property
    def computer_chart(self) -> Mapping[str, str]:
        """The strategy chart that the computer's seats play by."""
        return {}

    def at(self, seat: int) -> "Session":
        """Return the session as the person in this seat sees it."""
        return self

    @property
    def who(self) -> int:
        """The index of the person whose turn it is, where there are several."""
        return 0

    def may_hint(self, position: object) -> bool:
        return True

    def after_hint(self, position: object) -> Saved:
        """Return the save with a hint counted, if this session rations hints."""
        return self.saved

    @property
    def hints_left(self) -> int | None:
        """The number of hints left, or None if hints are not rationed."""
        return None

    @property
    def last_bet(self) -> int:
        """The last bet made in the current game, or 0 if there is none."""
        return self.saved.player.bets.get(self.saved.game, 0)

    @property
    def rounds_finished(self) -> int:
        """The number of rounds finished, which is also the number of the round in play."""
        return self.saved.player.rounds_finished

    @property
    def rules(self) -> Any:
        """The rules for the next round. A contest keeps the rules that it began with."""
        contest = self.saved.contest
        return contest.rules if contest else self.house.rules(self.saved.game, self.saved)

    @property
    @abstractmethod
    def purse(self) -> Purse: ...

    @property
    def last_played(self) -> Played | None:
        """The round that has just ended, where one person played it."""
        return None

    @property
    def training(self) -> Training:
        """The standard that plays are judged by."""
        return Training.OFF

    @abstractmethod
    def after_stake(self, purse: Purse, bet: int) -> Saved:
        """Return the save with the bet noted, and with the purse that the stake has left."""

    @abstractmethod
    def after_payout(self, purse: Purse, played: Played) -> Saved:
        """Return the save with a finished round recorded, and with the purse that was paid."""

    def after_mark(self, review: Review, mark: Mark | None) -> Saved:
        """Return the save with a play counted.

        `mark` is None if the coach failed, or had no room for the play.
        """
        return self.saved

    def after_scoring(self, score: Callable[[Scorecard], Scorecard]) -> Saved:
        """Return the save with something added to the scorecard, if this session keeps one."""
        return self.saved

    def with_notable_hands(self, notable_hands: Sequence[NotableHand]) -> Saved:
        """Return the save with a round's notable hands recorded, if they count in this session."""
        return self.saved
