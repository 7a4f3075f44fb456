"""Training: the coach marks each play, and each mistake gets a lesson.

A play is saved with its move and marked whenever the coach gets to it, so the game never waits.
"""

from dataclasses import replace
from functools import partial
from typing import Any

from appliance.model.players import Player, Training
from appliance.model.question import Mark, Position, Review
from appliance.model.saved import RECALL_LENGTH
from appliance.panel.keys import Key
from appliance.panel.scene import full_page
from appliance.panel.text import fit, part_amount
from appliance.ui.page import Choice, Page
from appliance.ui.state import State

MOST_REVIEWS = 40  # kept in the EEPROM at once


def submit(state: State, position: Position[Any], played: object, bet: int) -> State:
    """Call this before `cashier.record_move`."""
    training, game, player = state.options.training, state.saved.game, state.saved.player
    if training is Training.OFF:
        return state
    round = player.rounds_finished
    # A lesson that has been read is kept only for LAST TEN ROUNDS, and gives way to a new play.
    kept = [old for old in player.reviews if not old.taught or old.round >= round - RECALL_LENGTH]
    if len(kept) >= MOST_REVIEWS:
        kept = [old for old in kept if not old.taught]
    if len(kept) >= MOST_REVIEWS:
        player = player.reporting(game, unmarked=1)
    else:
        review = Review(game, round, bet, position, played, training is Training.COUNTER)
        player = replace(player, reviews=(*kept, review))
    return state.save(replace(state.saved, player=player))


def unmarked(state: State) -> Review | None:
    return next((review for review in state.saved.player.reviews if not review.mark), None)


def hear(state: State, review: Review, mark: Mark | None) -> State:
    """Take the coach's answer. If that player has cashed out meanwhile, it is dropped."""
    player = state.saved.player
    if review not in player.reviews:
        return state
    if mark is None:
        player = player.reporting(review.game, unmarked=1)
    else:
        cost = mark.cost * review.bet
        player = player.reporting(review.game, plays=1, mistakes=bool(cost), cost=cost)
    mistake = [review._replace(mark=mark)] if mark and mark.cost else []
    heard = state.save(replace(state.saved, player=_replacing(player, review, *mistake)))
    if mistake and lesson_page(heard):  # it may come up just as a key is pressed for something else
        heard = heard.resting(Key.DEAL).resting(Key.FIVE)
    # The screen keeps its own time: a review must not restart a pause in the dealing.
    return replace(heard, since=state.since)


def lesson_page(state: State) -> Page | None:
    """The oldest unread lesson. One that comes late waits for the end of the round in play."""
    saved, player = state.saved, state.saved.player
    for review in player.reviews:
        in_its_time = not saved.in_round or review.round == player.rounds_finished
        if review.mark and not review.taught and in_its_time:
            read = replace(saved, player=_replacing(player, review, review._replace(taught=True)))
            keys = dict.fromkeys((Key.FIVE, Key.DEAL), Choice("  OK", partial(state.save, read)))
            return Page(full_page(lesson(state, review)), keys)
    return None


def lesson(state: State, review: Review) -> list[str]:
    """The hand, the play that was made, the better one, and the cost."""
    assert review.mark
    position, unit = review.position, state.house.setups[review.game].till.unit
    played, better = position.name(review.played), position.name(review.mark.better)
    return [
        position.topic,
        fit(f"YOU CHOSE {played}", f"YOU: {played}"),
        fit(f"BETTER: {better}", f"BEST: {better}"),
        f"COSTS {part_amount(review.mark.cost * review.bet)} {unit}",
    ]


def _replacing(player: Player, old: Review, *new: Review) -> Player:
    at = player.reviews.index(old)
    return replace(player, reviews=(*player.reviews[:at], *new, *player.reviews[at + 1 :]))
