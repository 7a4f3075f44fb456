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
from appliance.model.scorecard import JudgedBet
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, Line, Tone
from appliance.panel.words import Prose, average_figure, figure_with_sign, worded
from appliance.table.waiting import waiting_page
from appliance.ui.page import Page, Screen
from appliance.ui.state import State
from appliance.ui.widgets import at_once, read_then_deal

MOST_REVIEWS = 12  # kept in the EEPROM at once


def submit(state: State, position: Position[Any], played: object, bet: int) -> State:
    """Queue a play for the coach to mark. Call this before `cashier.record_move`.

    If the queue is full, lessons that have been read are dropped. If it is still full, the play is
    counted as unmarked.
    """
    saved = state.session.after_scoring(lambda card: card.after_thinking(state.time_thinking))
    state = replace(state, saved=saved)
    session = state.session
    round = session.rounds_finished
    review = Review(
        game=saved.game,
        round=round,
        bet=bet,
        position=position,
        played=played,
        training=session.training,
        who=session.who,
        hinted=state.view.was_hinted,
    )
    # A lesson that has been read is kept only for LAST TEN ROUNDS.
    kept = [
        old
        for old in saved.player.reviews
        if not old.taught or old.round >= round - LAST_ROUNDS_KEPT
    ]
    if len(kept) >= MOST_REVIEWS:
        kept = [old for old in kept if not old.taught]
    if len(kept) >= MOST_REVIEWS:
        return replace(state, saved=state.session.after_mark(review, None))
    return replace(state, saved=saved.with_player(reviews=(*kept, review)))


def unmarked_plays(state: State) -> list[Review]:
    return [review for review in state.saved.player.reviews if not review.mark]


def next_marking_job(state: State) -> Job | None:
    """Return the job that marks the oldest unmarked play, or None if all are marked."""
    unmarked = unmarked_plays(state)
    if not unmarked:
        return None
    oldest = unmarked[0]
    return job(Review.marked_by, oldest, state.house.setups[oldest.game].judge)


def record_mark(state: State, review: Review, mark: Mark | None) -> State:
    """Record the coach's mark for a play, and keep any lesson that it brings.

    A mark that can bring no lesson is not worth a write, and waits to be saved with the next move.
    """
    if review not in state.saved.player.reviews:
        return state
    saved = state.session.after_mark(review, mark)
    has_drills = state.house.setups[review.game].currency == COINS
    if mark and mark.hand and has_drills and not state.session.is_shared:
        misses = after_answer(
            saved.player.misses, review.game, review.position.rules, mark.hand, right=False
        )
        saved = saved.with_player(misses=misses)
    if not (review.in_training and state.session.teaches):
        return replace(state, saved=_replace_review(saved, review))
    lessons = [review._replace(mark=mark)] if mark and (mark.cost or mark.gain) else []
    recorded = state.save(_replace_review(saved, review, *lessons))
    if lesson_page(recorded):  # it may come up just as a key is pressed for something else
        recorded = recorded.delay_guarded_keys()
    # The screen keeps its own time: a review must not restart a pause in the dealing.
    return replace(recorded, since=state.since)


def when_marked(screen: Screen, state: State) -> Page:
    """Return the screen's page once the coach has marked every play, or else a waiting page.

    The coach has nearly always caught up already.
    """
    unmarked = next_marking_job(state)
    return waiting_page(unmarked, state) if unmarked else screen(state)


def after_marks(state: State, action: Callable[[State], State]) -> State:
    """Run an action as soon as the coach has marked every play."""
    return state.open(partial(when_marked, at_once(action)))


def lesson_page(state: State) -> Page | None:
    """Return the page of the oldest unread lesson, if there is one.

    A lesson that comes late waits for the end of the round in play.
    """
    saved = state.saved
    for review in saved.player.reviews:
        is_due = not saved.in_round or review.round == state.session.rounds_finished
        if review.mark and not review.taught and is_due:
            return read_then_deal(lesson_notice(state, review), partial(_close_lesson, review))(
                state
            )
    return None


def _close_lesson(review: Review, state: State) -> State:
    read = state.save(_replace_review(state.saved, review, review._replace(taught=True)))
    # Reading a lesson is no part of deciding on the next play.
    return read.with_view(ready_at=state.now).back()  # A page that was turned to is on the stack.


def lesson_notice(state: State, review: Review) -> Notice:
    """Return a lesson's notice: the hand, the play made, the better play, the cost and any note."""
    assert review.mark
    position = review.position
    unit = state.house.setups[review.game].currency.unit
    if state.saved.is_busy and review.round >= state.saved.player.rounds_finished:
        unit = state.session.unit
    mark = review.mark
    bet = review.bet
    cards = position.cards_shown
    details: list[Line] = [
        Fact(worded("You chose", "You"), position.name(review.played)),
        Fact(worded("Better", "Best"), position.name(mark.better)),
    ]
    if mark.gain:
        more = f"{average_figure(mark.gain * bet)} {unit.lower()}"
        details.insert(0, Prose("Right! A fine point:"))
        details.append(Prose(f"Perfect play gains {more}."))
        return Notice(position.topic, tuple(details), title="A fine point", cards=cards)
    details.append(
        Fact(worded("Costs, this time", "Costs"), f"{average_figure(mark.cost * bet)} {unit}")
    )
    if mark.note:
        details.append(mark.note)
    details += [Prose(words) for words in (mark.reason, mark.rule) if words]
    return Notice(position.topic, tuple(details), tone=Tone.BAD, title="A mistake", cards=cards)


def true_count_sum(judged: JudgedBet) -> str:
    """Return the division that gave a bet's true count, such as "+7 over 2 decks"."""
    decks = "1 deck" if judged.decks_left == 1 else f"{judged.decks_left:g} decks"
    return f"{figure_with_sign(judged.running_count)} over {decks}"


def bet_lesson_notice(judged: JudgedBet) -> Notice:
    """Return the lesson for a bet that did not follow the player's ramp."""
    working = f"{true_count_sum(judged)} is a true count of {figure_with_sign(judged.true_count)}."
    bets = (Fact("You bet", str(judged.bet)), Fact("Your ramp says", str(judged.right)))
    return Notice("Wrong bet", (*bets, Prose(working)), tone=Tone.BAD, title="A mistake")


def _replace_review(saved: Saved, old: Review, *new: Review) -> Saved:
    """Return the save with the review `old` replaced by `new`, or removed if there is no `new`."""
    reviews = saved.player.reviews
    index = reviews.index(old)
    return saved.with_player(reviews=(*reviews[:index], *new, *reviews[index + 1 :]))
