"""Acts on typing in a terminal: keys close the bench's switches, and the rest steer or spell."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from appliance.panel.auto_repeat import (
    FIRST_REPEAT_WITHIN,
    PASTE_GAP,
    REPEAT_GAP,
    REPEATS_ENDED,
    AutoRepeatFilter,
)
from appliance.panel.intents import Steer, Typed
from appliance.panel.keyboard import KEYS, LONG, LONG_SECONDS, is_text, way_of
from appliance.panel.keys import Key
from appliance.virtual.bench import Bench
from appliance.virtual.cabinet import VirtualCabinet

QUIT, INTERRUPT, END_OF_FILE, SUSPEND = "q", "\x03", "\x04", "\x1a"

TAP = 0.045  # a switch stays closed this long, and then open as long again
TYPE_AHEAD = 8
LONGEST_PASTE = 32  # keystrokes


@dataclass
class Stroke:
    """One closing of a switch, for at least `seconds`."""

    key: Key
    seconds: float
    until: float = -inf  # it stays closed until then, in case a repeat comes
    is_repeating: bool = False


class Finger:
    """Turns typed characters into closings of the bench's switches.

    A terminal says when a key is typed but not when it comes up, so each key becomes a tap.
    Auto-repeat becomes a hold. The hold starts at the first repeat, because keeping every key down
    until a repeat was due would make a single tap repeat a bet.
    """

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._strokes: deque[Stroke] = deque()
        self._is_down = False
        self._free_at = -inf
        self._last = ""
        self._last_at = -inf

    @property
    def is_idle(self) -> bool:
        return not self._strokes

    def type(self, char: str, now: float) -> None:
        """Queue a tap for a character, or hold its key down if the character is an auto-repeat."""
        if char in KEYS:
            gap = now - self._last_at if char == self._last else inf
            may_repeat = PASTE_GAP < gap < FIRST_REPEAT_WITHIN
            if self._continues_last_stroke(KEYS[char], may_repeat, now):
                self._hold(now)
            elif len(self._strokes) < TYPE_AHEAD:
                seconds = LONG_SECONDS if self._last == LONG else TAP
                until = now + REPEAT_GAP if may_repeat else -inf
                self._strokes.append(Stroke(KEYS[char], seconds, until))
        self._last = char
        self._last_at = now

    def _continues_last_stroke(self, key: Key, may_repeat: bool, now: float) -> bool:
        """Return whether this key is an auto-repeat of the last stroke."""
        if not self._strokes or self._strokes[-1].key is not key:
            return False
        stroke = self._strokes[-1]
        # Once they have begun, repeats may come in a bunch, as on a busy machine.
        return now < stroke.until and (stroke.is_repeating or may_repeat)

    def _hold(self, now: float) -> None:
        """Keep the last stroke's switch closed until its repeats have ended."""
        strokes = self._strokes
        if not strokes[-1].is_repeating and len(strokes) > 1 and strokes[-2].key is strokes[-1].key:
            strokes.pop()  # the stroke that began the hold is not over, as after L, so extend that
        strokes[-1].is_repeating = True
        strokes[-1].until = now + REPEATS_ENDED

    def move(self, now: float) -> None:
        """Close or open a switch, if the next stroke is due."""
        if not self._strokes or now < self._free_at:
            return
        stroke = self._strokes[0]
        if not self._is_down:
            self._bench.switch(stroke.key, True)
            self._is_down = True
            self._free_at = now + stroke.seconds
        elif now >= stroke.until or len(self._strokes) > 1:
            self._bench.switch(self._strokes.popleft().key, False)
            self._is_down = False
            self._free_at = now + TAP


class Typist:
    """Acts on keystrokes in order, since each one's meaning depends on the page before it."""

    def __init__(self, cabinet: VirtualCabinet) -> None:
        self._cabinet = cabinet
        self._finger = Finger(cabinet.bench)
        self._repeats = AutoRepeatFilter()
        self._waiting: deque[tuple[str, float]] = deque()  # each with when it was typed
        self._last = ""
        self._last_at = -inf

    def type(self, keystrokes: Iterable[str], now: float) -> str | None:
        """Act on new keystrokes, and return any keystroke that ends the game.

        Call this often, even with nothing typed.
        """
        for keystroke in self._repeats.read(keystrokes, now, self._cabinet.frame.keys_version):
            if keystroke in (INTERRUPT, END_OF_FILE, SUSPEND):
                return keystroke
            if len(self._waiting) < LONGEST_PASTE:
                self._waiting.append((keystroke, now))
        # The same key again cannot wait, since the finger tells a hold by its timing.
        while self._waiting and (self._finger.is_idle or self._waiting[0][0] == self._last):
            keystroke, typed_at = self._waiting.popleft()
            gap = typed_at - self._last_at if keystroke == self._last else inf
            self._last = keystroke
            self._last_at = typed_at
            if way := way_of(keystroke):
                self._cabinet.report(Steer(way, now, is_repeat=PASTE_GAP < gap < REPEAT_GAP))
            elif is_text(keystroke, self._cabinet.frame.scene):
                self._cabinet.report(Typed(keystroke, now))
            elif keystroke.lower() == QUIT:
                return QUIT
            else:
                self._finger.type(keystroke.lower(), now)
                continue
            break  # the game takes this in before the next keystroke is read
        self._finger.move(now)
        return None
