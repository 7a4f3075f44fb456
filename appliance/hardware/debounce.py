"""Turns one switch's raw levels into presses and releases."""

from appliance.panel.keys import Key, Press, Release


class Debouncer:
    """A filter for one switch, which accepts a press quickly and a release slowly.

    A press needs contact for longer than a spike lasts. Chatter after that cannot make a second
    press, because a release needs the contact open for longer than chatter lasts.
    """

    def __init__(self, key: Key, chatter: float) -> None:
        self._key = key
        self._seconds_to_press = max(0.0015, 0.3 * chatter)
        self._seconds_to_release = chatter + 0.001
        self._closed = False  # the level at the last sample
        self._changed_at = 0.0
        self._down = False  # what has been reported
        self._first_contact = 0.0
        self._closings = 0  # since the switch was last at rest

    @property
    def at_rest(self) -> bool:
        """Whether there is nothing to report so long as the contact stays open."""
        return not self._closings

    @property
    def bounces(self) -> int:
        return self._closings - 1

    def is_settling(self, now: float) -> bool:
        """Return whether the switch has moved so recently that it may still bounce."""
        return bool(self._closings) and now - self._changed_at < 4 * self._seconds_to_release

    def sample(self, closed: bool, now: float) -> Press | Release | None:
        """Take the switch's level at this time, and return any press or release it completes."""
        if closed != self._closed:
            self._closed = closed
            self._changed_at = now
            if closed:
                if not self._closings:
                    self._first_contact = now
                self._closings += 1
        steady_for = now - self._changed_at
        if closed and not self._down and steady_for >= self._seconds_to_press:
            self._down = True
            return Press(self._key, self._first_contact)
        if not closed and self._closings and steady_for >= self._seconds_to_release:
            was_down = self._down
            bounces = self.bounces
            self._down = False
            self._closings = 0
            return Release(self._key, bounces) if was_down else None
        return None
