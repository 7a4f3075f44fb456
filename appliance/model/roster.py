"""Changing, naming, deleting and bringing back players. Each keeps their own purses, whole."""

from dataclasses import replace

from appliance.model.players import Player
from appliance.model.saved import Saved
from appliance.model.sitting import Sitting


def seated(saved: Saved, coming: Player) -> Saved:
    """With this player at the table, who may be a new one."""
    if coming.id == saved.player.id:
        return saved
    if coming.options.is_tested_on_the_count:
        saved = saved.with_new_shoes()
    others = (one for one in saved.roster if one.id != coming.id)
    leaving = saved.player._replace(reviews=())  # lessons are for the moment, and take room
    return replace(saved, player=coming, roster=(*others, leaving), sitting=Sitting())


def renamed(saved: Saved, who: int, name: str) -> Saved:
    """A guest who takes a name keeps everything, and the next guest starts afresh."""
    player, *roster = (one._replace(name=name) if one.id == who else one for one in saved.everyone)
    scores = (one._replace(name=name) if one.player == who else one for one in saved.scores)
    board = (one._replace(name=name) if one.player == who else one for one in saved.challenges)
    return replace(
        saved, player=player, roster=tuple(roster), scores=tuple(scores), challenges=tuple(board)
    )


def deleted(saved: Saved, who: int) -> Saved:
    """Their scores stay, under the name that they had."""
    if who == saved.player.id:
        saved = seated(saved, saved.guest)
    roster = tuple(one for one in saved.roster if one.id != who)
    return replace(saved, roster=roster, highest_deleted_id=max(who, saved.highest_deleted_id))


def brought_back(saved: Saved, player: Player, name: str, is_of_this_save: bool) -> Saved:
    """Add a player from an earlier save. They keep their id, unless another has had it."""
    is_in_use = any(one.id == player.id for one in saved.everyone)
    is_theirs = player.id >= saved.next_id or (is_of_this_save and not is_in_use)
    unmarked = tuple(review for review in player.reviews if review.mark is None)
    returning = player._replace(id=player.id if is_theirs else saved.next_id, reviews=unmarked)
    return renamed(replace(saved, roster=(*saved.roster, returning)), returning.id, name)
