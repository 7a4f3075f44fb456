"""The LCD's bottom row: the soft keys' legends, what fits beside them, and which are live."""

import re
from collections.abc import Mapping

from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.lcd.fitting import Screenful, lcd_wordings
from appliance.panel.lcd.grid import COLUMNS, centre
from appliance.panel.words import Text

KEY_WIDTH = COLUMNS // len(SOFT_KEYS)


def legends_of(labels: Mapping[Key, str]) -> str:
    """Each label stands over its key, and clear of the one before unless they are alike."""
    row = ""
    for index, key in enumerate(SOFT_KEYS):
        if label := labels.get(key, ""):
            start = KEY_WIDTH * index + (1 if len(label) <= 2 else 0)
            if key is Key.FIVE and not row:  # alone, it leaves the most room for words
                start = COLUMNS - len(label)
            is_repeat = label == labels.get(SOFT_KEYS[index - 1]) and len(label) == KEY_WIDTH
            row = (f"{row} " if row and not is_repeat else row).ljust(start) + label
    return row.ljust(COLUMNS)


def beside(text: Text, legends: str) -> str | None:
    """The row with this text in it too, if the legends leave room."""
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
        if (gap := legends.find(" " * (len(words) + 2))) > 0:
            return legends[: gap + 1] + words + legends[gap + 1 + len(words) :]
    return None


def with_counter(legends: str, number: int, of: int) -> str:
    """In the place of key 3's legend, if it has none."""
    counter = f"{number}/{of}" if number < 10 else f"p{number}"
    start, end = 2 * KEY_WIDTH - 1, 3 * KEY_WIDTH
    if of == 1 or legends[start:end].strip():
        return legends
    return legends[:start] + f"{counter} ".rjust(end - start) + legends[end:]


def marked(
    screens: list[Screenful], labels: Mapping[Key, str], lit: frozenset[Key], live: frozenset[Key]
) -> list[Screenful]:
    """For a cabinet with no lamps: dims the dark keys' legends, and names the live fixed keys."""
    bright = legends_of(labels)
    dim = legends_of({key: text if key in lit else _dimmed(text) for key, text in labels.items()})

    def dimming(row: str) -> str:
        for legend in re.finditer(r"\S+", bright):
            start, end = legend.span()
            at = row.find(legend[0], start, end + 1)  # a prompt that ends in it may push it along
            if at >= 0:
                row = row[:at] + dim[start:end] + row[at + end - start :]
        return row

    screens = [[*rows[:-1], dimming(rows[-1])] for rows in screens]
    fixed = [key.upper() for key in Key if key in live and key not in SOFT_KEYS]
    if not fixed:
        return screens
    rounds = screens if len(screens) > 1 else screens * 2
    return [*rounds, [*screens[-1][:-1], centre(f"KEYS: {' '.join(fixed)}")]]


def _dimmed(label: str) -> str:
    """In small letters, or as dots if it has no letters."""
    return label.lower() if label != label.lower() else "." * len(label)
