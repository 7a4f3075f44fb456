"""Hundred-point blackjack: every round is for ten points, and the dealer wins low ties."""

from appliance.games.blackjack import scene, screen
from appliance.games.blackjack.engine import Round, payout
from appliance.games.blackjack.rules import HUNDRED_POINT
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.text import centre, signed
from appliance.table import cashier, welcome
from appliance.ui.replay import READ
from appliance.ui.state import Choice, Page, Row, Stage, State, Timer

TITLE = "HUNDRED-POINT"
HOW_TO_PLAY = (
    "You have 100 points. Every round is for 10 of them.",
    *screen.BASICS[:3],
    "STAY: stand on what you have.",
    "W, L and T are win, lose and tie. Any key deals again.",
)
RULES = (
    "The dealer wins ties at 17, 18 and 19.",
    "Ties at 20 and 21 are ties.",
    "A blackjack on either side ends the round at once.",
    "One deck, shuffled for every round. Dealer stands on 17.",
    "At 0 the score goes back to 100.",
)


def _verdict(state: State, round: Round) -> tuple[str, ...]:
    played, won = state.saved.recall[-1], payout(round) - round.staked
    mark = "W" if won > 0 else "L" if won < 0 else "T"
    return (
        *cashier.cap_lines(state.saved),
        cashier.money_row(f"{mark} {signed(played.net)}", state.saved),
    )


STYLE = screen.Style(back="█", stand="STAY", verdict=_verdict)


def table(state: State) -> Page:
    saved, round = state.saved, screen.round_of(state)
    if round and round.is_open:
        return screen.page(STYLE, state, round)
    rows: list[Row]
    if round and state.stage is Stage.RESULT:
        rows = [*scene.finished_rows(round), _verdict(state, round)]
        told = [*scene.told(round), *_verdict(state, round)]
    else:
        rows, told = [*welcome.welcome(state, TITLE).rows[:3]], None
    if saved.purse.balance < HUNDRED_POINT.min_bet:
        refill = Timer(state.since + 2 * READ * state.pace, lambda: cashier.refill(state))
        return Page([*rows, centre(f"BACK TO {saved.till.start}")], timer=refill, told=told)
    deal = Choice("DEAL", lambda: screen.deal(STYLE, HUNDRED_POINT, state, HUNDRED_POINT.min_bet))
    keys = dict.fromkeys(SOFT_KEYS, deal._replace(label="")) | {Key.DEAL: deal}
    return Page([*rows, centre("PRESS DEAL")], keys, told=told)
