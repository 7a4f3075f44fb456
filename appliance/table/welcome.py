"""The screen that a game starts on."""

from appliance.panel.keys import Key
from appliance.panel.scene import Status, Welcome
from appliance.panel.text import centre, signed
from appliance.table import cashier
from appliance.ui.page import Choice, Page
from appliance.ui.state import Stage, State

PRESS_DEAL = centre("PRESS DEAL")


def banner(state: State, title: str, prompt: str = PRESS_DEAL) -> Welcome:
    saved = state.saved
    nets = [played.net for played in saved.recall if played.game == saved.game]
    money = cashier.money(state, f"LAST {signed(nets[-1])}" if nets else "")
    return Welcome(title, Status(money), prompt)


def welcome(state: State, title: str) -> Page:
    return Page(banner(state, title), {Key.DEAL: Choice("START", lambda: state.home(Stage.BET))})
