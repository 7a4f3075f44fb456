"""Training: having the coach review each play, and keeping the player's report."""

from dataclasses import replace
from typing import Any

from appliance.model.players import Training
from appliance.model.purse import COINS
from appliance.model.question import Answer, Mark, Position, Review
from appliance.panel.text import fit, listing
from appliance.ui.state import Reviewing, State


def submit(state: State, position: Position[Any], played: object, bet: int) -> State:
    """Queue a play for review. The game goes on meanwhile."""
    training = state.options.training
    if training is Training.OFF:
        return state
    review = Review(position, played, as_counter=training is Training.COUNTER)
    waiting = Reviewing(review, bet, for_coins=state.setup.till == COINS)
    return replace(state, reviews=(*state.reviews, waiting))


def hear(state: State, answer: Answer) -> State:
    """Take the coach's answer. One to a question that is no longer open is simply never used."""
    if not state.reviews or answer.question != state.reviews[0].review:
        return replace(state, advice=answer)
    (review, bet, for_coins), mark = state.reviews[0], answer.reply
    state = replace(state, reviews=state.reviews[1:])
    if not isinstance(mark, Mark):
        return state
    report, cost = state.saved.player.report, mark.cost * bet
    report = replace(
        report,
        plays=report.plays + 1,
        mistakes=report.mistakes + bool(cost),
        coins_lost=round(report.coins_lost + cost * for_coins, 6),
    )
    # The screen keeps its own time: a review must not restart a pause in the dealing.
    state = replace(state.save(state.saved.with_player(report=report)), since=state.since)
    if not cost:
        return state
    price = f"{cost:.2f}" if cost >= 0.005 else "<0.01"
    return replace(
        state, lesson=(f"BETTER: {review.position.name(mark.better)}", fit(f"THAT COST {price}"))
    )


def report_lines(state: State) -> list[str]:
    report = state.saved.player.report
    right = report.plays - report.mistakes
    facts = {
        "ACCURACY": f"{right / report.plays:.1%}" if report.plays else "-",
        "MISTAKES": f"{report.mistakes}/{report.plays}",
        "COINS LOST": f"{report.coins_lost:.2f}",
    }
    if report.counts_asked:
        facts["COUNTS RIGHT"] = f"{report.counts_right}/{report.counts_asked}"
    return listing(facts)
