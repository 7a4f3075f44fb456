"""Ignores a button that is stuck or chattering, until it works properly again."""

from collections import deque
from math import inf

from appliance.hardware.debounce import Debouncer
from appliance.panel.keys import Jam, Key, Press, Release, SwitchEvent

STUCK_AFTER = 15.0  # longer than any hold that the game asks for
BURST, BURST_TIME = 4, 0.2  # no finger presses this many times this quickly
MOST_BOUNCES = 25  # in one press
RECOVERY = 2.0  # a jammed switch counts again once it has been open for this many seconds


class JamGuard:
    """A debouncer whose events are passed on only while the switch works properly."""

    def __init__(self, key: Key, chatter: float) -> None:
        self._key = key
        self._debouncer = Debouncer(key, chatter)
        self._presses = deque([-inf] * BURST, maxlen=BURST)
        self._down_since = inf
        self._last_contact = -inf
        self._jammed = False
        self.at_rest = True  # nothing to report so long as the contact stays open

    def is_settling(self, now: float) -> bool:
        return not self._jammed and self._debouncer.is_settling(now)

    def sample(self, closed: bool, now: float) -> SwitchEvent | None:
        """Take the switch's level, and return any press, release, or start or end of a jam."""
        event: SwitchEvent | None = self._debouncer.sample(closed, now)
        if closed:
            self._last_contact = now
        if isinstance(event, Press):
            self._presses.append(now)
            self._down_since = now
        elif isinstance(event, Release):
            self._down_since = inf
        if self._jammed:
            open_for = now - self._last_contact
            jammed = open_for < RECOVERY
        else:
            jammed = self._is_faulty(now)
        if jammed != self._jammed:
            self._jammed = jammed
            event = Jam(self._key, jammed)
        elif jammed:
            event = None
        self.at_rest = self._debouncer.at_rest and not jammed
        return event

    def _is_faulty(self, now: float) -> bool:
        is_stuck = now - self._down_since > STUCK_AFTER
        is_too_fast = now - self._presses[0] < BURST_TIME
        return is_stuck or is_too_fast or self._debouncer.bounces > MOST_BOUNCES
