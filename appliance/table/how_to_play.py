"""A game's HOW TO PLAY: a few pictured pages before the first round, and the rest on asking."""

from typing import NamedTuple

from appliance.cards.deck import faces, parse
from appliance.panel.scene_parts import Group, Holding, ShownCard
from appliance.panel.words import Prose, Text

HIDDEN = "??"
WHAT_NEXT: Group = (Prose("Now try A FIRST ROUND. In play, HINT shows the best move."),)


class HowToPlay(NamedTuple):
    """Each group of the basics is one page of the LCD, and there may be nine of them."""

    basics: tuple[Group, ...]
    more: tuple[Group, ...] = ()


def pictured(cards: str, words: Text, who: Text = "", caption: str = "") -> Group:
    """Return a sentence, and under it some cards, such as "9S ??"."""
    shown = (None if name == HIDDEN else faces(parse(name))[0] for name in cards.split())
    sentence = Prose(words) if isinstance(words, str) else words
    return sentence, Holding(who, tuple(map(ShownCard, shown)), caption)


def paragraphs(*texts: Text) -> tuple[Group, ...]:
    """Return a group for each paragraph that needs no picture."""
    return tuple((Prose(text) if isinstance(text, str) else text,) for text in texts)
