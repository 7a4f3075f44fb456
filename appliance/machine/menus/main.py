"""The menu: what players want first, and the service pages last."""

from dataclasses import replace
from functools import partial

from appliance.cards.deck import faces
from appliance.games import GAMES
from appliance.machine.menus import options, scores, service
from appliance.model.saved import Played
from appliance.panel.text import card_row, fit, signed, spread
from appliance.ui.state import Stage, State
from appliance.ui.widgets import Item, between_rounds, chooser, leads_to, reader


def _items(state: State) -> list[Item]:
    game, round = GAMES[state.saved.game], state.saved.round
    # The settings may have changed since an open round was dealt.
    rules = round.rules if round and round.is_open else state.setup.rules
    games = partial(between_rounds, partial(chooser, _games))
    return [
        *([leads_to(state, "CHANGE GAME", games)] if _games(state) else []),
        leads_to(state, "CASH OUT", partial(between_rounds, scores.cash_out)),
        leads_to(state, "HOW TO PLAY", partial(reader, lambda _: game.how_to_play)),
        leads_to(state, game.rules_title, partial(reader, lambda _: game.explain(rules))),
        leads_to(state, "LAST TEN ROUNDS", partial(reader, _recall)),
        leads_to(state, "STATISTICS", partial(reader, scores.statistics)),
        leads_to(state, "HIGH SCORES", partial(reader, scores.high_scores)),
        leads_to(state, "OPTIONS", options.menu),
        leads_to(state, "SERVICE", service.menu),
    ]


menu = partial(chooser, _items)


def _games(state: State) -> list[Item]:
    def change(game: str) -> State:
        return state.save(replace(state.saved, game=game)).home(Stage.WELCOME)

    others = (game for game in state.house.games if game != state.saved.game)
    return [Item(GAMES[game].title, partial(change, game)) for game in others]


def _recall(state: State) -> list[str]:
    """Newest first, each round starting a page."""
    rounds = [_recalled(played) for played in reversed(state.saved.recall)]
    return [row for rows in rounds for row in rows + [""] * (-len(rows) % 3)] or ["NO ROUNDS YET"]


def _recalled(played: Played) -> list[str]:
    title, net = GAMES[played.game].title, signed(played.net)
    rows = [fit(spread(f"{title} BET {played.bet}", net), spread(title, net))]
    for who, cards in played.cards.items():
        label = who.replace("dealer", "dlr").replace("player", "you").upper()
        rows.append(card_row(label, faces(cards), ""))
    return rows
