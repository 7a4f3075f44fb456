"""A player's milestones: all that there are, the nearest, and announcing a new one."""

from collections.abc import Iterable
from functools import partial

from appliance.games.catalogue import GAMES
from appliance.panel.frame import Sound
from appliance.panel.keys import SOFT_KEYS
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Tone
from appliance.panel.words import Prose
from appliance.table.milestones import FOR_PLAY, Milestone
from appliance.ui.page import Page
from appliance.ui.replay import READ, ReplayStep, replay
from appliance.ui.state import State
from appliance.ui.widgets import at_once, read_then_deal

QUIET_ROUNDS = 10  # a newcomer has enough to take in


def _milestones_of(games: Iterable[str]) -> list[Milestone]:
    """Return the milestones that can be earned in these games, with no repeats."""
    theirs = (milestone for game in games for milestone in GAMES[game].screens.milestones)
    return list(dict.fromkeys((*FOR_PLAY, *theirs)))


MILESTONES = _milestones_of(GAMES)


def goal(state: State) -> Milestone | None:
    """Return the next milestone to aim for, of those left to earn in the enabled games.

    That is the milestone whose run is furthest along, or else the first.
    """
    book = state.saved.player.book
    left = (
        milestone
        for milestone in _milestones_of(state.house.games)
        if not milestone.is_earned_in(book)
    )
    return max(
        left,
        key=lambda milestone: book.runs.get(milestone.achievement, 0) / milestone.target,
        default=None,
    )


def announcement_page(state: State) -> Page | None:
    """Return a redirect to the notice of a newly earned milestone, if one is due.

    Milestones are announced between rounds and one at a time, so that none is closed unseen.
    """
    player = state.saved.player
    book = player.book
    is_newcomer = player.statistics.rounds < QUIET_ROUNDS and not book.told
    if is_newcomer or state.saved.in_round:
        return None
    new = [
        milestone
        for milestone in MILESTONES
        if milestone.is_earned_in(book) and milestone.name not in book.told
    ]
    return at_once(partial(_announce, new[0]))(state) if new else None


def _announce(milestone: Milestone, state: State) -> State:
    """Open a milestone's notice.

    A late mark may bring the notice up under a finger, so at first no key is live.
    """
    details = (milestone.name, Prose(milestone.task))
    notice = Notice(
        "Milestone!",
        details,
        tone=Tone.GOOD,
        title=book_title(state),
        page_index=0,
        is_an_award=True,
    )
    opened = state.open(read_then_deal(notice, partial(_close_announcement, milestone)))
    step = ReplayStep(notice, READ, Sound.WIN, frozenset(SOFT_KEYS))
    return replay(opened, [step])


def _close_announcement(milestone: Milestone, state: State) -> State:
    """Close a milestone's notice, and only now save it as told, so a power cut cannot hide it."""
    book = state.saved.player.book
    told = tuple(sorted([*book.told, milestone.name]))
    return state.save(state.saved.with_player(book=book._replace(told=told))).back()


def book_title(state: State) -> str:
    name = state.saved.player.name
    return f"{name}'s book" if name else "Your book"
