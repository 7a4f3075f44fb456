"""The LCD's character codes: those built into it, and eight glyphs that are lent out as needed."""

from collections.abc import Mapping

from appliance.panel.lcd.accents import LETTERS, plain_letter
from appliance.panel.lcd.glyphs import GLYPHS

SLOTS = 8
DOTS = GLYPHS | LETTERS


class CharacterSet:
    def __init__(self, charmap: Mapping[str, int]) -> None:
        self._built_in = {char: code for char, code in charmap.items() if code >= SLOTS}
        self._slots: list[str] = []

    @property
    def glyphs(self) -> list[bytes]:
        """The dots that each slot in use should hold."""
        return [DOTS[char] for char in self._slots]

    def make_room(self, text: str) -> list[int]:
        """Lend slots to the characters in `text`, and return the slots that changed.

        The games' glyphs are served first, and then accented letters.
        """
        glyphs = [char for char in GLYPHS if char in text]
        letters = [char for char in text if char in LETTERS and char not in self._built_in]
        wanted = list(dict.fromkeys(glyphs + letters))[:SLOTS]
        missing = [char for char in wanted if char not in self._slots]
        for char in missing:
            if len(self._slots) < SLOTS:
                self._slots.append(char)
            else:
                spare = next(old for old in self._slots if old not in wanted)
                self._slots[self._slots.index(spare)] = char
        return [self._slots.index(char) for char in missing]

    def code(self, char: str) -> int:
        """Return the LCD's code for a character, or for its plain letter if it has no code."""
        if char in self._slots:
            return self._slots.index(char)
        return self._built_in.get(char) or self._built_in[plain_letter(char)]
