"""Changing, naming and deleting players. Each keeps their own purses, whole, through all of it."""

from dataclasses import replace

from appliance.model.players import Player
from appliance.model.saved import Saved
from appliance.model.sitting import Sitting


def seated(saved: Saved, name: str | None) -> Saved:
    """With this player at the table: a new one, if nobody has the name. None is the guest."""
    if name == saved.player.name:
        return saved
    coming = next((one for one in saved.roster if one.name == name), Player(name))
    others = (one for one in saved.roster if one.name != name)
    leaving = saved.player._replace(reviews=())  # lessons are for the moment, and take room
    return replace(saved, player=coming, roster=(*others, leaving), sitting=Sitting())


def renamed(saved: Saved, old: str | None, new: str) -> Saved:
    """A guest who takes a name keeps everything, and the next guest starts afresh."""
    player, *roster = (
        one._replace(name=new) if one.name == old else one for one in (saved.player, *saved.roster)
    )
    saved = replace(_credited(saved, old, new), player=player, roster=tuple(roster))
    scores = (one._replace(initials=new) if one.initials == old else one for one in saved.scores)
    board = (one._replace(name=new) if one.name == old else one for one in saved.challenges)
    return replace(saved, scores=tuple(scores), challenges=tuple(board))


def deleted(saved: Saved, name: str) -> Saved:
    """Their high scores stay."""
    if name == saved.player.name:
        saved = seated(saved, None)
    roster = tuple(one for one in saved.roster if one.name != name)
    return replace(_credited(saved, name, ""), roster=roster)


def _credited(saved: Saved, old: str | None, new: str) -> Saved:
    recall = (one._replace(player=new) if one.player == old else one for one in saved.recall)
    return replace(saved, recall=tuple(recall))
