"""The screens around the games: the welcome, and notices."""

from appliance.panel.keys import Key
from appliance.panel.text import centre, signed
from appliance.table import cashier
from appliance.ui.state import Choice, Page, Stage, State


def welcome(state: State, title: str) -> Page:
    saved = state.saved
    last = [played for played in saved.recall if played.game == saved.game][-1:]
    rows = [
        f"♠♥{title:^16}♦♣",
        "",
        cashier.money_row(f"LAST {signed(last[0].net)}" if last else "", saved),
        centre("PRESS DEAL"),
    ]
    return Page(rows, {Key.DEAL: Choice("START", lambda: state.home(Stage.BET))})


def memory_lost(state: State) -> Page:
    rows = ("MEMORY WAS DAMAGED", "A COPY IS KEPT ASIDE", f"NEW BANK OF {state.saved.bank.balance}")
    keys = {Key.DEAL: Choice("OK", state.back)}
    return Page([*map(centre, rows), centre("PRESS DEAL")], keys, keep_showing=True)
