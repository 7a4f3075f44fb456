"""Words as rows of the LCD. Labels may be abridged, but nothing is ever cut: it takes more rows."""

from collections.abc import Sequence
from itertools import product
from textwrap import wrap
from typing import TypeAlias

from appliance.panel.lcd.bars import bars
from appliance.panel.lcd.grid import COLUMNS, spread
from appliance.panel.plot import Plot
from appliance.panel.scene import Block, Holding, Shown
from appliance.panel.words import Prose, Text, in_full, wordings

CARD_BACK = "▒"

Screenful: TypeAlias = list[str]


def rows_of(block: Block, width: int = COLUMNS) -> list[str]:
    if isinstance(block, Holding):
        return _holding(block)
    if isinstance(block, Plot):
        return bars(block)
    label, value = (block, "") if isinstance(block, Text) else (block.label, block.value)
    labels = lcd_wordings(label)
    for right, left in product(wordings(value), labels):
        if len(row := spread(left, right, width)) <= width:
            return [row]
    value_rows = [row.rjust(COLUMNS) for row in _wrapped(in_full(value), COLUMNS)]
    return [*_wrapped(labels[0], width), *value_rows]


def lcd_wordings(text: Text) -> list[str]:
    """Return each wording of the text in capitals, or as it is written if it is prose."""
    if isinstance(text, Prose):
        return [text.full]
    return [wording.upper() for wording in wordings(text)]


def all_rows(blocks: Sequence[Block]) -> list[str]:
    return [row for block in blocks for row in rows_of(block)]


def _wrapped(text: str, width: int) -> list[str]:
    return wrap(text, width, break_on_hyphens=False)


def face_of(card: Shown, back: str = CARD_BACK) -> str:
    return (card.face or back) + ("W" if card.wild else "")


def _holding(holding: Holding) -> list[str]:
    faces = [face_of(card) for card in holding.cards]
    for label, gap in product(wordings(holding.label), (" ", "")):
        row = spread(f"{label.upper()} {gap.join(faces)}".lstrip(), holding.caption)
        if len(row) <= COLUMNS:
            return [row]
    caption = [holding.caption.rjust(COLUMNS)] if holding.caption else []
    return [*_wrapped(" ".join([wordings(holding.label)[-1].upper(), *faces]), COLUMNS), *caption]


def taking_turns(*rows: Sequence[str]) -> list[Screenful]:
    """Takes, for each row, the lines that share it."""
    turns = range(max(1, *map(len, rows)))
    return [[lines[turn % len(lines)] if lines else "" for lines in rows] for turn in turns]
