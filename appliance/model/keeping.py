"""The one rule for which saves may be written over or pruned.

It holds in commands, at the panel and on an SD card. The last copy of a player is never destroyed
without being named first.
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
    """The contents of one EEPROM image."""

    saved: Saved | None  # None if the image is blank, or damaged beyond use
    history: History
    is_damaged: bool
    checksum: int  # of the whole image

    @property
    def is_worth_keeping(self) -> bool:
        return self.is_damaged or bool(self.saved and not self.saved.is_unused)

    @property
    def players(self) -> list[Player]:
        """The players in this save who have something to lose."""
        everyone = self.saved.everyone if self.saved else ()
        return [player for player in everyone if player.has_something_to_keep]

    def grew_from(self, earlier: "Snapshot") -> bool:
        """Return whether this save is undamaged, and is the earlier save or a later state of it."""
        return not self.is_damaged and self.history.follows(earlier.history)

    def supersedes(self, earlier: "Snapshot") -> bool:
        """Return whether this save may overwrite the earlier save, with nothing kept aside."""
        if self.is_damaged or earlier.is_damaged:
            return self.checksum == earlier.checksum
        if self.saved == earlier.saved or not earlier.is_worth_keeping:
            return True
        is_later = self.grew_from(earlier) and self.history.writes > earlier.history.writes
        return is_later and not earlier.players_missing_from([self])

    def players_missing_from(self, others: Sequence["Snapshot"]) -> list[Player]:
        """Return this save's players who have no copy as recent in any of the other saves."""
        return [
            player
            for player in self.players
            if not any(other._has_player(player, self) for other in others)
        ]

    def _has_player(self, player: Player, home: "Snapshot") -> bool:
        """Return whether a player from the save `home` is in this save too, with no less play."""
        if not self.saved:
            return False
        for own in self.saved.everyone:
            if own.id == player.id:
                # Two forks may give one id to two people. So without proof, the names must agree.
                is_the_same_person = self.history.follows(home.history) and (
                    self.history.remembers(home.history) or own.name == player.name
                )
                return own == player or (is_the_same_person and _is_as_far_on(own, player))
        return False


def _is_as_far_on(later: Player, earlier: Player) -> bool:
    """Return whether `later` has played at least as much, by the meters, which only ever rise."""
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
    last_copies: list[Player]  # players who would be lost for good, and must be named first


def worth(player: Player) -> float:
    """Estimate how many rounds it would take to make this player again."""
    winnings = max(0, player.best_bank - STARTING_BANK) / COINS_WORTH_A_ROUND
    learning = sum(player.book.best.values())
    name = WORTH_OF_A_NAME if player.name else 0
    return float(player.rounds_played + winnings + learning + name)


def choose_prunings(
    newcomer: Snapshot, reason: Reason, kept: Sequence[KeptSave], in_play: Sequence[Snapshot] = ()
) -> list[Pruning]:
    """Choose the kept saves that must go if the newcomer is kept too. The least precious go first.

    `in_play` has any other save that stays, such as the one that takes the newcomer's place.
    """
    staying = list(kept)
    going = []

    def other_snapshots(save: KeptSave) -> list[Snapshot]:
        return [newcomer, *in_play, *(other.snapshot for other in staying if other is not save)]

    def loss_if_pruned(save: KeptSave) -> tuple[float, int, bool, int]:
        last_copies = save.snapshot.players_missing_from(other_snapshots(save))
        is_unique = not any(other.supersedes(save.snapshot) for other in other_snapshots(save))
        return sum(map(worth, last_copies)), len(last_copies), is_unique, save.name.number

    rivals = [save for save in kept if save.name.reason is reason]
    if any(save.snapshot.checksum == newcomer.checksum for save in rivals):
        return []  # it has been kept already
    while len(rivals) >= MOST_KEPT:
        least_precious = min(rivals, key=loss_if_pruned)
        going.append(
            Pruning(
                least_precious,
                least_precious.snapshot.players_missing_from(other_snapshots(least_precious)),
            )
        )
        rivals.remove(least_precious)
        staying.remove(least_precious)
    return going
