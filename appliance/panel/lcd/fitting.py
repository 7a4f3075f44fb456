"""Words as rows of the LCD. Labels may be abridged, but nothing is ever cut: it takes more rows."""

from collections.abc import Sequence
from itertools import product
from textwrap import wrap
from typing import TypeAlias

from appliance.panel.lcd.bars import bars
from appliance.panel.lcd.grid import COLUMNS, spread
from appliance.panel.plot import Plot
from appliance.panel.scene_parts import Block, Fact, Holding, ShownCard
from appliance.panel.words import Prose, Text, in_full, wordings

CARD_BACK = "▒"

Screenful: TypeAlias = list[str]


def rows_of(block: Block, width: int = COLUMNS) -> list[str]:
    """Return a block as one row if any of its wordings fits, and otherwise as several rows."""
    if isinstance(block, Holding):
        return _holding_rows(block)
    if isinstance(block, Plot):
        return bars(block)
    fact = Fact(block) if isinstance(block, Text) else block
    labels = lcd_wordings(fact.label)
    for right, left in product(wordings(fact.value), labels):
        row = spread(left, right, width)
        if len(row) <= width:
            return [row]
    value_rows = [row.rjust(COLUMNS) for row in _wrap(in_full(fact.value), COLUMNS)]
    return [*_wrap(labels[0], width), *value_rows]


def lcd_wordings(text: Text) -> list[str]:
    """Return each wording of the text in capitals, or as it is written if it is prose."""
    if isinstance(text, Prose):
        return list(text.wordings)
    return [wording.upper() for wording in wordings(text)]


def all_rows(blocks: Sequence[Block]) -> list[str]:
    return [row for block in blocks for row in rows_of(block)]


def _wrap(text: str, width: int) -> list[str]:
    return wrap(text, width, break_on_hyphens=False)


def face_of(card: ShownCard, back: str = CARD_BACK) -> str:
    return (card.face or back) + ("W" if card.wild else "")


def _holding_rows(holding: Holding) -> list[str]:
    """Return a hand of cards as one row if it can be squeezed in, and otherwise as several."""
    faces = [face_of(card) for card in holding.cards]
    for label, gap in product(wordings(holding.label), (" ", "")):
        row = spread(f"{label.upper()} {gap.join(faces)}".lstrip(), holding.caption)
        if len(row) <= COLUMNS:
            return [row]
    caption = [holding.caption.rjust(COLUMNS)] if holding.caption else []
    briefest_label = wordings(holding.label)[-1].upper()
    return [*_wrap(" ".join([briefest_label, *faces]), COLUMNS), *caption]


def take_turns(*rows: Sequence[str]) -> list[Screenful]:
    """Return a screenful for each turn. Each argument lists the lines that share one row."""
    turns = range(max(1, *map(len, rows)))
    return [[lines[turn % len(lines)] if lines else "" for lines in rows] for turn in turns]
