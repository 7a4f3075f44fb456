"""Turning one switch's raw levels into presses and releases."""

from appliance.panel.keys import Key, Press, Release


class Debouncer:
    """Quick to believe a press and slow to believe a release.

    A press needs contact for longer than a spike lasts. Chatter after that cannot make a second
    one, because a release needs the contact open for longer than chatter lasts.
    """

    def __init__(self, key: Key, chatter: float) -> None:
        self._key = key
        self._to_press = max(0.0015, 0.3 * chatter)
        self._to_release = chatter + 0.001
        self._closed = False  # the level at the last sample
        self._changed = 0.0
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
        """Whether it has moved so lately that it may yet bounce."""
        return bool(self._closings) and now - self._changed < 4 * self._to_release

    def sample(self, closed: bool, now: float) -> Press | Release | None:
        if closed != self._closed:
            self._closed, self._changed = closed, now
            if closed:
                self._first_contact = self._first_contact if self._closings else now
                self._closings += 1
        steady = now - self._changed
        if closed and not self._down and steady >= self._to_press:
            self._down = True
            return Press(self._key, self._first_contact)
        if not closed and self._closings and steady >= self._to_release:
            was_down, bounces = self._down, self.bounces
            self._down, self._closings = False, 0
            return Release(self._key, bounces) if was_down else None
        return None
