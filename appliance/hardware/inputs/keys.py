"""A keyboard, an encoder or a joystick: its buttons press keys, steer or type."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from appliance.hardware.inputs.axes import AxisButtons
from appliance.hardware.inputs.codes import (
    ARROWS,
    CHARACTERS,
    DOWN,
    EV_ABS,
    EV_KEY,
    KEY_ESC,
    KEY_NUMLOCK,
    UP,
)
from appliance.hardware.inputs.device import InputDevice
from appliance.hardware.inputs.memory import DeviceMemory
from appliance.hardware.inputs.source import CHATTER, Source
from appliance.hardware.jam_guard import STUCK_AFTER
from appliance.panel.controls import Button, Control, InputEvent
from appliance.panel.intents import Steer, Typed, Way
from appliance.panel.keyboard import KEYS, is_text
from appliance.panel.keys import Key
from appliance.panel.scene import Scene, Speller

REPEAT_AFTER, REPEAT_EVERY = 0.45, 0.05  # the game takes only as many repeats as suit the page


class HeldArrow(NamedTuple):
    code: int
    since: float
    repeats_at: float


class KeySource(Source):
    """An open keyboard, encoder or joystick. `on_show` returns the scene that is showing."""

    def __init__(
        self, device: InputDevice, kind: Control, memory: DeviceMemory, on_show: Callable[[], Scene]
    ) -> None:
        super().__init__(device, kind)
        self._memory = memory
        self._on_show = on_show
        axes = device.capabilities().get(EV_ABS, ())
        self._axes = {code: AxisButtons(code, axis) for code, axis in axes}
        self._arrow: HeldArrow | None = None

    @property
    def kind(self) -> Control:
        return Control.ENCODER if self._is_learnt else self._kind

    @property
    def at_rest(self) -> bool:
        return super().at_rest and self._arrow is None

    @property
    def _is_learnt(self) -> bool:
        return bool(self._memory.keymap(self.name))

    def poll(self, now: float) -> Iterator[InputEvent]:
        yield from super().poll(now)
        if arrow := self._arrow:
            if arrow.code not in self._down or now > arrow.since + STUCK_AFTER:
                self._arrow = None
            elif now >= arrow.repeats_at:
                self._arrow = arrow._replace(repeats_at=now + REPEAT_EVERY)
                yield Steer(ARROWS[arrow.code], now, is_repeat=True)

    def _handle_event(self, event: Any, now: float) -> Iterator[InputEvent]:
        if event.type == EV_ABS and (axis := self._axes.get(event.code)):
            before = axis.down
            axis.move(event.value)
            if before and before != axis.down:
                self._note_opened(before, now + CHATTER)
            if axis.down:
                yield from self._press(axis.down, now)
        # Some number pads send NumLock before and after every digit.
        elif event.type == EV_KEY and event.code != KEY_NUMLOCK:
            if event.value == DOWN:
                yield from self._press(event.code, now)
            elif event.value == UP:
                self._note_opened(event.code, now + CHATTER)

    def _press(self, code: int, now: float) -> Iterator[InputEvent]:
        """Yield the events for a button that has closed, unless it has only bounced."""
        if not self._note_closed(code):
            return
        meaning = self._meaning(code, now)
        self._down[code] = meaning if isinstance(meaning, Key) else None
        # Someone who presses Shift for a name has not brought new buttons.
        is_spelling = self.kind is Control.KEYBOARD and isinstance(self._on_show(), Speller)
        yield self._button_event(code, is_down=True, is_known=meaning is not None or is_spelling)
        if isinstance(meaning, Steer | Typed):
            yield meaning
        if isinstance(meaning, Steer) and code in ARROWS:
            self._arrow = HeldArrow(code, now, now + REPEAT_AFTER)

    def _meaning(self, code: int, now: float) -> Key | Steer | Typed | None:
        """Return what a button does, or None if it does nothing.

        A device whose buttons have been learnt sends only those buttons and its stick.
        """
        if key := self._memory.keymap(self.name).get(code):
            return key
        if code in ARROWS:
            return Steer(ARROWS[code], now)
        if self._is_learnt:
            return None
        if code == KEY_ESC:
            return Steer(Way.BACK, now)
        character = CHARACTERS.get(code, "")
        if is_text(character, self._on_show()):
            return Typed(character, now)
        return KEYS.get(character)

    def _release_events(self, code: int) -> Iterator[InputEvent]:
        yield self._button_event(code, is_down=False)

    def _button_event(self, code: int, is_down: bool, is_known: bool = False) -> Button:
        return Button(
            self.name,
            code,
            is_down=is_down,
            is_known=is_known,
            is_on_a_learnt_device=self._is_learnt,
        )
