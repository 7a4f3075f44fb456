"""The browser's open tabs: what each is shown, and which keys it holds down.

A tab asks for one view at a time, so none builds a backlog, and one that stops asking is known to
be hidden or frozen. Each view bears our clock, by which the tab dates its presses.
"""

import json
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from appliance.panel.frame import SAMPLES, Mode
from appliance.panel.intents import Pick, Steer, Target, Touched, Typed, Way
from appliance.panel.keyboard import KEYS, LONG_SECONDS, is_text
from appliance.panel.keys import Key
from appliance.panel.scene import Article, Chart, Notice, Speller
from appliance.virtual.cabinet import VirtualCabinet

LATE = 0.75  # by now the player has given up on a press, and may have made another
PULSE = 0.5  # even an unchanged view is sent this often, so each end knows the other is alive
SILENCE = 1.0  # a silent tab then loses its keys; with PULSE, less than the hold that answers YES
PICTURE_SIDES = range(240, 2049)  # pixels
SHORTEST_TOUCH = 0.035  # a click can be quicker than any finger, and would be taken for a spike


class Spot(NamedTuple):
    """A point on the picture, as fractions of its width and height."""

    across: float
    down: float


class PointerEvent(NamedTuple):
    target: Key | Spot
    down: bool
    at: float


class Power(NamedTuple):
    on: bool
    at: float


@dataclass(eq=False)
class Tab:
    send: Callable[[str], None]
    orders: deque[PointerEvent | Power | Steer | Typed] = field(default_factory=deque)
    held: dict[Key | Spot, Key] = field(default_factory=dict)
    size: tuple[int, int] | None = None  # of the picture, as newly asked for
    dropped: int = 0  # presses that came too late
    is_asking: bool = True
    shown: dict[str, Any] | None = None
    shown_at: float = -inf

    def hear(self, message: str) -> None:
        """Record a message from the page, or raise ValueError if the page would not send it.

        This runs on the connection's own thread, so acting on the message is left to `Tabs.attend`.
        """
        match json.loads(message):
            case "next":
                self.is_asking = True
            case {"key": str(key), "down": bool(down), "at": int(at) | float(at)}:
                self.orders.append(PointerEvent(Key(key), down, at))
            case {
                "key": [int(x) | float(x), int(y) | float(y)],
                "down": bool(down),
                "at": int(at) | float(at),
            } if 0 <= x <= 1 and 0 <= y <= 1:
                self.orders.append(PointerEvent(Spot(x, y), down, at))
            case {"power": bool(on), "at": int(at) | float(at)}:
                self.orders.append(Power(on, at))
            case {"steer": str(way), "repeat": bool(repeat), "at": int(at) | float(at)}:
                self.orders.append(Steer(Way(way), at, repeat))
            case {"typed": str(text), "at": int(at) | float(at)} if len(text) == 1:
                self.orders.append(Typed(text, at))
            case {"size": [int(width), int(height)]} if (
                width in PICTURE_SIDES and height in PICTURE_SIDES
            ):
                self.size = width, height
            case _:
                raise ValueError("not a message that the page sends")


class Tabs:
    def __init__(self, cabinet: VirtualCabinet) -> None:
        self.open: set[Tab] = set()
        self._cabinet = cabinet
        self._moved_at = dict.fromkeys(Key, -inf)

    def attend(self, now: float) -> None:
        """Act on each tab's next input, set the switches, and send a view to the tabs that ask."""
        tabs = self.open.copy()  # other threads add and remove
        for tab in tabs:
            self._handle_next_order(tab, now)
            self._resize(tab)
            if not tab.is_asking and now > tab.shown_at + SILENCE:
                tab.held.clear()
        bench = self._cabinet.bench
        held = {key for tab in tabs for key in tab.held.values()}
        for key in held ^ bench.down:
            bench.switch(key, key in held)
            self._moved_at[key] = now
        if asking := [tab for tab in tabs if tab.is_asking]:
            self._send_views(asking, now)

    def _handle_next_order(self, tab: Tab, now: float) -> None:
        """Act on a tab's oldest input, or drop that input if it has come too late."""
        if not tab.orders:
            return
        order = tab.orders[0]
        is_release = isinstance(order, PointerEvent) and not order.down  # it counts however late
        if now - order.at >= LATE and not is_release:
            tab.dropped += 1
        elif isinstance(order, Power):
            self._cabinet.power(order.on)
        elif not isinstance(order, PointerEvent):
            self._cabinet.report(order._replace(at=now))
        elif not self._handle_pointer(tab, order, now):
            return
        tab.orders.popleft()

    def _handle_pointer(self, tab: Tab, touch: PointerEvent, now: float) -> bool:
        """Act on a pointer going down or up. Return False if it must wait for its switch."""
        key = touch.target if isinstance(touch.target, Key) else tab.held.get(touch.target)
        if isinstance(touch.target, Spot) and touch.down:
            match self._cabinet.touched_at(*touch.target):
                case Touched(Key() as drawn_key):
                    key = drawn_key
                case Touched(Target() as target, keys_version):
                    self._cabinet.report(Pick(target, keys_version, now))
        if key is None:
            return True
        if now < self._moved_at[key] + SHORTEST_TOUCH:
            return False
        if touch.down:
            tab.held[touch.target] = key
        else:
            tab.held.pop(touch.target, None)
        return True

    def _resize(self, tab: Tab) -> None:
        """Resize the screen if a tab has asked. The tabs share one screen, so the last wins."""
        size = tab.size
        tab.size = None
        if size and size != self._cabinet.bench.screen.size:
            self._cabinet.bench.screen.plug_in(size)

    def _send_views(self, tabs: list[Tab], now: float) -> None:
        common = self._view()
        is_whole = not self._cabinet.bench.is_painting
        for tab in tabs:
            view = common | {"dropped": tab.dropped}
            if (is_whole and view != tab.shown) or now > tab.shown_at + PULSE:
                tab.is_asking = False
                tab.shown = view
                tab.shown_at = now
                tab.send(json.dumps(view | {"now": now}))

    def _screen_reader_text(self) -> Sequence[str]:
        """Return text for a screen reader: the LCD, or all of a page that it shows in turns."""
        frame = self._cabinet.frame
        is_paged = isinstance(frame.scene, Article | Chart | Notice) and frame.turns > 1
        if is_paged and frame.mode is Mode.AWAKE:
            return frame.lines
        return self._cabinet.bench.rows

    def _view(self) -> dict[str, Any]:
        """Return everything that the page is told about the cabinet."""
        bench = self._cabinet.bench
        on = self._cabinet.has_power
        scene = self._cabinet.frame.scene
        # While a name is being spelt, these characters are still keys.
        not_letters = None
        if isinstance(scene, Speller):
            not_letters = [character for character in KEYS if not is_text(character, scene)]
        return {
            "power": on,
            "backlight": on and bench.bus.backpack.backlight,
            "dots": [b"".join(row).hex() for row in bench.bus.backpack.lcd.dots()] if on else [],
            "text": self._screen_reader_text() if on else [],
            "notLetters": not_letters,
            "picture": bench.screen.pictures if on else 0,
            "lit": sorted(bench.lit) if on else [],
            "down": sorted(bench.down),
            "samples": list(SAMPLES.values()),
            "sounds": bench.speaker.latest,
            "longSeconds": LONG_SECONDS,
        }
