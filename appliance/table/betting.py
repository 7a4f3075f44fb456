"""Choosing a bet between rounds."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace

from appliance.machine.menus import scores
from appliance.panel.keys import Key
from appliance.ui.state import Choice, Page, Row, State, Touch


def covered_bet(state: State, ladder: Sequence[int]) -> int | None:
    """The bet as dialled or last played, lowered to a rung that the purse covers, if any."""
    last, balance = state.saved.round, state.saved.purse.balance
    if not ladder or balance < ladder[0]:
        return None
    wanted = state.bet if state.bet is not None else last.bet if last else 0
    return ladder[max(0, bisect_right(ladder, min(wanted, balance)) - 1)]


def dial(state: State, label: str, bet: int, touch: Touch = Touch.REPEAT) -> Choice:
    return Choice(label, lambda: replace(state, bet=bet), touch)


def bet_page(
    state: State,
    rows: Sequence[Row],
    ladder: Sequence[int],
    deal: Callable[[State, int], State],
    told: Sequence[str] | None = None,
) -> Page:
    """Three rows of the game's own, and under them the bet, or else a fresh start."""
    bet = covered_bet(state, ladder)
    if bet is None:
        last = f"DEAL: NEW {state.saved.till.start} COINS"
        keys = {Key.DEAL: Choice("FRESH START", lambda: scores.next_player(state))}
    else:
        last = f"BET {bet}" if bet < 10_000 else f"BET{bet}"  # clear of the third legend
        keys = {Key.DEAL: Choice("DEAL", lambda: deal(state, bet))}
        if lower := [rung for rung in ladder if rung < bet]:
            keys[Key.THREE] = dial(state, "-", lower[-1])
        if higher := [rung for rung in ladder if bet < rung <= state.saved.purse.balance]:
            keys[Key.FOUR] = dial(state, "+", higher[0])
            keys[Key.FIVE] = dial(state, "MAX", higher[-1], Touch.MOVE)
    return Page([*rows, last], keys, told=told and [*told, last])
