"""The HINT key: a game's page, with the coach's advice laid over it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from appliance.coach import questions
from appliance.coach.questions import TIE, ranked
from appliance.games.blackjack.engine import Move
from appliance.games.poker import engine as poker
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.text import beat, faces, padded, spread
from appliance.ui.state import Choice, Hint, Page, State, Touch

BLINK = 0.3
GRACE = 0.15  # an answer this quick needs no word that it is coming
WORDS = {move: move.upper() for move in Move} | {Move.DECLINE: "NO INSURANCE"}


def for_hand(state: State, page: Page, question: questions.Hand, keys: Mapping[Move, Key]) -> Page:
    """One press names the best move, a second shows what each is worth, a third puts it away."""

    def advise(page: Page, values: dict[Move, float]) -> Page:
        best = ranked(values)[0]
        if state.hint.presses == 1:
            page = page.saying(f"HINT: {WORDS[best]}")
        else:
            cells = [
                f"{page.keys[keys[move]].label:3} {_worth(values[move])}" for move in question.moves
            ]
            rows = [spread(*padded(cells[at:], 2)) for at in (0, 2, 4)]
            page = replace(page, rows=[*rows, ""], told=cells)
        return _blinking(state, page, {keys[best]})

    return _offered(state, page, question, 2, advise)


def for_deal(state: State, page: Page, round: poker.Round) -> Page:
    """Stars mark the best hold, and the keys to press for it blink: DEAL, once it is held."""

    def advise(page: Page, values: dict[int, float]) -> Page:
        mine = poker.hold_of(round)
        best = ranked(values)[0]
        best = mine if values[best] - values[mine] < TIE else best
        starred = [face + " *"[best >> at & 1] for at, face in enumerate(faces(round.hand))]
        worth = spread(f"BEST {_pays(values[best])}", f"YOU {_pays(values[mine])}")
        rows = [page.rows[0], worth, " ".join(starred), ""]
        page = replace(page, rows=rows, told=[*(page.told or ()), f"Hint: {rows[2]}", worth])
        wrong = {key for at, key in enumerate(SOFT_KEYS) if (best ^ mine) >> at & 1}
        return _blinking(state, page, wrong or {Key.DEAL})

    return _offered(state, page, questions.Deal(round.pay_table, round.dealt), 1, advise)


def _offered(
    state: State,
    page: Page,
    question: questions.Question,
    depth: int,
    advise: Callable[[Page, Any], Page],
) -> Page:
    hint = Hint((state.hint.presses + 1) % (depth + 1), state.now)
    key = Choice("HINT", lambda: replace(state, hint=hint), Touch.TOGGLE)
    page = replace(page, keys={**page.keys, Key.HINT: key})
    if not state.hint.presses:
        return page
    if state.advice is None or state.advice.question != question:
        page, patience = replace(page, question=question), state.hint.since + GRACE
        if state.now < patience:
            return replace(page, redraw=patience)
        return page.saying("THINKING...")
    reply = state.advice.reply
    return page.saying("NO HINT: SEE THE LOG") if reply is None else advise(page, reply)


def _blinking(state: State, page: Page, keys: set[Key]) -> Page:
    count, redraw = beat(state.hint.since, state.now, BLINK)
    return replace(page, dark=frozenset(keys if count % 2 else ()), redraw=redraw)


def _worth(value: float) -> str:
    """Five columns: -.535 or +1.07."""
    text = f"{value:+.3f}"
    return text[0] + text[2:] if text[1] == "0" else f"{value:+.2f}"


def _pays(value: float) -> str:
    """Four or five columns: .474, 1.54 or 800.0."""
    return f"{value:.3f}"[1:] if value < 0.9995 else f"{value:.{2 if value < 99 else 1}f}"
