"""The loop: wait for a button, `step`, save the new state, and show the new frame."""

import logging
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from math import inf
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from appliance.coach_process import Coaching, CoachProcess
from appliance.games.catalogue import GAMES
from appliance.hardware.clock import Clock
from appliance.hardware.parts import OpenInputs, claim_parts
from appliance.hardware.roles import (
    ColourDisplay,
    LcdDisplay,
    Output,
    PagedDisplay,
    no_display_works,
)
from appliance.hardware.systemd import Watchdog, notify
from appliance.hardware.threaded import SWITCH_INTERVAL, check_alive
from appliance.hardware.wiring import Wiring
from appliance.machine import notices
from appliance.machine.step import Event, Turn, boot, step
from appliance.model.house import House
from appliance.model.job import Answer, Job, job
from appliance.model.saved import Saved
from appliance.panel.controls import InputEvent, Lesson
from appliance.panel.fault import Fault
from appliance.panel.frame import Frame, Mode, Sound
from appliance.panel.intents import Intent
from appliance.panel.keys import Jam, Key, Press, Release
from appliance.panel.scene import on_one_page
from appliance.safekeeping import Safekeeping
from appliance.storage.ledger import Ledger
from appliance.table.shuffling import stir
from appliance.ui.page import Page
from appliance.ui.state import AnyEffect, CopyChosen, Effect, Erasing, State, Taking

log = logging.getLogger(__name__)

LONGEST_WAIT = 1.0  # waking is most of what an idle cabinet costs
SAVE_RETRY = 1.0
STALL = 1.0  # seconds without a poll of the buttons, as when the process is suspended
CHECK_IMAGE_EVERY = 1.0  # seconds between looks at the image, in case something has replaced it


def os_entropy() -> bytes:
    """Return random bytes from the kernel, without ever blocking.

    Before the kernel's pool is ready, the saved register and the time must do.
    """
    try:
        return os.getrandom(32, os.GRND_NONBLOCK) if hasattr(os, "getrandom") else os.urandom(32)
    except BlockingIOError:
        return time.time_ns().to_bytes(8)


class Opening(NamedTuple):
    """The screens to show before the game, topmost last, and the handlers of their effects."""

    safekeeping: Safekeeping
    screens: Sequence[Callable[[State], Page]]
    handlers: Mapping[Effect | CopyChosen, Callable[[], None]]
    is_unchecked: bool = False  # whether the wiring check is still to come


class Daemon:
    """A cabinet, powered on. The caller owns the ledger and the LCD; the rest is closed here."""

    def __init__(
        self,
        house: House,
        wiring: Wiring,
        ledger: Ledger,
        opening: Opening,
        lcd: LcdDisplay,
        open_factory: Callable[[], Any],
        clock: Clock = time,
        entropy: Callable[[], bytes] = os_entropy,
        coach: Callable[[], Coaching] = CoachProcess,
        screen: ColourDisplay | None = None,
        inputs: OpenInputs | None = None,
        speaker: Output | None = None,
    ) -> None:
        self._ledger = ledger
        self._clock = clock
        self._lcd = lcd
        # The keys turn the pages of the first of these that works.
        self._paged_displays: list[PagedDisplay] = [screen, lcd] if screen else [lcd]
        self._safekeeping = opening.safekeeping
        self._handlers: dict[Effect | CopyChosen, Callable[[], None]] = {
            Effect.LOOK_AT_KEPT_SAVES: self._safekeeping.look_at_kept_saves,
            Effect.COPY_NOW: self._safekeeping.copy_now,
            Effect.POWER_OFF: self._power_off,
            **opening.handlers,
        }
        self._inbox: SimpleQueue[Event | None] = SimpleQueue()
        self._keys_version = 0
        self._live_since: dict[Key, float] = {}
        self._is_halted = False  # whether play has stopped because a save failed
        self._is_coach_busy = False  # whether the coach has yet to answer a job
        self._is_disturbed = False  # whether another program has changed or locked the image
        self._has_ended = False
        self._prepared: Job | None = None  # for the game and rules that the coach is ready for
        self._watchdog = Watchdog()
        self._ticks: deque[float] = deque()  # when the buttons were looked at, since the last stir
        self.running = True
        self.powering_off = False

        now = clock.monotonic()
        saved = ledger.saved or Saved(house.games[0])
        state = boot(house, saved, entropy(), now)
        state = state.with_input(is_unchecked=opening.is_unchecked, has_lcd=bool(lcd.is_readable))
        turn = step(reduce(State.open, opening.screens, state), None, now)
        self.state = turn.state
        self.frame = turn.frame
        self._wake_at = turn.wake
        self._image_checked_at = now
        self._last_poll_at = now
        lcd.show(turn.frame)  # before gpiozero, which is slow to load

        with ExitStack() as parts:
            self._coach = parts.enter_context(closing(coach()))
            reader = inputs(self.report, lambda: self.frame.scene) if inputs else None
            self._parts = claim_parts(
                wiring, lcd, screen, speaker, reader, open_factory, clock, self.report, parts
            )
            self._parts.buttons.poll(now)  # a key that is down already has been down since power-on
            self._commit(turn)
            self.close = parts.pop_all().close

    def run(self) -> None:
        """Play until `stop`, or POWER OFF."""
        sys.setswitchinterval(SWITCH_INTERVAL)
        reader = threading.Thread(target=self._read_buttons, name="buttons", daemon=True)
        reader.start()
        notify("READY=1")
        try:
            while self.running:
                check_alive(reader)
                self.turn(self.longest_wait())
        finally:
            self.running = False
            self._has_ended = True
            reader.join()

    def report(self, event: InputEvent) -> None:
        """Queue something that a player did. Any thread may call this."""
        self._inbox.put(event)

    def stop(self) -> None:
        """Ask the loop to end. Any thread, or a signal's handler, may call this."""
        self.running = False
        self._inbox.put(None)

    @property
    def is_saved(self) -> bool:
        return not (self._is_halted or self._ledger.is_disturbed())

    def say_goodbye(self) -> None:
        notify("STOPPING=1")
        if self.is_saved and not self.powering_off:  # or the screen already says more
            self._show(notices.GOODBYE)

    def _read_buttons(self) -> None:
        """Poll the buttons on their own thread, so that a save or a repaint misses no press."""
        while not self._has_ended:
            self._clock.sleep(self.poll())

    def poll(self) -> float:
        """Read the buttons, and return the seconds to wait before reading them again."""
        now = self._clock.monotonic()
        pause = self._parts.buttons.poll(now)
        self._ticks.append(now)
        return pause

    def longest_wait(self) -> float:
        """Return how many seconds the loop may wait for a button."""
        if self._safekeeping.is_looking or not self._inbox.empty():
            return 0.0
        due = min(self._wake_at, *(part.due for part in self._parts.to_tend))
        return max(0.0, min(LONGEST_WAIT, due - self._clock.monotonic()))

    def turn(self, longest_wait: float) -> None:
        """Go once round the loop, waiting at most `longest_wait` seconds for an event."""
        try:
            event = self._inbox.get(timeout=longest_wait)
        except Empty:
            event = None
        now = self._clock.monotonic()
        self._take_in_polls(now)
        if isinstance(event, Press | Release | Jam):
            self._lcd.hear(event)
        if isinstance(event, Press | Intent):
            event = event._replace(was_live=self._was_live(event))
        elif isinstance(event, Answer):
            self._is_coach_busy = False
        if now >= self._image_checked_at + CHECK_IMAGE_EVERY:
            self._image_checked_at = now
            self._is_disturbed = self._ledger.is_disturbed()
        self._follow_displays(now)
        if event or now >= self._wake_at or (self._is_disturbed and not self._is_halted):
            self._commit(step(self.state, event, now))
        if self._inbox.empty():
            for part in self._parts.to_tend:
                part.tend()
            if news := self._safekeeping.tend(now):
                self._inbox.put(news)

    def _take_in_polls(self, now: float) -> None:
        """Use the times of the latest polls to notice a stall, stir and feed the watchdog."""
        ticks = [self._ticks.popleft() for _ in range(len(self._ticks))]
        gaps = (later - earlier for earlier, later in pairwise([self._last_poll_at, *ticks, now]))
        if self.state.input.held and any(gap > STALL for gap in gaps):
            self.state = self.state.with_input(held=None)  # the key may have come up unseen
        if ticks:
            self._last_poll_at = ticks[-1]
            self.state = stir(self.state, ticks)
            self._watchdog.feed(ticks[-1])  # a tick here shows that both threads are alive

    def _follow_displays(self, now: float) -> None:
        """Update the state, and ask for a step now, if a display has come or gone."""
        paging = next(
            filter(None, (display.paging for display in self._paged_displays)), on_one_page
        )
        if paging != self.state.paging:
            self.state = replace(self.state, paging=paging)
            self._wake_at = now
        has_lcd = bool(self._lcd.is_readable)
        if has_lcd != self.state.input.has_lcd:
            self.state = self.state.with_input(has_lcd=has_lcd)
            self._wake_at = now

    def _was_live(self, event: Press | Intent) -> bool:
        """Return whether a press's key, or any key for other input, was live at the event's time.

        Nothing is live while no display can be read, because nobody should bet unseen.
        """
        keys = [event.key] if isinstance(event, Press) else list(Key)
        was_live = any(self._live_since.get(key, inf) < event.at for key in keys)
        return was_live and not no_display_works(self._parts.displays)

    def _commit(self, turn: Turn) -> None:
        """Save, then show. A move that cannot be saved is kept, unshown, until it can."""
        for effect in turn.effects:
            self._carry_out(effect)
        self.state = turn.state
        self._wake_at = turn.wake
        frame = turn.frame
        if frame.keys_version != self._keys_version:
            self._keys_version = frame.keys_version
            self._live_since = {}
        fault = self._save() if self._is_disturbed or self._must_save() else None
        self._is_halted = fault is not None
        if fault:
            frame = fault._replace(mode=Mode.AWAKE if frame.backlight else Mode.ASLEEP)
        self._show(frame)
        if turn.job and not self._is_coach_busy:
            self._is_coach_busy = True
            self._coach.ask(turn.job, self._inbox.put)
        saved = self.state.saved
        if saved.round and saved.in_round:
            needed = job(GAMES[saved.game].prepare_coach, saved.round.rules)
            if needed != self._prepared:
                self._prepared = needed
                self._coach.prepare(needed)

    def _carry_out(self, effect: AnyEffect) -> None:
        if isinstance(effect, Lesson):
            for reader in self._parts.inputs:
                reader.remember(effect)
        elif isinstance(effect, Erasing | Taking):
            self._safekeeping.before_saving(effect)
        else:
            self._handlers[effect]()

    def _power_off(self) -> None:
        self.running = False
        self.powering_off = True

    def _must_save(self) -> bool:
        changed = self.state.committed != self._ledger.saved
        if self._ledger.is_outdated:
            # Keep the old format until a key is pressed, so that the old release can still read
            # the image if this upgrade fails.
            return changed and self.state.input.touched > self.state.input.powered_on
        return changed or not self._ledger.is_sound

    def _save(self) -> Frame | None:
        """Save the state. Return None, or if that fails, the frame to show in place of the move."""
        # A save can be slow: withdrawn keys go dark first, and no note drones through it.
        still_live = frozenset(self._live_since)
        self._show(self.frame._replace(live=still_live, lamps=still_live, sound=Sound.SILENCE))
        try:
            self._ledger.save(self.state.committed)
        except (OSError, Fault) as error:
            if not self._is_halted:
                log.warning("Cannot save, so play stops until it works again: %s", error)
            self._wake_at = self._clock.monotonic() + SAVE_RETRY
            if isinstance(error, Fault):
                return notices.notice(*error.rows)
            return notices.cannot_save(error.strerror or "")
        self._is_disturbed = False
        return None

    def _show(self, frame: Frame) -> None:
        now = self._clock.monotonic()
        self._live_since = {key: self._live_since.get(key, now) for key in frame.live}
        self.frame = frame
        for output in self._parts.outputs:
            output.show(frame)
