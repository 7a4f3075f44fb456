"""The keys under the cards, at the table and in a drill."""

from collections.abc import Callable
from functools import partial

from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import FiveCards
from appliance.panel.words import count_with_noun, text_with_key_names, worded
from appliance.ui.page import Choice, Trigger, go_on, short_hold
from appliance.ui.state import State


def hold_keys(scene: FiveCards, toggle: Callable[[int], State]) -> dict[Key, Choice]:
    """Return a key for each card, which calls `toggle` with the card's position.

    The LCD has room to label only the cards that are held.
    """
    keys = {}
    for position, (key, card) in enumerate(zip(SOFT_KEYS, scene.cards, strict=True)):
        label, word = ("HELD", "HELD") if card.held else ("", "HOLD")
        keys[key] = go_on(label, partial(toggle, position), Trigger.TOGGLE)._replace(word=word)
    return keys


def draw_key(scene: FiveCards, draw: Choice) -> Choice:
    """Return the choice for DEAL, which needs a longer press if no card is held.

    DEAL dealt these cards, so another tap on DEAL must not throw them all away.
    """
    if any(card.held for card in scene.cards):
        return draw
    return short_hold(
        draw, worded("To draw five new cards, press for longer", "Draw 5? Press longer")
    )


def with_key_tips(scene: FiveCards) -> FiveCards:
    """Return the scene with a tip that says what the keys do."""
    fresh = sum(not card.held for card in scene.cards)
    if fresh == len(scene.cards):
        prompt = text_with_key_names("Choose the cards to hold", "Keys 1-5 hold a card")
        return scene._replace(tip="Then press DEAL", prompt=prompt)
    return scene._replace(
        tip=f"DEAL draws {count_with_noun(fresh, 'card')}" if fresh else "DEAL keeps all five"
    )
