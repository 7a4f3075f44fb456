"""What pages are made of, as blocks: headlines, sentences, facts and hands of cards."""

from functools import partial

from appliance.panel.scene import Fact, Holding, Line, Shown, Tone, plainly
from appliance.panel.words import Text, in_full
from appliance.picture.blocks import Anchor, Block, Stamp, backed, beside, padded, stack, text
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
    return backed(Block(width, 1), 1, colour)


def pair(
    fact: Fact,
    width: int,
    size: int,
    colours: tuple[str, str] = (IVORY, GOLD),
    weight: Weight = Weight.BOLD,
) -> Block:
    """The label at the left and the value at the right, or under it if a word would not fit."""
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
    colours = (INK, INK) if is_lit else (IVORY, GOLD)
    row = padded(pair(fact, width - 2 * (size // 2), size, colours), size // 2, size // 6)
    return backed(row, size // 2, GOLD) if is_lit else row


def headline(line: Line, width: int, size: int, colour: str = GOLD) -> Block:
    if isinstance(line, Text):
        return text(line, width, size, colour, Piece)
    if measure(plainly(line), size, Weight.BOLD) + size <= width:
        return pair(line, width, size, (colour, IVORY))
    return stack(
        [headline(line.label, width, size, colour), headline(line.value, width, size, IVORY)]
    )


def sentence(wording: Text, width: int, size: int, anchor: Anchor = from_left) -> Block:
    if not in_full(wording).strip():
        return Block(width, 0)
    return padded(text(wording, width, size, IVORY, anchor, Weight.REGULAR), 0, size // 5)


def table_row(fact: Fact, width: int, size: int) -> Block:
    """Ruled, so that the eye can follow it across to its value."""
    row = pair(fact, width, size, weight=Weight.REGULAR)
    return stack([row, rule(width)]) if fact.value else row


def hand(holding: Holding, width: int, size: int, card_width: int) -> Block:
    """Its label and caption, and then its cards, which overlap if there are more than five."""
    margin = min(width // 3, 9 * size) if holding.label or holding.caption else 0
    names = [text(holding.label, margin, size, IVORY), text(holding.caption, margin, size, GOLD)]
    room, more = width - margin - size // 2, max(0, len(holding.cards) - 1)
    least_step = 1.04 if len(holding.cards) <= 5 else (faces.STRIP + 2) / 100  # in cards' widths
    card_width = min(card_width, int(room / (1 + least_step * more)))
    step = min(round(1.08 * card_width), (room - card_width) // max(1, more))
    cards = [_card(card, card_width, size) for card in holding.cards]
    marks = [mark for at, card in enumerate(cards) for mark in card.moved(at * step, 0)]
    height = max((card.height for card in cards), default=0)
    if not margin:
        return Block(card_width + step * more, height, marks)
    return beside([stack(names), Block(room, height, marks)], size // 2)


def _card(card: Shown, width: int, size: int) -> Block:
    """Its tags go under it, where they hide nothing of a small card."""
    height, size = faces.height_for(width), min(size, max(SMALLEST, width // 4))
    face = Stamp(partial(on_felt, card.face, width), width // 2, height // 2)
    blocks = [Block(width, height, [face])]
    if card.held:
        blocks.append(backed(text("HELD", width, size, INK, Piece), size // 2, GOLD))
    if card.advised:
        blocks.append(backed(text("HOLD", width, size, INK, Piece), size // 2, HINT))
    if card.wild:
        blocks.append(backed(text("WILD", width, size, IVORY, Piece), size // 2, ALARM))
    return padded(stack(blocks, 1), 0, size // 5)
