"""What typing means. It is the same on a USB keyboard, in a terminal and on the serial line."""

import re
from codecs import getincrementaldecoder

from appliance.panel.intents import ERASE, Way
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import Scene, Speller

KEYS = {key.value: key for key in SOFT_KEYS} | {
    "h": Key.HINT,
    "m": Key.MENU,
    "d": Key.DEAL,
    " ": Key.DEAL,
    "\r": Key.DEAL,
    "\n": Key.DEAL,
}
# A terminal cannot say that a key is being held. This letter, typed first, holds the next one.
LONG = "l"
LONG_SECONDS = 3.5

_ESCAPE = "\x1b"
_ARROWS = {"A": Way.UP, "B": Way.DOWN, "C": Way.RIGHT, "D": Way.LEFT}
_WAYS = {_ESCAPE + kind + end: way for kind in "[O" for end, way in _ARROWS.items()}
_WAYS[_ESCAPE] = Way.BACK
# A function key, or Alt with a letter, sends letters and digits that must not press anything.
_KEYSTROKE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]?|O.?|[^\x1b]?)|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(?:\[[0-?]{0,8}|O)?\Z")


def is_text(character: str, scene: Scene) -> bool:
    """Return whether a character is part of a name, and so presses no key.

    Keys 1 to 5 and Space spell a name as the buttons do, until a letter has been typed.
    """
    if character == ERASE:
        return True
    if not (isinstance(scene, Speller) and len(character) == 1 and character.isprintable()):
        return False
    return scene.is_typed or character not in "12345 "


def key_names(scene: Scene) -> dict[Key, str]:
    """Return what to type for each key, as the displays name it."""
    digits = {key: key.value for key in SOFT_KEYS if not is_text(key.value, scene)}
    if isinstance(scene, Speller):
        return digits | {Key.MENU: "Esc", Key.DEAL: "Enter"}
    return digits | {Key.HINT: "H", Key.MENU: "M", Key.DEAL: "Enter"}


def way_of(keystroke: str) -> Way | None:
    """Return the direction that an arrow key or Escape stands for, or None for any other key."""
    return _WAYS.get(keystroke)


class Keystrokes:
    """Splits what a terminal sends into keystrokes: characters, and whole escape sequences."""

    def __init__(self) -> None:
        self._decoder = getincrementaldecoder("utf-8")(errors="replace")
        self._unfinished = ""

    def read(self, data: bytes) -> list[str]:
        """Return the keystrokes that these bytes complete.

        An arrow's sequence begins as Escape does, so Escape waits for a read that brings nothing
        more.
        """
        text = self._unfinished + self._decoder.decode(data).replace("\x7f", ERASE)
        unfinished = _UNFINISHED.search(text) if data else None
        self._unfinished = unfinished[0] if unfinished else ""
        return _KEYSTROKE.findall(text.removesuffix(self._unfinished))
