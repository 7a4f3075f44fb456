"""Ten-point blackjack: a game starts at a banner with ten points, and ends when you quit."""

from dataclasses import replace
from functools import partial

from appliance.games.blackjack import scene, screen
from appliance.games.blackjack.rules import TEN_POINT
from appliance.panel.keys import Key
from appliance.panel.text import centre, spread
from appliance.table import cashier, welcome
from appliance.table.betting import covered_bet, dial
from appliance.ui.state import Choice, Page, Stage, State, Touch

TITLE = "TEN-POINT"
HOW_TO_PLAY = (
    "You have 10 points. Bet one, or as many as you like.",
    *screen.BASICS,
    "DBL: double the bet and take just one more card.",
    "NEW starts again with 10 points. QUIT ends the game.",
)
RULES = (
    "One deck, shuffled for every round. Wins pay 1:1.",
    "Your blackjack wins at once. Equal totals tie.",
    "The dealer does not peek, and stands on every 17.",
    "No split, insurance or surrender.",
)
STYLE = screen.Style(verdict=partial(screen.result_lines, tie="TIE"))
STEPS = {Key.ONE: -10, Key.TWO: -1, Key.THREE: 1, Key.FOUR: 10}


def table(state: State) -> Page:
    saved, round = state.saved, screen.round_of(state)
    if round and round.is_open:
        return screen.page(STYLE, state, round)
    new_game = Choice("NEW", lambda: _new_game(state, Stage.BET))
    if round and state.stage is Stage.RESULT:
        # Keys 4 and 5 are dark in a hand, so a second tap at a move cannot throw the game away.
        keys = {
            Key.FOUR: new_game,
            Key.FIVE: Choice("QUIT", lambda: _new_game(state, Stage.WELCOME)),
        }
        if saved.purse.balance:
            onward = Choice("NEXT", lambda: state.home(Stage.BET))
            keys |= {Key.ONE: onward, Key.DEAL: onward}
        lines = STYLE.verdict(state, round)
        return Page(
            [*scene.finished_rows(round), lines, ""], keys, told=[*scene.told(round), *lines]
        )
    bet = covered_bet(state, range(1, saved.purse.balance + 1))
    if state.stage is Stage.WELCOME or bet is None:
        return _banner(state, new_game)
    return _betting(state, bet)


def _banner(state: State, new_game: Choice) -> Page:
    """A game that the power cut short is still there to go on with."""
    page = welcome.welcome(state, TITLE)
    if state.saved.purse.balance in (0, state.saved.till.start):
        return Page([*page.rows[:3], "    GAME"], {Key.ONE: new_game, Key.DEAL: new_game})
    return Page([*page.rows[:3], spread("", "DEAL: PLAY ON")], {**page.keys, Key.ONE: new_game})


def _betting(state: State, bet: int) -> Page:
    points = state.saved.purse.balance
    keys = {
        key: dial(state, f"{step:+}", bet + step)
        for key, step in STEPS.items()
        if 1 <= bet + step <= points
    }
    if bet < points:
        keys[Key.FIVE] = dial(state, "ALL", points, Touch.MOVE)
    keys[Key.DEAL] = Choice("DEAL", lambda: screen.deal(STYLE, TEN_POINT, state, bet))
    money = cashier.money_row(f"BET {bet}", state.saved)
    return Page([centre(TITLE), cashier.invitation(state.saved, 1), money, ""], keys)


def _new_game(state: State, stage: Stage) -> State:
    return replace(cashier.refill(state).home(stage), bet=0)
