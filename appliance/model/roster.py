"""Changing, naming, deleting and bringing back players. Each keeps their own purses, whole."""

from dataclasses import replace

from appliance.model.players import Player
from appliance.model.saved import Saved
from appliance.model.sitting import Sitting


def seat_player(saved: Saved, newcomer: Player) -> Saved:
    """Return the save with this player at the table. The player may be new."""
    if newcomer.id == saved.player.id:
        return saved
    if newcomer.options.is_tested_on_the_count:
        saved = saved.with_new_shoes()
    others = (player for player in saved.roster if player.id != newcomer.id)
    leaving = saved.player._replace(reviews=())  # lessons are for the moment, and take room
    return replace(saved, player=newcomer, roster=(*others, leaving), sitting=Sitting())


def rename_player(saved: Saved, player_id: int, name: str) -> Saved:
    """Return the save with a player renamed, on the score boards too.

    A guest who takes a name keeps everything, and the next guest starts afresh.
    """
    at_the_table, *roster = (
        player._replace(name=name) if player.id == player_id else player
        for player in saved.everyone
    )
    scores = tuple(
        score._replace(name=name) if score.player == player_id else score for score in saved.scores
    )
    challenges = tuple(
        line._replace(name=name) if line.player == player_id else line for line in saved.challenges
    )
    return replace(
        saved, player=at_the_table, roster=tuple(roster), scores=scores, challenges=challenges
    )


def delete_player(saved: Saved, player_id: int) -> Saved:
    """Return the save without a player. Their scores stay, under the name that they had."""
    if player_id == saved.player.id:
        saved = seat_player(saved, saved.guest)
    roster = tuple(player for player in saved.roster if player.id != player_id)
    return replace(
        saved, roster=roster, highest_deleted_id=max(player_id, saved.highest_deleted_id)
    )


def bring_back_player(saved: Saved, player: Player, name: str, is_of_this_save: bool) -> Saved:
    """Return the save with a player added from an earlier save.

    The player keeps their id, unless someone else has had it.
    """
    is_in_use = any(other.id == player.id for other in saved.everyone)
    keeps_id = player.id >= saved.next_id or (is_of_this_save and not is_in_use)
    unmarked = tuple(review for review in player.reviews if review.mark is None)
    returning = player._replace(id=player.id if keeps_id else saved.next_id, reviews=unmarked)
    return rename_player(replace(saved, roster=(*saved.roster, returning)), returning.id, name)
