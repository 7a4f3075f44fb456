"""Ignores a terminal's key repeats, so that a held HIT takes one card, as it does on a button.

A held key types itself once, waits 0.25 to 0.7 s, and then repeats every 0.03 to 0.09 s. So the
first repeat looks like a second press, until the next one comes.
"""

from collections.abc import Iterable
from math import inf

from appliance.panel.keys import DOUBLE_TAP

PASTE_GAP = 0.01  # closer than any keyboard repeats
REPEAT_GAP = 0.12  # closer than a finger taps one key
FIRST_REPEAT_WITHIN = 1.0
REPEATS_ENDED = 0.2  # allows for a repeat that is delayed on the way


class AutoRepeatFilter:
    """Drops the repeats of a key that has made a move. A key that steps or must be held repeats."""

    def __init__(self) -> None:
        self._last_keystroke = ""
        self._last_at = -inf
        self._keys_version = 0  # of the frame that the key was pressed at
        self._is_in_doubt = False  # the last keystroke has been kept back, to see what follows
        self._is_held = False

    def read(self, keystrokes: Iterable[str], now: float, keys_version: int) -> list[str]:
        """Return the keystrokes that count as presses.

        Call this often, even with nothing typed. `keys_version` is that of the frame on show.
        """
        passed = self._release_kept_back(keys_version) if now >= self._last_at + REPEAT_GAP else []
        for keystroke in keystrokes:
            gap = now - self._last_at if keystroke == self._last_keystroke else inf
            has_moved = keys_version != self._keys_version
            is_repeat = has_moved and PASTE_GAP < gap < REPEAT_GAP
            self._is_held = is_repeat or (self._is_held and gap < REPEATS_ENDED)
            if self._is_held:
                self._is_in_doubt = False
            else:
                passed += self._release_kept_back(keys_version)
                # A quicker press passes at once: a delay would carry a double tap past its guard.
                self._is_in_doubt = has_moved and DOUBLE_TAP <= gap < FIRST_REPEAT_WITHIN
                if not self._is_in_doubt:
                    passed.append(keystroke)
                if gap >= DOUBLE_TAP and not self._is_in_doubt:
                    self._keys_version = keys_version
            self._last_keystroke = keystroke
            self._last_at = now
        return passed

    def _release_kept_back(self, keys_version: int) -> list[str]:
        """Return any keystroke that was kept back: no repeat followed, so it was a second press."""
        if not self._is_in_doubt:
            return []
        self._is_in_doubt = False
        self._keys_version = keys_version
        return [self._last_keystroke]
