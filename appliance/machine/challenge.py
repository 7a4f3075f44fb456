"""The challenge: twenty rounds alone, with no hints, ranked by the play and not by the cards."""

from dataclasses import replace
from functools import partial

from appliance.machine import contest, report
from appliance.model.challenge import Challenge, Challenged
from appliance.model.purse import CAP, Purse
from appliance.model.saved import HIGH_SCORES
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact
from appliance.panel.words import figure_with_sign, worded
from appliance.table.milestones import after_challenge
from appliance.table.training import after_marks, when_marked
from appliance.ui.page import Page, Screen
from appliance.ui.state import State
from appliance.ui.widgets import at_once, start_page

ROUNDS = 20
BETS_OF_CHIPS = 200  # more than twenty rounds can lose, unless the cap on a purse steps in


def invitation_page(state: State) -> Page:
    details = ("Only skill counts.", "Your bank is safe.")
    scene = Notice(f"{ROUNDS} rounds, no hints.", details, title="The challenge")
    return start_page(scene, lambda state: after_marks(state, _begin), state)


def _begin(state: State) -> State:
    game = state.saved.game
    rules = state.rules
    chips = Purse().restart(min(CAP // 2, BETS_OF_CHIPS * contest.bet_step(game, rules)))
    return _deal(
        replace(state, saved=state.saved.with_new_shoe()), Challenge(game, rules, ROUNDS, chips)
    )


def page(challenge: Challenge, state: State) -> Page:
    """Return the challenge's page between its rounds, or after the last."""
    if challenge.place is not None:
        return _score_page(challenge, state)
    if challenge.last is None:
        return when_marked(at_once(partial(_rank, challenge)), state)
    if challenge.round < challenge.rounds and challenge.chips.balance >= _bet(challenge):
        following = challenge._replace(round=challenge.round + 1, last=None)
        prompt = f"DEAL: round {following.round}/{challenge.rounds}"
        return contest.result_page(state, prompt, partial(_deal, state, following))
    finish = partial(_save_challenge, state, challenge._replace(last=None))
    return contest.result_page(state, "DEAL: your score", finish)


def menu_pages(challenge: Challenge) -> dict[str, Screen]:
    return {"ABANDON": partial(contest.abandon_page, "challenge", challenge.game)}


def skill_text(skill: float) -> str:
    """Return a skill as a percentage. Only perfect play reads 100%."""
    return "100%" if skill == 1 else f"{min(skill, 0.9999):.2%}"


def _bet(challenge: Challenge) -> int:
    return contest.bet_step(challenge.game, challenge.rules)


def _save_challenge(state: State, challenge: Challenge) -> State:
    return contest.save_and_continue(state, replace(state.saved, contest=challenge))


def _deal(state: State, challenge: Challenge) -> State:
    return contest.deal(_save_challenge(state, challenge), [_bet(challenge)])


def _skill(challenge: Challenge) -> float:
    return round(1 - challenge.marks.cost / (challenge.round * _bet(challenge)), 9)


def _rank(challenge: Challenge, state: State) -> State:
    """Score a finished challenge, and save any place on the board before the screen shows it."""
    player = state.saved.player
    board = state.saved.challenges
    game = challenge.game
    line = Challenged(
        name=player.title,
        game=game,
        skill=_skill(challenge),
        plays=challenge.marks.plays,
        player=player.id,
    )
    if not challenge.marks.unmarked:
        book = after_challenge(player.book, line.skill)
        state = replace(state, saved=state.saved.with_player(book=book))
    # Among equals, more decisions rank higher, and then whoever came first.
    rivals = [entry for entry in (*board, line) if entry.game == game]
    rivals.sort(key=lambda entry: (-entry.skill, -entry.plays))
    place = next(rank for rank, entry in enumerate(rivals, 1) if entry is line)
    if place > HIGH_SCORES or challenge.marks.unmarked:
        return _save_challenge(state, challenge._replace(place=0))
    board = (*rivals[:HIGH_SCORES], *(entry for entry in board if entry.game != game))
    listed = replace(state, saved=replace(state.saved, challenges=board))
    return _save_challenge(listed, challenge._replace(place=place))


def _score_page(challenge: Challenge, state: State) -> Page:
    chips = challenge.chips
    details = (
        f"#{challenge.place} on the board" if challenge.place else "Not on the board",
        *report.score_lines(challenge.marks, challenge.scorecard),
        Fact(worded("Chips, for fun", "Chips"), figure_with_sign(chips.paid - chips.wagered)),
    )
    notice = Notice(Fact("Skill", skill_text(_skill(challenge))), details, title="The challenge")
    close = partial(contest.end, game=challenge.game)
    return report.report_page(notice, challenge.scorecard, close, state)
