"""The one rule for what may be written over or pruned, in a command, at the panel and on a card.

The last copy of a player is never destroyed without being named first.
"""

from collections.abc import Sequence
from typing import NamedTuple

from appliance.model.history import History
from appliance.model.kept_name import KeptName, Reason
from appliance.model.players import Player
from appliance.model.purse import STARTING_BANK, Purse
from appliance.model.saved import Saved

MOST_KEPT = 10  # for each reason, so that guests who cash out never push out a deleted player
WORTH_OF_A_NAME = 20  # in rounds
COINS_WORTH_A_ROUND = 10


class Snapshot(NamedTuple):
    """What one image holds."""

    saved: Saved | None  # None if the image is blank, or damaged beyond use
    history: History
    is_damaged: bool
    checksum: int  # of the whole image

    @property
    def is_worth_keeping(self) -> bool:
        return self.is_damaged or bool(self.saved and not self.saved.is_unused)

    @property
    def players(self) -> list[Player]:
        """Those who have something to lose."""
        everyone = self.saved.everyone if self.saved else ()
        return [player for player in everyone if player.has_something_to_keep]

    def grew_from(self, earlier: "Snapshot") -> bool:
        """Whether this is a whole save, and is the earlier one or a later state of it."""
        return not self.is_damaged and self.history.follows(earlier.history)

    def supersedes(self, earlier: "Snapshot") -> bool:
        """Whether this save may be written over the earlier one, with nothing kept aside."""
        if self.is_damaged or earlier.is_damaged:
            return self.checksum == earlier.checksum
        if self.saved == earlier.saved or not earlier.is_worth_keeping:
            return True
        is_later = self.grew_from(earlier) and self.history.writes > earlier.history.writes
        return is_later and not earlier.players_missing_from([self])

    def players_missing_from(self, others: Sequence["Snapshot"]) -> list[Player]:
        """The players whose last copy is in this save, if the others are all that there is."""
        return [one for one in self.players if not any(other._has(one, self) for other in others)]

    def _has(self, player: Player, home: "Snapshot") -> bool:
        """Whether a player from the save `home` is in this one too, and is no less far on."""
        for own in self.saved.everyone if self.saved else ():
            if own.id == player.id:
                # Two forks may give one id to two people. So without proof, the names must agree.
                is_the_same_person = self.history.follows(home.history) and (
                    self.history.remembers(home.history) or own.name == player.name
                )
                return own == player or (is_the_same_person and _is_as_far_on(own, player))
        return False


def _is_as_far_on(later: Player, earlier: Player) -> bool:
    """Compare the meters, which only ever rise."""
    for currency, then in earlier.purses.items():
        now = later.purses.get(currency, Purse())
        if now.rounds < then.rounds or now.wagered < then.wagered:
            return False
    return True


class KeptSave(NamedTuple):
    name: KeptName
    snapshot: Snapshot


class Inventory(NamedTuple):
    """The event that tells the game what has been kept aside."""

    in_play: Snapshot
    kept: tuple[KeptSave, ...]


class Pruning(NamedTuple):
    """A kept save that is to be deleted, to make room."""

    kept: KeptSave
    last_copies: list[Player]  # who would go for good with it, and so must be named first


def worth(player: Player) -> float:
    """Estimate how many rounds it would take to make this player again."""
    winnings = max(0, player.best_bank - STARTING_BANK) / COINS_WORTH_A_ROUND
    learning = sum(player.book.best.values())
    return float(player.rounds_played + winnings + learning + WORTH_OF_A_NAME * bool(player.name))


def to_make_room(
    newcomer: Snapshot, reason: Reason, kept: Sequence[KeptSave], in_play: Sequence[Snapshot] = ()
) -> list[Pruning]:
    """Choose the kept saves that must go if the newcomer is kept too. The least precious go first.

    `in_play` has any other save that stays, such as the one that takes the newcomer's place.
    """
    staying, going = list(kept), []

    def others(one: KeptSave) -> list[Snapshot]:
        return [newcomer, *in_play, *(other.snapshot for other in staying if other is not one)]

    def loss(one: KeptSave) -> tuple[float, int, bool, int]:
        last_copies = one.snapshot.players_missing_from(others(one))
        is_unique = not any(other.supersedes(one.snapshot) for other in others(one))
        return sum(map(worth, last_copies)), len(last_copies), is_unique, one.name.number

    rivals = [one for one in kept if one.name.reason is reason]
    if any(one.snapshot.checksum == newcomer.checksum for one in rivals):
        return []  # it has been kept already
    while len(rivals) >= MOST_KEPT:
        least = min(rivals, key=loss)
        going.append(Pruning(least, least.snapshot.players_missing_from(others(least))))
        rivals.remove(least)
        staying.remove(least)
    return going
