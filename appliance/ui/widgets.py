"""The shapes of page: a list to choose from, an article to read, a message, and a long hold."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any, NamedTuple

from appliance.model.job import Job
from appliance.panel.intents import Target, cursor, row, value
from appliance.panel.keys import Key
from appliance.panel.scene import Article, Menu, Notice, Scene
from appliance.panel.scene_parts import Block, Fact, Group, Line, Tone, one_group_each
from appliance.panel.words import Text, text_with_key_names, worded
from appliance.ui.page import (
    LONG_HOLD,
    Action,
    Choice,
    Page,
    Screen,
    Step,
    Trigger,
    beat,
    go_on,
    redirect,
)
from appliance.ui.picker import Picker
from appliance.ui.state import State

ARROWS = {Key.ONE: ("▲", -1), Key.TWO: ("▼", 1)}
DEAL_GOES_ON = worded("Press DEAL to go on", "DEAL:OK")
HOLD_STEPS = 20  # in which a long hold's bar fills


class Item(NamedTuple):
    """A row of a menu."""

    label: Text
    action: Action
    value: Text = ""
    note: Text = ""  # heads the list while the cursor is on this row
    values: Picker[Any] | None = None  # if it has several, which left and right go through


def cycling_item(label: Text, values: Picker[Any], shown: Text, note: str = "") -> Item:
    """Return a menu row that moves on to its next value when it is chosen."""
    return Item(label, values.pick_next, shown, note, values)


def link_item(state: State, label: Text, screen: Screen, shown: Text = "") -> Item:
    """Return a menu row that opens a screen."""
    return Item(label, lambda: state.open(screen), shown)


def back_keys(state: State) -> dict[Key, Choice]:
    """Return the two keys that close a screen: key 4 and MENU."""
    return dict.fromkeys((Key.FOUR, Key.MENU), go_on("BACK", state.back))


def closing_keys(state: State) -> dict[Key, Choice]:
    """Return the keys that close something that has been read: BACK, MENU and DEAL."""
    return back_keys(state) | {Key.DEAL: go_on("GO ON", state.back)}


def arrow_keys(
    count: int, index: int, move: Callable[[int], State], wraps: bool = False
) -> dict[Key, Choice]:
    """Return keys 1 and 2, which move up and down through `count` lines or pages."""
    return Picker(range(count), index, move, wraps).keys(ARROWS, Trigger.TOGGLE)


def ok_keys(choice: Choice) -> dict[Key, Choice]:
    """Return key 5 and DEAL, which both make this choice."""
    return dict.fromkeys((Key.FIVE, Key.DEAL), choice)


def done_keys(state: State) -> dict[Key, Choice]:
    """Return the keys that close a page whose key 4 is not BACK: key 5, DEAL and MENU."""
    return ok_keys(go_on("OK", state.back)) | {Key.MENU: go_on("BACK", state.back)}


def cursor_picks(count: int, move: Callable[[int], State]) -> dict[Target, Choice]:
    """Return the touch targets of a list's scroll bar."""
    return {
        cursor(index): go_on("", partial(move, index), Trigger.TOGGLE) for index in range(count)
    }


def editor_picks(count: int, move: Callable[[int], State]) -> dict[Target, Choice]:
    """Return the touch targets of a list whose rows are changed with - and +.

    Touching a row only moves the cursor.
    """
    picks = cursor_picks(count, move)
    return picks | {row(index): picks[cursor(index)] for index in range(count)}


def at_once(action: Callable[[State], State]) -> Screen:
    """Return a screen that is never seen: when its turn comes, it closes and runs the action."""
    return lambda state: redirect(lambda: action(state.back()))


def menu_page(
    title: str,
    items_of: Callable[[State], Sequence[Item]],
    state: State,
    at: int = 0,
    heading: Text = "",
    is_first: bool = False,
) -> Page:
    """Return a menu that wraps round, with the cursor on item `at`.

    In the first menu key 4 is not BACK, since one press too many would split the hand that lies
    under the menu.
    """
    items = items_of(state)
    at %= len(items)
    again = partial(menu_page, title, items_of, heading=heading, is_first=is_first)

    def move(to: int) -> State:
        return state.swap(partial(again, at=to))

    def pick(number: int) -> State:
        return items_of(move(number))[number].action()

    keys = back_keys(state) | arrow_keys(len(items), at, move, wraps=True)
    keys |= ok_keys(go_on("OK", items[at].action))
    picks = cursor_picks(len(items), move)
    picks |= {row(number): go_on("", partial(pick, number)) for number in range(len(items))}
    if values := items[at].values:
        picks |= {value(way): go_on("", partial(values.pick_after, way)) for way in (-1, 1)}
    facts = tuple(Fact(item.label, item.value) for item in items)
    prompt: Text = ""
    if is_first:
        del keys[Key.FOUR]
        prompt = worded("MENU goes back to the game", "MENU=EXIT")
    return Page(Menu(title, facts, at, items[at].note or heading, prompt), keys, picks=picks)


def article_page(
    article_of: Callable[[State], Article],
    state: State,
    page_index: int = 0,
    asks: Job | None = None,
) -> Page:
    """Return one page of an article, as the display divides it.

    DEAL reads on, and leaves at the end.
    """
    article = article_of(state)
    parts = state.paging(article)
    page_index = min(page_index, len(parts) - 1)
    again = partial(article_page, article_of, asks=asks)
    keys = back_keys(state)
    keys |= arrow_keys(len(parts), page_index, lambda to: state.swap(partial(again, page_index=to)))
    keys[Key.DEAL] = keys.get(Key.TWO, keys[Key.MENU])._replace(label="GO ON")
    return Page(
        article._replace(page_index=page_index, page_count=len(parts), part=parts[page_index]),
        keys,
        asks=asks,
        keep_showing=True,
    )


def paged_notice(notice: Notice, again: Callable[..., Page], state: State, page_index: int) -> Page:
    """Return one page of a notice, with only the keys that turn its pages.

    `again` is the screen to show another page with, and takes a `page_index`.
    """
    count = len(state.paging(notice))
    page_index = min(page_index, count - 1)
    keys = arrow_keys(count, page_index, lambda to: state.swap(partial(again, page_index=to)))
    return Page(notice._replace(page_index=page_index, page_count=count), keys, keep_showing=True)


def long_notice_page(
    notice: Notice, keys_of: Callable[[State], dict[Key, Choice]], state: State, page_index: int = 0
) -> Page:
    """Return one page of a notice. Keys 1 and 2 turn the pages if the notice does not fit."""
    page = paged_notice(notice, partial(long_notice_page, notice, keys_of), state, page_index)
    return replace(page, keys={**keys_of(state), **page.keys})


def read_then_deal(notice: Notice, onward: Step) -> Screen:
    """Return a notice that only DEAL closes, since keys 1 to 5 mean something else after it."""

    def keys(state: State) -> dict[Key, Choice]:
        return {Key.DEAL: Choice("OK", partial(onward, state))}

    return partial(long_notice_page, notice._replace(prompt=DEAL_GOES_ON), keys)


def start_page(notice: Notice, start: Step, state: State) -> Page:
    """Return the page before a first question, which a run of taps on OK would otherwise answer."""
    keys = {Key.DEAL: Choice("GO", partial(start, state)), Key.MENU: go_on("BACK", state.back)}
    prompt = worded("Press DEAL to start, or MENU to go back", "DEAL: GO  MENU: BACK")
    return Page(notice._replace(prompt=prompt), keys)


def article_screen(title: str, groups: tuple[Group, ...]) -> Screen:
    """Return a screen for an article that does not change while it is read."""
    return partial(article_page, lambda _: Article(title, groups))


def text(title: str, blocks: Iterable[Block]) -> Screen:
    """Return a screen for an article whose pages may break after any block."""
    return article_screen(title, one_group_each(blocks))


def notice_screen(notice: Notice) -> Screen:
    """Return a screen that shows a notice until DEAL or BACK is pressed."""
    return lambda state: Page(notice, closing_keys(state))


def message(headline: Line, *details: Line) -> Screen:
    return notice_screen(Notice(headline, details))


def confirm_page(state: State, question: str, losses: Sequence[Line], action: Action) -> Page:
    """Return a page that asks before something that cannot be undone.

    The player says yes by holding key 5 while a bar fills.
    """
    keys = back_keys(state) | {Key.FIVE: Choice("YES", action, Trigger.HOLD)}
    progress = None
    redraw = inf
    if state.input.held and state.is_holding(Key.FIVE):
        steps, redraw = beat(state.input.held.since, state.now, LONG_HOLD / HOLD_STEPS)
        progress = steps / HOLD_STEPS
    prompt = text_with_key_names("Hold YES down for two seconds", "Hold key 5 for yes")
    scene = Notice(question, tuple(losses), prompt, Tone.ALARM, progress=progress)
    return Page(scene, keys, redraw=redraw)


def between_rounds(screen: Screen, state: State) -> Page:
    """Return the screen's page, or a refusal while a round or a contest is under way."""
    if state.saved.is_busy:
        return message(f"Finish this {state.session.under_way} first")(state)
    return screen(state)


def service_test_page(state: State, scene: Scene, onward: Choice) -> Page:
    """Return a service test's page. It needs every LCD row, so only DEAL and MENU are live."""
    keys = {Key.DEAL: onward, Key.MENU: go_on("BACK", state.back)}
    return Page(scene, keys, keep_showing=True)
