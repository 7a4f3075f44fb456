"""The pages of a practice or the test: between its rounds, and at its end."""

from dataclasses import replace
from functools import partial

from appliance.machine import contest, report
from appliance.model.job import NoReply, job
from appliance.model.practice import (
    PRACTICE_PASSED,
    ROUNDS_TO_PASS,
    TEST_PASSED,
    Practice,
    Progress,
)
from appliance.model.scorecard import RampWorth
from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, Line, Tone
from appliance.panel.words import Prose, count_with_noun, join_with_and, text_with_key_names
from appliance.table.training import MOST_REVIEWS, unmarked_plays, when_marked
from appliance.table.waiting import waiting_page
from appliance.ui.page import Choice, Page, Screen, go_on, redirect
from appliance.ui.state import Stage, State
from appliance.ui.widgets import DEAL_GOES_ON, confirm_page


def page(practice: Practice, table: Screen, state: State) -> Page:
    """Return the game's own table page, the last result if the chips have run out, or the report.

    The game's welcome is skipped, because it would tell of the player's own rounds.
    """
    if practice.progress is not Progress.PLAYING:
        return when_marked(partial(_report_page, practice), state)
    if state.saved.in_round:
        return table(state)
    if practice.chips.balance < contest.bet_step(practice.game, practice.rules):
        return contest.result_page(state, "Out of chips: DEAL", partial(_stop, practice, state))
    between_rounds = state.with_view(stage=Stage.RESULT if practice.last else Stage.BET)
    # A play that finds the coach's queue full goes unmarked, and would count against a pass.
    is_coach_behind = len(unmarked_plays(state)) >= MOST_REVIEWS // 3
    return when_marked(table, between_rounds) if is_coach_behind else table(between_rounds)


def resume(practice: Practice, state: State) -> State:
    """Offer the other seats' cards, since the power may have gone while they were being dealt."""
    if not _has_others_cards(practice):
        return state
    return state.open(_resuming_page)


def _resuming_page(state: State) -> Page:
    advice = text_with_key_names("If you missed any cards, press CARDS", "Missed cards? Key 5")
    look = go_on("SEE", lambda: state.open(contest.everyones_cards_page))._replace(word="CARDS")
    keys = {Key.FIVE: look, Key.DEAL: Choice("GO ON", state.back)}
    return Page(Notice(f"The {state.session.under_way} goes on", (advice,), DEAL_GOES_ON), keys)


def _has_others_cards(practice: Practice) -> bool:
    """Return whether the cabinet's own seats have cards on the table."""
    has_dealt = practice.bet > 0
    return practice.progress is Progress.PLAYING and practice.computer_seats > 0 and has_dealt


def menu_pages(practice: Practice) -> dict[str, Screen]:
    pages: dict[str, Screen] = {}
    if practice.progress is not Progress.PLAYING:
        return pages
    if _has_others_cards(practice):
        pages["EVERYONE'S CARDS"] = contest.everyones_cards_page
    label = "END THE TEST" if practice.is_test else "END PRACTICE"
    return pages | {label: partial(_end_page, practice)}


def _end_page(practice: Practice, state: State) -> Page:
    warning = "It cannot be passed" if practice.is_test else "Your report follows"
    question = f"End the {state.session.under_way}?"
    stop = partial(_stop, practice, state)
    return confirm_page(state, question, [warning, "No bank is touched"], stop)


def _stop(practice: Practice, state: State) -> State:
    """Drop any open round, and go to the report."""
    stopped = practice._replace(progress=Progress.STOPPED, last=None)
    return contest.save_and_continue(state, replace(state.saved.with_new_shoe(), contest=stopped))


def _report_page(practice: Practice, state: State) -> Page:
    if not practice.scorecard.bets.asked:
        return redirect(partial(_close, practice, state))
    price_ramp = contest.contest_of(practice.game).price_ramp
    assert price_ramp
    pricing = job(price_ramp, practice.rules, state.saved.player.ramp)
    worth = state.ask(pricing)
    if worth is NoReply.PENDING:
        return waiting_page(pricing, state)
    details = [*_why_not_passed(practice), *report.score_lines(practice.marks, practice.scorecard)]
    if worth is not NoReply.FAILED:
        details += _bottom_line(practice, worth)
    title = "The test" if practice.is_test else "Practice"
    notice = Notice(
        Fact(title, "PASSED" if practice.is_passed else "NOT PASSED"),
        tuple(details),
        tone=Tone.GOOD if practice.is_passed else Tone.PLAIN,
        title="Your report",
    )
    return report.report_page(notice, practice.scorecard, partial(_close, practice), state)


def _why_not_passed(practice: Practice) -> list[Line]:
    needs = []
    if not practice.is_long_enough:
        needs.append("the whole shoe" if practice.is_test else f"{ROUNDS_TO_PASS} rounds")
    if practice.shortfalls:
        needs.append(f"9 in 10 of your {join_with_and(practice.shortfalls)} right")
    if practice.scorecard.bets_far_off:
        needs.append("no bet over twice or under half your ramp's")
    return [Prose(f"A pass needs {', and '.join(needs)}.")] if needs else []


def _bottom_line(practice: Practice, worth: RampWorth) -> list[Line]:
    """Return what the ramp would win in 100 rounds, less what mistakes like these would cost.

    A bet that is too small gives up some of an edge, and one too large pays the house's. Neither
    is given credit for being wrong in the lucky direction.
    """
    card = practice.scorecard
    cost = practice.marks.cost
    cost += sum(chips * max(0, worth.edge_at(int(true))) for true, chips in card.underbet.items())
    cost += sum(chips * max(0, -worth.edge_at(int(true))) for true, chips in card.overbet.items())
    rounds = card.bets.asked
    wins, costs = round(worth.win_per_100), round(100 * cost / rounds)
    played = "One shoe" if practice.is_test else count_with_noun(rounds, "round")
    return [
        Prose(f"{played} is a small sample. At this rate, in 100 rounds:"),
        Fact("Your ramp wins" if wins >= 0 else "Your ramp loses", str(abs(wins))),
        Fact("Mistakes cost", str(costs)),
        Fact("You would win" if wins >= costs else "You would lose", str(abs(wins - costs))),
    ]


def _close(practice: Practice, state: State) -> State:
    """End the practice, and record any pass in the same save."""
    if practice.is_passed:
        achievement = TEST_PASSED if practice.is_test else PRACTICE_PASSED
        book = state.saved.player.book.with_achievement(achievement)
        state = replace(state, saved=state.saved.with_player(book=book))
    return contest.end(state, practice.game)
