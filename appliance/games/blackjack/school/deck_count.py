"""The counting course's first step: the running count through a deck, against the clock."""

from functools import partial

from appliance.cards.deck import DECK, Cards, faces
from appliance.games.blackjack.rules.hands import POINTS
from appliance.games.blackjack.rules.hi_lo import running_count
from appliance.games.blackjack.rules.notable_hands import (
    DECK_COUNTED,
    DECK_COUNTED_FAST,
    FAST_COUNT,
)
from appliance.games.blackjack.screens.counting import ASK_COUNT, count_dial_page
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import FiveCards, Notice
from appliance.panel.scene_parts import Fact, Money, ShownCard, Status, Tone
from appliance.panel.words import Prose, figure_with_sign, worded
from appliance.table.shuffling import with_shuffle
from appliance.ui.page import Page, Timer, Trigger, go_on
from appliance.ui.state import State
from appliance.ui.widgets import Item, link_item, menu_page, notice_screen, start_page

SPEEDS = {
    "YOUR OWN PACE": 0.0,
    "2 s A CARD": 2.0,
    "1 s A CARD": 1.0,
    "0.7 s A CARD": 0.7,
    "0.5 s A CARD": 0.5,
}
VALUES = worded("2 to 6 count +1, 7 to 9 count 0, tens and aces -1", "2-6 +1, 10s and A -1")
CARDS_SHOWN = 46  # A whole deck always counts 0, so some cards are kept back.
BEST_TIME = "DECK"  # in the player's progress: the quickest right count, in tenths of a second


def _items(state: State) -> list[Item]:
    notice = Notice(f"{CARDS_SHOWN} cards", (VALUES,), title="Running count")
    return [
        link_item(state, Prose(name), partial(start_page, notice, partial(_start, seconds)))
        for name, seconds in SPEEDS.items()
    ]


def _start(seconds: float, state: State) -> State:
    """Shuffle a deck and show its first card. With `seconds` of 0, the player sets the pace."""
    shuffled, deck = with_shuffle(state, lambda shuffle: shuffle(DECK))
    return shuffled.swap(partial(_card_page, deck[:CARDS_SHOWN], seconds, state.now, 0))


menu = partial(menu_page, "Running count", _items, heading=VALUES)


def _card_page(cards: Cards, seconds: float, started: float, index: int, state: State) -> Page:
    """Return the page that shows one card of the run.

    Each card is one place along from the last, so that two alike can be told apart.
    """

    def advance() -> State:
        if index + 1 < len(cards):
            return state.swap(partial(_card_page, cards, seconds, started, index + 1))
        answer = partial(_judge_count, cards, state.now - started)
        question = Notice(f"{len(cards)} cards have gone.", (ASK_COUNT,))
        return state.swap(partial(count_dial_page, question, answer))

    face = faces(cards)[index]
    places = range(len(SOFT_KEYS))
    shown = tuple(ShownCard(face if place == index % len(places) else None) for place in places)
    status = Status(Money(f"{index + 1} OF", len(cards), "KEEP COUNT"))
    scene = FiveCards(shown, "", status)
    keys = {Key.MENU: go_on("BACK", state.back)}
    if seconds:
        return Page(scene, keys, Timer(started + (index + 1) * seconds, advance), keep_showing=True)
    keys[Key.DEAL] = go_on("NEXT", advance, Trigger.TOGGLE)
    return Page(scene._replace(prompt="DEAL: next card"), keys, keep_showing=True)


def _judge_count(cards: Cards, seconds: float, state: State, guess: int) -> State:
    """Show whether the count was right. For a right count, save the best time and achievements."""
    count = running_count(cards.translate(POINTS))
    progress = state.saved.player.progress
    tenths = round(10 * seconds)
    best = progress.get(BEST_TIME)
    if guess == count:
        best = tenths if best is None else min(best, tenths)
        book = state.saved.player.book.with_achievement(DECK_COUNTED)
        if tenths <= 10 * FAST_COUNT:
            book = book.with_achievement(DECK_COUNTED_FAST)
        state = state.save(
            state.saved.with_player(progress={**progress, BEST_TIME: best}, book=book)
        )
    headline, tone = ("Right", Tone.GOOD) if guess == count else ("Wrong", Tone.BAD)
    times = Fact("Time", f"{tenths / 10} s"), Fact("Your best", f"{best / 10} s" if best else "-")
    return state.swap(
        notice_screen(Notice(Fact(headline, f"IT WAS {figure_with_sign(count)}"), times, tone=tone))
    )
