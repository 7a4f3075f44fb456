"""Asks whoever can read an unproven LCD to say so, by holding a key that nothing else names.

The key must be held, because someone prodding at a blank screen would soon tap it by chance.
"""

from math import inf

from appliance.panel.keys import Key, Press, SwitchEvent
from appliance.panel.lcd.grid import centre

# These keys do no harm to a game that is being played on another display. They take turns, so that
# a late answer cannot confirm the next guess, and one dead key cannot block the way.
KEYS = (Key.HINT, Key.MENU)
HOLD = 1.0  # seconds
PATIENCE = 8.0  # seconds to wait for each key


class Confirmation:
    """One showing of the question. `hear` may be called from another thread."""

    def __init__(self, attempt: int) -> None:
        self._key = KEYS[attempt % len(KEYS)]
        self._asked_at = self._down_at = inf

    def rows(self, now: float) -> tuple[str, ...]:
        """Return the question's LCD rows. The first call starts the time allowed for an answer."""
        self._asked_at = min(self._asked_at, now)
        words = ("CAN YOU READ THIS?", f"THEN HOLD {self._key.upper()}", "UNTIL IT GOES", "")
        return tuple(map(centre, words))

    def hear(self, event: SwitchEvent, now: float) -> None:
        if event.key is self._key:
            self._down_at = now if isinstance(event, Press) and now >= self._asked_at else inf

    def is_given(self, now: float) -> bool:
        return now >= self._down_at + HOLD

    def has_lapsed(self, now: float) -> bool:
        """Return whether the time for an answer has run out, with the key not held."""
        return self._down_at == inf and now >= self._asked_at + PATIENCE
