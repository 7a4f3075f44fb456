"""The LCD's bottom row: the soft keys' legends, what fits beside them, and which are live."""

import re
from collections.abc import Mapping

from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.lcd.fitting import Screenful, lcd_wordings
from appliance.panel.lcd.grid import COLUMNS, centre
from appliance.panel.words import Text

KEY_WIDTH = COLUMNS // len(SOFT_KEYS)


def legends_of(labels: Mapping[Key, str]) -> str:
    """Return the bottom row, with each label over its key.

    A space parts each label from the label before, unless the two are alike and fill their keys'
    width.
    """
    row = ""
    for index, key in enumerate(SOFT_KEYS):
        if label := labels.get(key, ""):
            start = KEY_WIDTH * index + (1 if len(label) <= 2 else 0)
            if key is Key.FIVE and not row:  # alone, it leaves the most room for words
                start = COLUMNS - len(label)
            is_repeat = label == labels.get(SOFT_KEYS[index - 1]) and len(label) == KEY_WIDTH
            if row and not is_repeat:
                row += " "
            row = row.ljust(start) + label
    return row.ljust(COLUMNS)


def beside_legends(text: Text, legends: str) -> str | None:
    """Return the legends' row with `text` in it too, or None if the legends leave no room."""
    options = [words for words in lcd_wordings(text) if len(words) <= COLUMNS]
    if options and not legends.strip():
        return centre(options[0])
    for words in options:
        # A prompt may end in a legend, as BET 5x10 does.
        if words.endswith(legends[: len(words) + 1].strip()):
            return words + legends[len(words) :]
    for words in options:
        if not legends[-len(words) - 1 :].strip():
            return legends[: -len(words)] + words
        gap = legends.find(" " * (len(words) + 2))
        if gap > 0:
            return legends[: gap + 1] + words + legends[gap + 1 + len(words) :]
    return None


def with_counter(legends: str, number: int, total: int) -> str:
    """Return the legends with a counter such as 2/5 over key 3, if that key has no legend."""
    counter = f"{number}/{total}" if number < 10 else f"p{number}"
    start, end = 2 * KEY_WIDTH - 1, 3 * KEY_WIDTH
    if total == 1 or legends[start:end].strip():
        return legends
    return legends[:start] + f"{counter} ".rjust(end - start) + legends[end:]


def mark_live_keys(
    screens: list[Screenful], labels: Mapping[Key, str], lit: frozenset[Key], live: frozenset[Key]
) -> list[Screenful]:
    """Return the screens as a cabinet with no lamps shows them.

    The dark keys' legends are dimmed, and an extra turn names the fixed keys that are live.
    """
    bright = legends_of(labels)
    dim = legends_of(
        {key: text if key in lit else _dim_label(text) for key, text in labels.items()}
    )

    def dim_legends(row: str) -> str:
        for legend in re.finditer(r"\S+", bright):
            start, end = legend.span()
            # A prompt that ends in the legend may push the legend along by one column.
            column = row.find(legend[0], start, end + 1)
            if column >= 0:
                row = row[:column] + dim[start:end] + row[column + end - start :]
        return row

    screens = [[*rows[:-1], dim_legends(rows[-1])] for rows in screens]
    fixed = [key.upper() for key in Key if key in live and key not in SOFT_KEYS]
    if not fixed:
        return screens
    usual_turns = screens if len(screens) > 1 else screens * 2
    return [*usual_turns, [*screens[-1][:-1], centre(f"KEYS: {' '.join(fixed)}")]]


def _dim_label(label: str) -> str:
    """Return the label in small letters, or as dots if it has no capitals."""
    return label.lower() if label != label.lower() else "." * len(label)
