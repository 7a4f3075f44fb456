"""`step` takes a state and an event, and returns the next state and a frame."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from appliance.machine import attract, button_setup, double_tap, intents, presses, touch_check
from appliance.machine.main_menu import main_menu
from appliance.machine.menus import owner_code, players, scores, service, wiring_check
from appliance.machine.sessions import resume, table_page
from appliance.model.copies import Copies
from appliance.model.house import House
from appliance.model.job import Answer, Job, NoReply
from appliance.model.keeping import Inventory
from appliance.model.question import Review
from appliance.model.saved import Saved
from appliance.panel.controls import Button, Contact, InputEvent, PluggedControls, PowerButton
from appliance.panel.frame import Frame
from appliance.panel.intents import Pick, Steer, Typed
from appliance.panel.keys import Key, Press
from appliance.panel.scene import on_one_page
from appliance.table import training
from appliance.table.shuffling import use_generator
from appliance.ui.frame import frame_of
from appliance.ui.page import Page, Screen, go_on
from appliance.ui.state import AnyEffect, InputState, State

Event: TypeAlias = InputEvent | Answer | Inventory | Copies

ANSWERS_KEPT = 32

# Each of these may add to the page, or put another in its place. A later one overrules an earlier.
OVERLAYS: tuple[Callable[[State, Page], Page], ...] = (
    attract.idle_overlay,
    button_setup.advice_overlay,
    presses.hold_reminder_overlay,
    double_tap.dark_lamps_overlay,
    owner_code.lock_overlay,
    wiring_check.auto_start_overlay,
)


class Turn(NamedTuple):
    """The result of one `step`."""

    state: State
    frame: Frame
    wake: float  # when to step again if nothing happens
    job: Job | None  # the most pressing job that the coach has not answered
    effects: tuple[AnyEffect, ...]


def boot(house: House, saved: Saved, entropy: bytes, now: float) -> State:
    """Return the state at power-on: the save, and a stirred generator."""
    saved = house.move_to_enabled_game(saved)
    state = State(
        house=house,
        paging=on_one_page,
        saved=saved,
        committed=saved,
        now=now,
        input=InputState(powered_on=now, touched=now, guessed=now),
        chance=saved.chance,
    )
    state, _ = use_generator(state, lambda generator: generator.power_on(entropy))
    return players.request_greeting(resume(replace(state, since=now)))


def step(state: State, event: Event | None, now: float) -> Turn:
    """Take in an event, or just the time, and run every timer that is due."""
    state = replace(state, now=now)
    if event:
        state = _handle_event(state, event)
    while True:
        state, page = _follow_redirects(state)
        timers = [timer for timer in (page.timer, presses.hold_timer(state, page)) if timer]
        due = next((timer for timer in timers if timer.at <= now), None)
        if due is None:
            break
        state = due.action()
    frame, redraw = frame_of(state, page)
    wake = min([redraw, *(timer.at for timer in timers)])
    job = page.asks if page.asks and state.ask(page.asks) is NoReply.PENDING else None
    job = job or training.next_marking_job(state)
    return Turn(
        state=replace(state, sound=None, effects=()),
        frame=frame,
        wake=wake,
        job=job,
        effects=state.effects,
    )


def _handle_event(state: State, event: Event) -> State:
    match event:
        case Answer():
            return _record_answer(state, event)
        case Inventory():
            return replace(state, inventory=event)
        case Copies():
            return replace(state, copies=event.statuses)
        case PluggedControls():
            return state.with_input(plugged=event.controls)
        case Button():
            return button_setup.handle_button(state, event, _current_page(state))
        case Contact():
            return touch_check.handle_contact(state, event, _current_page(state))
        case Pick() | Steer() | Typed():
            return intents.handle_intent(state, event, _current_page(state))
        case PowerButton():
            return service.shut_down(state)
        case Press(wired=True) if wiring_check.is_due(state):
            return presses.handle_switch(
                wiring_check.begin(state), event._replace(was_live=False), _current_page
            )
        case _:
            return presses.handle_switch(state, event, _current_page)


def _record_answer(state: State, answer: Answer) -> State:
    """Record the coach's answer: as a play's mark, or else among the latest answers."""
    if answer.job.function is Review.marked_by:
        review, _ = answer.job.arguments
        mark = None if answer.reply is NoReply.FAILED else answer.reply
        return training.record_mark(state, review, mark)
    kept = list(state.answers.items())[-ANSWERS_KEPT:]
    return replace(state, answers=dict([*kept, (answer.job, answer.reply)]))


def _follow_redirects(state: State) -> tuple[State, Page]:
    """Follow any redirects, and return the state and the page that they end on."""
    while (page := _current_page(state)).redirect:
        state = page.redirect()
    return state, page


def _current_page(state: State) -> Page:
    """Return the page to show, with every overlay applied."""
    page = _base_page(state)
    for overlay in OVERLAYS:
        page = overlay(state, page)
    return page


def _base_page(state: State) -> Page:
    """Return the page before any overlay.

    That is the topmost screen's page. With no screen open, it asks who is playing, or asks for a
    score's initials, or else shows the table.
    """
    if state.screens:
        topmost: Screen = state.screens[-1].screen
        return topmost(state)
    question = attract.greeting_page(state) or scores.signing_page(state)
    if question:
        return question
    page = table_page(state)
    if page.redirect or (page.timer and not page.keys):  # it moves on by itself
        return page
    menu = go_on("MENU", lambda: state.open(main_menu))
    return replace(page, keys={**page.keys, Key.MENU: menu})
