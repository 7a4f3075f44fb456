"""What pages are made of, as blocks: headlines, sentences, facts and hands of cards."""

from functools import partial

from appliance.panel.scene_parts import Fact, Holding, Line, ShownCard, Tone, plain_text
from appliance.panel.words import Text, in_full
from appliance.picture.blocks import (
    Anchor,
    Block,
    Stamp,
    beside,
    on_plate,
    stack,
    text,
    with_padding,
)
from appliance.picture.deck import faces
from appliance.picture.deck.on_felt import on_felt
from appliance.picture.drawing.lettering import SMALLEST, measure
from appliance.picture.drawing.palette import ALARM, FAINT, GOLD, GREEN, HINT, INK, IVORY, RED
from appliance.picture.drawing.typeface import Weight
from appliance.picture.layout import Layout, Piece, from_left, from_right

TONES = {Tone.PLAIN: GOLD, Tone.GOOD: GREEN, Tone.BAD: RED, Tone.ALARM: IVORY}
LONGEST_COLUMN = 6  # rows, on a wide screen


def columns_for(layout: Layout, rows: int) -> int:
    return 1 if layout.is_tall or rows <= LONGEST_COLUMN else 2


def rule(width: int, colour: str = FAINT) -> Block:
    """Return a horizontal line, one pixel thick."""
    return on_plate(Block(width, 1), 1, colour)


def pair(
    fact: Fact,
    width: int,
    size: int,
    colours: tuple[str, str] = (IVORY, GOLD),
    weight: Weight = Weight.BOLD,
) -> Block:
    """Return a fact with its label at the left and its value at the right.

    The value goes under the label if a word of the label would not fit beside it.
    """
    label = partial(text, fact.label, size=size, colour=colours[0], weight=weight, indent=size)
    if not fact.value:
        return label(width)
    value = partial(text, fact.value, size=size, colour=colours[1], anchor=from_right)
    right = measure(in_full(fact.value), size, Weight.BOLD)
    left = width - right - size // 2
    longest = max((measure(word, size, weight) for word in in_full(fact.label).split()), default=0)
    if longest > left:
        return stack([label(width), value(width)])
    return beside([label(left), value(right)], size // 2)


def item(fact: Fact, width: int, size: int, is_lit: bool) -> Block:
    """Return a fact as a row of a list, on gold if it is lit."""
    colours = (INK, INK) if is_lit else (IVORY, GOLD)
    row = with_padding(pair(fact, width - 2 * (size // 2), size, colours), size // 2, size // 6)
    return on_plate(row, size // 2, GOLD) if is_lit else row


def headline(line: Line, width: int, size: int, colour: str = GOLD) -> Block:
    if isinstance(line, Text):
        return text(line, width, size, colour, Piece)
    if measure(plain_text(line), size, Weight.BOLD) + size <= width:
        return pair(line, width, size, (colour, IVORY))
    return stack(
        [headline(line.label, width, size, colour), headline(line.value, width, size, IVORY)]
    )


def sentence(wording: Text, width: int, size: int, anchor: Anchor = from_left) -> Block:
    if not in_full(wording).strip():
        return Block(width, 0)
    return with_padding(text(wording, width, size, IVORY, anchor, Weight.REGULAR), 0, size // 5)


def table_row(fact: Fact, width: int, size: int) -> Block:
    """Return a fact with a rule under it, so that the eye can follow across to the value."""
    row = pair(fact, width, size, weight=Weight.REGULAR)
    return stack([row, rule(width)]) if fact.value else row


def hand(holding: Holding, width: int, size: int, card_width: int) -> Block:
    """Return a hand's label and caption beside its cards, which overlap if there are over five."""
    margin = min(width // 3, 9 * size) if holding.label or holding.caption else 0
    names = [text(holding.label, margin, size, IVORY), text(holding.caption, margin, size, GOLD)]
    room = width - margin - size // 2
    cards_after_first = max(0, len(holding.cards) - 1)
    least_step = 1.04 if len(holding.cards) <= 5 else (faces.STRIP + 2) / 100  # in cards' widths
    card_width = min(card_width, int(room / (1 + least_step * cards_after_first)))
    step = min(round(1.08 * card_width), (room - card_width) // max(1, cards_after_first))
    cards = [_card(card, card_width, size) for card in holding.cards]
    stamps = [
        stamp for index, card in enumerate(cards) for stamp in card.stamps_at(index * step, 0)
    ]
    height = max((card.height for card in cards), default=0)
    if not margin:
        return Block(card_width + step * cards_after_first, height, stamps)
    return beside([stack(names), Block(room, height, stamps)], size // 2)


def _card(card: ShownCard, width: int, size: int) -> Block:
    """Return a card with its tags under it, where they hide nothing of a small card."""
    height = faces.height_for(width)
    size = min(size, max(SMALLEST, width // 4))
    face = Stamp(partial(on_felt, card.face, width), width // 2, height // 2)
    blocks = [Block(width, height, [face])]
    if card.held:
        blocks.append(on_plate(text("HELD", width, size, INK, Piece), size // 2, GOLD))
    if card.advised:
        blocks.append(on_plate(text("HOLD", width, size, INK, Piece), size // 2, HINT))
    if card.wild:
        blocks.append(on_plate(text("WILD", width, size, IVORY, Piece), size // 2, ALARM))
    return with_padding(stack(blocks, 1), 0, size // 5)
