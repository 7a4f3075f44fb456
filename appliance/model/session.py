"""Whose money is on the table, and what follows from that.

A session owns the purse, the rules, the options, the settling and the marks. The games see only
this interface, so none of them knows whether it is being played alone or in company.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from appliance.model.book import NotableHand
from appliance.model.house import House
from appliance.model.played import Played
from appliance.model.players import Options
from appliance.model.purse import Currency, Purse
from appliance.model.question import Mark, Review, Training
from appliance.model.saved import Saved
from appliance.panel.words import Text


@dataclass(frozen=True)
class Session(ABC):
    """A view of the saved state. Each change gives the state that it leads to."""

    house: House
    saved: Saved

    under_way: ClassVar[str] = "round"  # what must end before the game or the player can change
    is_shared: ClassVar[bool] = False  # whether several people have money on the table
    teaches: ClassVar[bool] = False  # whether the school, and training's options, are on offer
    fixed_options: ClassVar[Mapping[str, Any]] = {}  # which the player cannot change meanwhile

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
    def caption(self) -> Text:
        """Says at the table what is being played, where the table alone would not."""
        return ""

    @property
    def options(self) -> Options:
        return self.saved.player.options._replace(**self.fixed_options)

    def with_options(self, options: Options) -> Saved:
        own = {name: getattr(self.saved.player.options, name) for name in self.fixed_options}
        return self.saved.with_player(options=options._replace(**own))

    @property
    def names(self) -> Sequence[Text]:
        """Of whoever is in each seat, unless the player is alone."""
        return ()

    @property
    def computer_seats(self) -> int:
        """How many of the first seats the cabinet plays itself, with nobody's money."""
        return 0

    @property
    def computer_chart(self) -> Mapping[str, str]:
        """The strategy chart that those seats play by."""
        return {}

    def at(self, seat: int) -> "Session":
        """As it is for the person in this seat."""
        return self

    @property
    def who(self) -> int:
        """Whose turn it is, among several people."""
        return 0

    def may_hint(self, position: object) -> bool:
        return True

    def hinted(self, position: object) -> Saved:
        """With a hint counted, where they are rationed."""
        return self.saved

    @property
    def hints_left(self) -> int | None:
        return None

    @property
    def last_bet(self) -> int:
        """At this game; 0 for none."""
        return self.saved.player.bets.get(self.saved.game, 0)

    @property
    def rounds_finished(self) -> int:
        """What a play's round is numbered by."""
        return self.saved.player.rounds_finished

    @property
    def rules(self) -> Any:
        """What the next round will be dealt under. A contest keeps those that it began with."""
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
        """What plays are judged by."""
        return self.options.training if self.teaches else Training.OFF

    @abstractmethod
    def staked(self, purse: Purse, bet: int) -> Saved: ...

    @abstractmethod
    def settled(self, purse: Purse, played: Played) -> Saved: ...

    def marked(self, review: Review, mark: Mark | None) -> Saved:
        """With a play counted. Its mark is None if the coach failed, or had no room for it."""
        return self.saved

    def with_notable_hands(self, notable_hands: Sequence[NotableHand]) -> Saved:
        """With a round's notable hands, if they count here."""
        return self.saved
