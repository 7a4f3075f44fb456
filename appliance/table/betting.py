"""Choosing a bet between rounds."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace

from appliance.panel.keys import Key
from appliance.panel.scene import EmptyTable, Scene, Status
from appliance.table import cashier
from appliance.ui.page import Choice, Page
from appliance.ui.picker import Picker
from appliance.ui.state import State


def bet_picker(state: State, ladder: Sequence[int]) -> Picker[int] | None:
    """On the bet as dialled or last played, lowered to one that the purse covers, if any."""
    covered, last = ladder[: bisect_right(ladder, state.purse.balance)], state.saved.round
    if not covered:
        return None
    wanted = state.bet if state.bet is not None else last.bet if last else 0
    bet = covered[max(0, bisect_right(covered, wanted) - 1)]
    return Picker(covered, bet, lambda to: replace(state, bet=to))


def invitation(state: State, title: str, smallest_bet: int, news: str = "") -> EmptyTable:
    """The table before a first deal."""
    words = "SET BET, PRESS DEAL" if state.purse.balance >= smallest_bet else "OUT OF COINS"
    return EmptyTable(title, words, Status(cashier.money(state, news)))


def bet_page(
    state: State, scene: Scene, ladder: Sequence[int], deal: Callable[[State, int], State]
) -> Page:
    """A scene of the game's own, and under it the bet, or else a fresh start."""
    picker = bet_picker(state, ladder)
    if picker is None:
        fresh_start = Choice("FRESH START", lambda: cashier.next_player(state))
        prompt = f"DEAL: NEW {state.setup.till.start} COINS"
        return Page(replace(scene, prompt=prompt), {Key.DEAL: fresh_start})
    bet = picker.value
    keys = picker.keys({Key.THREE: ("-", -1), Key.FOUR: ("+", 1)})
    keys |= picker.to_the_last(Key.FIVE, "MAX")
    keys[Key.DEAL] = Choice("DEAL", lambda: deal(state, bet))
    prompt = f"BET {bet}" if bet < 10_000 else f"BET{bet}"  # clear of the third legend
    return Page(replace(scene, prompt=prompt), keys)
