"""Asking before a bet that is far above the last one, which a stray press may have raised."""

from functools import partial

from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.words import worded
from appliance.ui.page import Choice, Page, Screen, Step, go_on, short_hold
from appliance.ui.state import State

SMALL_BET = 5  # a poker machine's five coins are never worth a question
PRESS_LONGER = "Yes? Press longer"


def deal_or_ask(state: State, bet: int, last: int, deal: Step, unasked: int = SMALL_BET) -> State:
    """Deal, or ask first if the bet is far above the last bet and also above `unasked`."""
    is_most_of_the_purse = 2 * bet > state.purse.balance
    is_far_above = bet > (2 if is_most_of_the_purse else 4) * last
    if is_far_above and bet > unasked:
        question: Screen = partial(_question_page, bet, last, deal)
        return state.open(question)
    return deal(state)


def _question_page(bet: int, last: int, deal: Step, state: State) -> Page:
    """Return the page that asks about a big bet. Saying no puts the bet back where it was."""
    no = go_on("BACK", lambda: state.back().with_view(bet=last))
    # DEAL has just asked the question, so more taps on it must not answer it.
    yes = short_hold(Choice("YES", lambda: deal(state.back())), PRESS_LONGER)
    rise = worded(f"That is up from {last}", f"Up from {last}")
    prompt = worded(f"Hold DEAL down to bet {bet}", "HOLD DEAL")
    keys = {Key.FOUR: no, Key.MENU: no, Key.DEAL: yes}
    return Page(Notice(f"Bet {bet}?", (rise,), prompt), keys)
