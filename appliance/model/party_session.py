"""A party, as the games see it."""

from dataclasses import dataclass, replace
from zlib import crc32

from appliance.model.party import Party
from appliance.model.played import Played
from appliance.model.players import Options
from appliance.model.purse import Purse
from appliance.model.question import Mark, Review
from appliance.model.saved import Saved
from appliance.model.session import Session
from appliance.panel.scene_parts import Colour


@dataclass(frozen=True)
class InParty(Session):
    """A party's session, whose purse is the chips of the person whose turn it is.

    Marks count towards the awards, and no player's records change.
    """

    party: Party
    seat: int | None = None  # None means the seat whose turn it is

    is_shared = True

    @property
    def under_way(self) -> str:
        return "party"

    @property
    def names(self) -> list[str]:
        return [self.party.people[who].name for who in self.party.seated]

    def at(self, seat: int) -> "InParty":
        return replace(self, seat=seat)

    @property
    def who(self) -> int:
        if self.seat is not None:
            return self.party.seated[self.seat]
        round = self.saved.round
        return self.party.seated[round.turn] if round and round.is_open else 0

    @property
    def owner(self) -> str:
        return self.party.people[self.who].name

    @property
    def colour(self) -> Colour:
        return self.party.colour_of(self.owner)

    @property
    def options(self) -> Options:
        return self.party.options

    def with_options(self, options: Options) -> Saved:
        return replace(self.saved, contest=self.party._replace(options=options))

    def may_hint(self, position: object) -> bool:
        return self.hints_left > 0 or self.party.hinted == _checksum(position)

    def after_hint(self, position: object) -> Saved:
        if self.party.hinted == _checksum(position):
            return self.saved
        party = self.party.with_person(self.who, hints=self.party.people[self.who].hints + 1)
        return replace(self.saved, contest=party._replace(hinted=_checksum(position)))

    @property
    def hints_left(self) -> int:
        return self.party.hints_left(self.who)

    @property
    def purse(self) -> Purse:
        return self.party.people[self.who].chips

    def after_stake(self, purse: Purse, bet: int) -> Saved:
        return replace(self.saved, contest=self.party.with_person(self.who, chips=purse))

    def after_payout(self, purse: Purse, played: Played) -> Saved:
        return self.after_stake(purse, played.bet)

    def after_mark(self, review: Review, mark: Mark | None) -> Saved:
        marks = self.party.people[review.who].marks.after(mark, review.bet)
        return replace(self.saved, contest=self.party.with_person(review.who, marks=marks))


def _checksum(position: object) -> int:
    return crc32(repr(position).encode())
