"""What a party and a challenge share: starting, dealing, showing a result and ending."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from appliance.games.catalogue import GAMES
from appliance.model.saved import Saved
from appliance.panel.keys import Key
from appliance.panel.scene import Article, each_alone
from appliance.table.game import ContestRounds
from appliance.ui.page import Action, Choice, Page
from appliance.ui.state import Stage, State
from appliance.ui.widgets import confirm, reader


def contest_of(game: str) -> ContestRounds[Any, Any]:
    contest = GAMES[game].screens.contest
    assert contest
    return contest


def step(game: str, rules: Any) -> int:
    return contest_of(game).step(rules)


def going_on(state: State, saved: Saved) -> State:
    return state.save(saved).home(Stage.BET)


def dealt(state: State, bets: Sequence[int]) -> State:
    return contest_of(state.saved.game).deal(state.rules, state.saved.round, state, bets)


def result_page(state: State, prompt: str, onward: Action) -> Page:
    scene = contest_of(state.saved.game).finished(state, state.saved.round)
    return Page(scene._replace(prompt=prompt), {Key.DEAL: Choice("GO ON", onward)})


def everyones_cards(state: State) -> Page:
    def article(state: State) -> Article:
        holdings = contest_of(state.saved.game).holdings(state.saved.round, state.session.names)
        return Article("Everyone's cards", each_alone(holdings))

    return reader(article, state)


def abandon(what: str, game: str, state: State) -> Page:
    losses = ["Its chips go", "No bank is touched"]
    return confirm(state, f"End the {what}?", losses, lambda: ended(state, game))


def ended(state: State, game: str) -> State:
    """Back to this game. An open round goes too, and so do the contest's plays and lessons."""
    saved = replace(state.saved.with_new_shoe(), contest=None, game=game)
    own = (one for one in saved.player.reviews if one.round < saved.player.rounds_finished)
    return state.save(saved.with_player(reviews=tuple(own))).home(Stage.WELCOME)
