"""Turning a screen's page into the frame that the outputs show."""

from math import inf

from appliance.panel.controls import Control
from appliance.panel.frame import Frame, Mode
from appliance.panel.keys import Key
from appliance.ui.page import Page, beat
from appliance.ui.state import State

TURN = 2.0  # seconds for which each line is shown, where several take turns in one row


def frame_of(state: State, page: Page) -> tuple[Frame, float]:
    """Return the frame for a page, and the time at which the same page would give another."""
    asleep = page.mode is Mode.ASLEEP
    since = page.since or state.since
    each_turn = TURN if page.mode is Mode.ATTRACT else TURN * state.patience
    turn, turn_ends = (0, inf) if asleep else beat(since, state.now, each_turn)
    jammed = state.input.jammed
    stuck = (f"Key {key.upper()} is stuck" for key in sorted(jammed) if jammed[key] <= state.now)
    alarms = (alarm_at for alarm_at in jammed.values() if alarm_at > state.now)
    live = frozenset(Key if page.listen else page.keys)
    lamps = live if page.lamps is None else page.lamps
    frame = Frame(
        page.scene,
        labels={key: choice.label for key, choice in page.keys.items()},
        words={key: choice.word or choice.label for key, choice in page.keys.items()},
        to_hold=frozenset(key for key, choice in page.keys.items() if choice.trigger.needs_a_hold),
        notes=(*stuck, *page.notes),
        turn=turn,
        live=live,
        lamps=lamps - page.dark - set(jammed),
        keys_version=state.input.keys_version,
        mode=page.mode,
        lasts=page.timer.at - state.since if page.timer and page.mode is Mode.REPLAY else 0.0,
        sound=state.sound if state.options.sound else None,
        volume=state.options.volume,
        # Nothing can tell whether lamps are wired, but none is in a key that comes by USB.
        has_lamps=len(state.house.lamp_pins) == len(Key) and not state.input.plugged,
        has_keyboard=Control.KEYBOARD in state.input.plugged,
    )
    return frame, min(page.redraw, turn_ends if frame.turns > 1 else inf, *alarms)
