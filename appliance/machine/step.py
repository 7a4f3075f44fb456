"""`step` takes a state and an event, and returns the next state and a frame."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from appliance.machine import attract, button_setup, double_tap, intents, presses, touch_check
from appliance.machine.main_menu import main_menu
from appliance.machine.menus import owner_code, players, scores, service, wiring_check
from appliance.machine.sessions import table_page
from appliance.model.copies import Copies
from appliance.model.house import House
from appliance.model.job import Answer, Job, NoReply
from appliance.model.keeping import Inventory
from appliance.model.question import Review
from appliance.model.saved import Saved
from appliance.panel.controls import Button, Contact, InputEvent, Plugged, PowerButton
from appliance.panel.frame import Frame
from appliance.panel.intents import Pick, Steer, Typed
from appliance.panel.keys import Key, Press
from appliance.panel.scene import on_one_page
from appliance.table import training
from appliance.table.shuffling import using_generator
from appliance.ui.frame import frame_of
from appliance.ui.page import Page, Screen, go_on
from appliance.ui.state import AnyEffect, InputState, State

Event: TypeAlias = InputEvent | Answer | Inventory | Copies

ANSWERS_KEPT = 32

# Each of these may add to the page, or put another in its place. A later one overrules an earlier.
OVERLAYS: tuple[Callable[[State, Page], Page], ...] = (
    attract.when_idle,
    button_setup.advising,
    presses.reminding,
    double_tap.darkening,
    owner_code.locking,
    wiring_check.at_an_lcd,
)


class Turn(NamedTuple):
    state: State
    frame: Frame
    wake: float  # when to step again if nothing happens
    job: Job | None  # the most pressing one that the coach has not answered
    effects: tuple[AnyEffect, ...]


def boot(house: House, saved: Saved, entropy: bytes, now: float) -> State:
    """The state at power-on: the open round if there is one, or else the welcome."""
    saved = house.at_an_enabled_game(saved)
    state = State(house, on_one_page, saved, saved, now, InputState(now, now, now), saved.chance)
    state, _ = using_generator(state, lambda generator: generator.power_on(entropy))
    return players.greeted(replace(state, since=now))


def step(state: State, event: Event | None, now: float) -> Turn:
    """Take in an event, or just the time, and run every timer that is due."""
    state = replace(state, now=now)
    if event:
        state = _take(state, event)
    while True:
        state, page = _after_redirects(state)
        timers = [timer for timer in (page.timer, presses.holding(state, page)) if timer]
        due = next((timer for timer in timers if timer.at <= now), None)
        if due is None:
            break
        state = due.action()
    frame, redraw = frame_of(state, page)
    wake = min([redraw, *(timer.at for timer in timers)])
    job = page.asks if page.asks and state.ask(page.asks) is NoReply.PENDING else None
    job = job or training.marking(state)
    return Turn(replace(state, sound=None, effects=()), frame, wake, job, state.effects)


def _take(state: State, event: Event) -> State:
    match event:
        case Answer():
            return _hear(state, event)
        case Inventory():
            return replace(state, inventory=event)
        case Copies():
            return replace(state, copies=event.statuses)
        case Plugged():
            return state.with_input(plugged=event.controls)
        case Button():
            return button_setup.take(state, event, _page(state))
        case Contact():
            return touch_check.take(state, event, _page(state))
        case Pick() | Steer() | Typed():
            return intents.take(state, event, _page(state))
        case PowerButton():
            return service.shut_down(state)
        case Press(wired=True) if wiring_check.is_owed(state):
            return presses.take(wiring_check.begun(state), event._replace(was_live=False), _page)
        case _:
            return presses.take(state, event, _page)


def _hear(state: State, answer: Answer) -> State:
    if answer.job.function is Review.marked_by:
        review, _ = answer.job.arguments
        mark = None if answer.reply is NoReply.FAILED else answer.reply
        return training.hear(state, review, mark)
    kept = list(state.answers.items())[-ANSWERS_KEPT:]
    return replace(state, answers=dict([*kept, answer]))


def _after_redirects(state: State) -> tuple[State, Page]:
    while (page := _page(state)).redirect:
        state = page.redirect()
    return state, page


def _page(state: State) -> Page:
    page = _awake(state)
    for overlay in OVERLAYS:
        page = overlay(state, page)
    return page


def _awake(state: State) -> Page:
    """The topmost screen; or with none, who is playing or a score to sign; or else the table."""
    if state.screens:
        topmost: Screen = state.screens[-1].screen
        return topmost(state)
    if first := attract.greeting(state) or scores.signing_page(state):
        return first
    page = table_page(state)
    if page.redirect or (page.timer and not page.keys):  # it moves on by itself
        return page
    menu = go_on("MENU", lambda: state.open(main_menu))
    return replace(page, keys={**page.keys, Key.MENU: menu})
