"""The three shapes of menu page: a list to choose from, text to read, and a long hold."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from textwrap import wrap
from typing import NamedTuple

from appliance.panel.keys import Key
from appliance.panel.text import COLUMNS, beat, centre, padded
from appliance.ui.state import LONG_HOLD, Action, Choice, Page, Screen, State, Touch

LINES = 3  # above the legends


class Item(NamedTuple):
    label: str
    action: Action


def leads_to(state: State, label: str, screen: Screen) -> Item:
    return Item(label, lambda: state.open(screen))


def way_back(state: State) -> dict[Key, Choice]:
    return dict.fromkeys((Key.FOUR, Key.MENU), Choice("BACK", state.back))


def chooser(items_of: Callable[[State], Sequence[Item]], state: State, at: int = 0) -> Page:
    """A list that wraps round, with the cursor on item `at`."""
    items = items_of(state)
    at %= len(items)
    top = max(0, min(at - 1, len(items) - LINES))
    rows = [" >"[index == at] + item.label for index, item in enumerate(items)][top:]
    keys = way_back(state) | dict.fromkeys((Key.FIVE, Key.DEAL), Choice(" OK", items[at].action))
    if len(items) > 1:
        keys |= _arrows(state, lambda to: partial(chooser, items_of, at=to), at - 1, at + 1)
    return Page([*padded(rows, LINES), ""], keys)


def reader(lines_of: Callable[[State], Sequence[str]], state: State, at: int = 0) -> Page:
    """Lines of any length, three rows at a time. DEAL reads on, and leaves at the end."""
    rows = [row for line in lines_of(state) for row in _wrapped(line)]
    pages = -(-len(rows) // LINES)
    before, after = at - 1 if at else None, at + 1 if at + 1 < pages else None
    keys = way_back(state) | _arrows(
        state, lambda to: partial(reader, lines_of, at=to), before, after
    )
    keys[Key.DEAL] = Choice("GO ON", keys.get(Key.TWO, keys[Key.MENU]).action)
    place = f"{at + 1}/{pages}".rjust(11) if pages > 1 else ""
    return Page([*padded(rows[at * LINES :], LINES), place], keys)


def _wrapped(line: str) -> list[str]:
    return wrap(line, COLUMNS) if len(line) > COLUMNS else [line]


def _arrows(
    state: State, screen_at: Callable[[int], Screen], up: int | None, down: int | None
) -> dict[Key, Choice]:
    return {
        key: Choice(label, partial(state.swap, screen_at(to)))
        for key, label, to in ((Key.ONE, "▲", up), (Key.TWO, "▼", down))
        if to is not None
    }


def confirm(state: State, question: Sequence[str], action: Action) -> Page:
    """Two rows of question, answered by holding key 5 while a bar fills."""
    keys = way_back(state) | {Key.FIVE: Choice(" YES", action, Touch.HOLD)}
    prompt, redraw = centre("HOLD KEY 5 FOR YES"), inf
    if state.held and state.is_holding(Key.FIVE):
        cells, redraw = beat(state.held.since, state.now, LONG_HOLD / COLUMNS)
        prompt = "█" * min(cells + 1, COLUMNS)
    return Page([*map(centre, question), prompt, ""], keys, redraw=redraw)


def between_rounds(screen: Screen, state: State) -> Page:
    """A screen that has to wait for the open round to end."""
    if state.saved.in_round:
        return reader(lambda _: ["", centre("FINISH THIS ROUND"), centre("FIRST")], state)
    return screen(state)
