"""What a party and a challenge share: starting, dealing, showing a result and ending."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from appliance.games.catalogue import GAMES
from appliance.model.saved import Saved
from appliance.panel.keys import Key
from appliance.panel.scene import Article
from appliance.panel.scene_parts import one_group_each
from appliance.table.game import ContestRounds
from appliance.ui.page import Action, Choice, Page
from appliance.ui.state import Stage, State
from appliance.ui.widgets import article_page, confirm_page


def contest_of(game: str) -> ContestRounds[Any, Any]:
    contest = GAMES[game].screens.contest
    assert contest
    return contest


def bet_step(game: str, rules: Any) -> int:
    """Return a game's smallest bet in a contest. Every bet is a multiple of it."""
    return contest_of(game).step(rules)


def save_and_continue(state: State, saved: Saved) -> State:
    """Save a contest's progress, and go back to the table for its next page."""
    return state.save(saved).home(Stage.BET)


def deal(state: State, bets: Sequence[int]) -> State:
    """Deal a contest's next round, with one bet for each person."""
    return contest_of(state.saved.game).deal(state.rules, state.saved.round, state, bets)


def result_page(state: State, prompt: str, onward: Action) -> Page:
    """Return the page that shows the finished round until DEAL is pressed."""
    scene = contest_of(state.saved.game).finished(state, state.saved.round)
    return Page(scene._replace(prompt=prompt), {Key.DEAL: Choice("GO ON", onward)})


def everyones_cards_page(state: State) -> Page:
    def article(state: State) -> Article:
        holdings = contest_of(state.saved.game).holdings(state.saved.round, state.session.names)
        if state.session.is_a_test:
            holdings = [holding._replace(caption="") for holding in holdings]
        return Article("Everyone's cards", one_group_each(holdings))

    return article_page(article, state)


def abandon_page(what: str, game: str, state: State) -> Page:
    """Return the page that asks whether to end a contest early. `what` names the contest."""
    losses = ["Its chips go", "No bank is touched"]
    return confirm_page(state, f"End the {what}?", losses, lambda: end(state, game))


def end(state: State, game: str) -> State:
    """End the contest, and go back to `game`.

    Any open round is dropped, and so are the contest's plays and lessons.
    """
    saved = replace(state.saved.with_new_shoe(), contest=None, game=game)
    own_reviews = (
        review for review in saved.player.reviews if review.round < saved.player.rounds_finished
    )
    return state.save(saved.with_player(reviews=tuple(own_reviews))).home(Stage.WELCOME)
