"""Marking: the coach marks each play, and in training each mistake gets a lesson.

A play is saved with its move and marked whenever the coach gets to it, so the game never waits.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from appliance.model.job import Job, job
from appliance.model.misses import after_answer
from appliance.model.players import LAST_ROUNDS_KEPT
from appliance.model.purse import COINS
from appliance.model.question import Mark, Position, Review
from appliance.model.saved import Saved
from appliance.panel.scene import Fact, Line, Notice, Tone
from appliance.panel.words import Prose, part_amount, worded
from appliance.table.waiting import waiting_for
from appliance.ui.page import Page, Screen
from appliance.ui.state import State
from appliance.ui.widgets import at_once, read_then_deal

MOST_REVIEWS = 12  # kept in the EEPROM at once


def submit(state: State, position: Position[Any], played: object, bet: int) -> State:
    """Call this before `cashier.record_move`. With no room, read lessons go, and then this play."""
    saved, session = state.saved, state.session
    round = session.rounds_finished
    review = Review(saved.game, round, bet, position, played, session.training, who=session.who)
    review = review._replace(hinted=state.view.was_hinted)
    # A lesson that has been read is kept only for LAST TEN ROUNDS.
    kept = [
        old
        for old in saved.player.reviews
        if not old.taught or old.round >= round - LAST_ROUNDS_KEPT
    ]
    if len(kept) >= MOST_REVIEWS:
        kept = [old for old in kept if not old.taught]
    if len(kept) >= MOST_REVIEWS:
        return replace(state, saved=state.session.marked(review, None))
    return replace(state, saved=saved.with_player(reviews=(*kept, review)))


def marking(state: State) -> Job | None:
    """The oldest play that has no mark yet."""
    for review in state.saved.player.reviews:
        if not review.mark:
            return job(Review.marked_by, review, state.house.setups[review.game].judge)
    return None


def hear(state: State, review: Review, mark: Mark | None) -> State:
    """Outside training a mark is not worth a write, and waits to be saved with the next move."""
    if review not in state.saved.player.reviews:
        return state
    saved = state.session.marked(review, mark)
    has_drills = state.house.setups[review.game].currency == COINS
    if mark and mark.hand and has_drills and not state.session.is_shared:
        misses = after_answer(
            saved.player.misses, review.game, review.position.rules, mark.hand, right=False
        )
        saved = saved.with_player(misses=misses)
    if not review.in_training:
        return replace(state, saved=_replacing(saved, review))
    lessons = [review._replace(mark=mark)] if mark and (mark.cost or mark.gain) else []
    heard = state.save(_replacing(saved, review, *lessons))
    if lesson_page(heard):  # it may come up just as a key is pressed for something else
        heard = heard.interrupted()
    # The screen keeps its own time: a review must not restart a pause in the dealing.
    return replace(heard, since=state.since)


def when_marked(screen: Screen, state: State) -> Page:
    """A screen that needs the coach to have caught up, which it nearly always has."""
    unmarked = marking(state)
    return waiting_for(unmarked, state) if unmarked else screen(state)


def after_marks(state: State, action: Callable[[State], State]) -> State:
    return state.open(partial(when_marked, at_once(action)))


def lesson_page(state: State) -> Page | None:
    """The oldest unread lesson. One that comes late waits for the end of the round in play."""
    saved, player = state.saved, state.saved.player
    for review in player.reviews:
        in_its_time = not saved.in_round or review.round == state.session.rounds_finished
        if review.mark and not review.taught and in_its_time:
            return read_then_deal(lesson(state, review), partial(_put_away, review))(state)
    return None


def _put_away(review: Review, state: State) -> State:
    read = state.save(_replacing(state.saved, review, review._replace(taught=True)))
    return read.back()  # a page that has been turned to is on the stack


def lesson(state: State, review: Review) -> Notice:
    """The hand, the play that was made, the better one, the cost, and any note."""
    assert review.mark
    position, unit = review.position, state.house.setups[review.game].currency.unit
    if state.saved.is_busy and review.round >= state.saved.player.rounds_finished:
        unit = state.session.unit
    mark, bet, cards = review.mark, review.bet, position.cards_shown
    details: list[Line] = [
        Fact(worded("You chose", "You"), position.name(review.played)),
        Fact(worded("Better", "Best"), position.name(mark.better)),
    ]
    if mark.gain:
        more = f"{part_amount(mark.gain * bet)} {unit.lower()}"
        details.insert(0, Prose("Right! A fine point:"))
        details.append(Prose(f"With perfect memory of the cards, that gains {more}."))
        return Notice(position.topic, tuple(details), title="A fine point", cards=cards)
    details.append(Fact("Costs", f"{part_amount(mark.cost * bet)} {unit}"))
    if mark.note:
        details.append(mark.note)
    if mark.reason:
        details.append(Prose(mark.reason))
    return Notice(position.topic, tuple(details), tone=Tone.BAD, title="A mistake", cards=cards)


def _replacing(saved: Saved, old: Review, *new: Review) -> Saved:
    reviews = saved.player.reviews
    at = reviews.index(old)
    return saved.with_player(reviews=(*reviews[:at], *new, *reviews[at + 1 :]))
