"""Hundred-point blackjack: every round is for ten points, and the dealer wins low ties."""

from dataclasses import replace

from appliance.games.blackjack import screen
from appliance.games.blackjack.coach_loader import load_coach
from appliance.games.blackjack.codec import ROUND
from appliance.games.blackjack.engine import Round, payout
from appliance.games.blackjack.rules import HUNDRED_POINT, Rules
from appliance.model.purse import Till
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import Scene, Status
from appliance.panel.text import centre, signed
from appliance.table import cashier
from appliance.table.game import Game
from appliance.table.welcome import PRESS_DEAL, banner
from appliance.ui.page import Choice, Page, Timer
from appliance.ui.replay import READ
from appliance.ui.state import Stage, State

TITLE = "HUNDRED-POINT"
HOW_TO_PLAY = (
    "You have 100 points. Every round is for 10 of them.",
    *screen.BASICS[:3],
    "STAY: stand on what you have.",
    "W, L and T are win, lose and tie. Any key deals again.",
)
HOUSE_RULES = (
    "The dealer wins ties at 17, 18 and 19.",
    "Ties at 20 and 21 are ties.",
    "A blackjack on either side ends the round at once.",
    "One deck, shuffled for every round. Dealer stands on 17.",
    "At 0 the score goes back to 100.",
)


def _result(state: State, round: Round) -> Status:
    won = payout(round) - round.staked
    mark = "W" if won > 0 else "L" if won < 0 else "T"
    money = cashier.money(state, f"{mark} {signed(state.saved.recall[-1].net)}")
    return cashier.result(state, "")._replace(money=money)


STYLE = screen.Style(back="█", stand="STAY", result=_result)
TILL = Till("hundred-point", "SCORE", 100)


def table(state: State, rules: Rules, round: Round | None) -> Page:
    if round and round.is_open:
        return screen.playing(STYLE, state, round)
    scene: Scene = banner(state, TITLE)
    if round and state.stage is Stage.RESULT:
        scene = screen.finished(STYLE, state, round)
    if state.purse.balance < rules.min_bet:
        refill = Timer(state.since + 2 * READ * state.pace, lambda: cashier.refill(state))
        return Page(replace(scene, prompt=centre(f"BACK TO {TILL.start}")), timer=refill)
    deal = Choice("DEAL", lambda: screen.deal(STYLE, rules, round, state, rules.min_bet))
    keys = dict.fromkeys(SOFT_KEYS, deal._replace(label="")) | {Key.DEAL: deal}
    return Page(replace(scene, prompt=PRESS_DEAL), keys)


GAME = Game(
    name="hundred-point",
    title=TITLE,
    how_to_play=HOW_TO_PLAY,
    defaults=HUNDRED_POINT,
    explain=lambda _: HOUSE_RULES,
    screen=table,
    codec=ROUND,
    coach=load_coach,
    till=TILL,
    classic_generator="lfsr7",
)
