"""A player's milestones: all that there are, the nearest, and announcing a new one."""

from collections.abc import Iterable
from functools import partial

from appliance.games.catalogue import GAMES
from appliance.panel.frame import Sound
from appliance.panel.keys import SOFT_KEYS
from appliance.panel.scene import Notice, Tone
from appliance.panel.words import Prose
from appliance.table.milestones import FOR_PLAY, Milestone
from appliance.ui.page import Page
from appliance.ui.replay import READ, ReplayStep, replay
from appliance.ui.state import State
from appliance.ui.widgets import at_once, read_then_deal

QUIET_ROUNDS = 10  # a newcomer has enough to take in


def _of_games(games: Iterable[str]) -> list[Milestone]:
    theirs = (one for game in games for one in GAMES[game].screens.milestones)
    return list(dict.fromkeys((*FOR_PLAY, *theirs)))


MILESTONES = _of_games(GAMES)


def goal(state: State) -> Milestone | None:
    """The one whose run is furthest along, or else the first, of those that can be won here."""
    book = state.saved.player.book
    left = (one for one in _of_games(state.house.games) if not one.is_in(book))
    return max(left, key=lambda one: book.runs.get(one.achievement, 0) / one.target, default=None)


def announcement(state: State) -> Page | None:
    """Between rounds, and one at a time, so that none is put away unseen."""
    player, book = state.saved.player, state.saved.player.book
    is_newcomer = player.statistics.rounds < QUIET_ROUNDS and not book.told
    if is_newcomer or state.saved.in_round:
        return None
    new = [one for one in MILESTONES if one.is_in(book) and one.name not in book.told]
    return at_once(partial(_announce, new[0]))(state) if new else None


def _announce(new: Milestone, state: State) -> State:
    """A late mark may bring it up under a finger, so at first no key is live."""
    details = (new.name, Prose(new.task))
    notice = Notice("Milestone!", details, tone=Tone.GOOD, title=book_title(state), page_index=0)
    opened = state.open(read_then_deal(notice, partial(_put_away, new)))
    step = ReplayStep(notice, READ, Sound.WIN, frozenset(SOFT_KEYS))
    return replay(opened, [step])


def _put_away(new: Milestone, state: State) -> State:
    """It counts as told only now, so that a power cut cannot hide it."""
    book = state.saved.player.book
    told = tuple(sorted([*book.told, new.name]))
    return state.save(state.saved.with_player(book=book._replace(told=told))).back()


def book_title(state: State) -> str:
    name = state.saved.player.name
    return f"{name}'s book" if name else "Your book"
