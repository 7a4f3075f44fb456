"""Ten-point blackjack: a game starts at a banner with ten points, and ends when you quit."""

from dataclasses import replace
from functools import partial

from appliance.games.blackjack import screen
from appliance.games.blackjack.coach_loader import load_coach
from appliance.games.blackjack.codec import ROUND
from appliance.games.blackjack.engine import Round
from appliance.games.blackjack.rules import TEN_POINT, Rules
from appliance.model.purse import CAP, Till
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.text import spread
from appliance.table import cashier
from appliance.table.betting import bet_picker, invitation
from appliance.table.game import Game
from appliance.table.welcome import banner, welcome
from appliance.ui.page import Choice, Page
from appliance.ui.state import Stage, State

TITLE = "TEN-POINT"
HOW_TO_PLAY = (
    "You have 10 points. Bet one, or as many as you like.",
    *screen.BASICS,
    "DBL: double the bet and take just one more card.",
    "NEW starts again with 10 points. QUIT ends the game.",
)
HOUSE_RULES = (
    "One deck, shuffled for every round. Wins pay 1:1.",
    "Your blackjack wins at once. Equal totals tie.",
    "The dealer does not peek, and stands on every 17.",
    "No split, insurance or surrender.",
)
STYLE = screen.Style(result=partial(screen.result_status, tie="TIE"))
TILL = Till("ten-point", "POINTS", 10)
STEPS = {key: (f"{step:+}", step) for key, step in zip(SOFT_KEYS, (-10, -1, 1, 10), strict=False)}


def table(state: State, rules: Rules, round: Round | None) -> Page:
    if round and round.is_open:
        return screen.playing(STYLE, state, round)
    new_game = Choice("NEW", lambda: _new_game(state, Stage.BET))
    if round and state.stage is Stage.RESULT:
        # Keys 4 and 5 are dark in a hand, so a second tap at a move cannot throw the game away.
        keys = {
            Key.FOUR: new_game,
            Key.FIVE: Choice("QUIT", lambda: _new_game(state, Stage.WELCOME)),
        }
        if state.purse.balance:
            onward = Choice("NEXT", lambda: state.home(Stage.BET))
            keys |= {Key.ONE: onward, Key.DEAL: onward}
        return Page(screen.finished(STYLE, state, round), keys)
    picker = bet_picker(state, range(1, CAP + 1))
    if state.stage is Stage.WELCOME or picker is None:
        return _banner(state, new_game)
    keys = picker.keys(STEPS) | picker.to_the_last(Key.FIVE, "ALL")
    keys[Key.DEAL] = Choice("DEAL", lambda: screen.deal(STYLE, rules, round, state, picker.value))
    return Page(invitation(state, TITLE, 1, f"BET {picker.value}"), keys)


def _banner(state: State, new_game: Choice) -> Page:
    """A game that the power cut short is still there to go on with."""
    if state.purse.balance in (0, TILL.start):
        return Page(banner(state, TITLE, "    GAME"), {Key.ONE: new_game, Key.DEAL: new_game})
    keys = {**welcome(state, TITLE).keys, Key.ONE: new_game}
    return Page(banner(state, TITLE, spread("", "DEAL: PLAY ON")), keys)


def _new_game(state: State, stage: Stage) -> State:
    return replace(cashier.refill(state).home(stage), bet=0)


GAME = Game(
    name="ten-point",
    title=TITLE,
    how_to_play=HOW_TO_PLAY,
    defaults=TEN_POINT,
    explain=lambda _: HOUSE_RULES,
    screen=table,
    codec=ROUND,
    coach=load_coach,
    till=TILL,
    classic_generator="lfsr16",
)
