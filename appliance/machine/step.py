"""`step` takes a state and an event, and returns the next state and a frame."""

from dataclasses import replace
from typing import NamedTuple, TypeAlias

from appliance.games import GAMES
from appliance.machine import attract, notices, presses
from appliance.machine.menus import scores
from appliance.model.house import House
from appliance.model.question import Answer, Question
from appliance.model.saved import Saved
from appliance.panel.frame import Frame
from appliance.panel.keys import Key, SwitchEvent
from appliance.table import hints, training
from appliance.table.shuffling import using_generator
from appliance.ui.frame import frame_of
from appliance.ui.page import Choice, Page, Screen
from appliance.ui.state import State

Event: TypeAlias = SwitchEvent | Answer


class Turn(NamedTuple):
    state: State
    frame: Frame
    wake: float  # when to step again if nothing happens
    question: Question | None  # the most pressing one that the coach has not answered


def boot(house: House, saved: Saved, entropy: bytes, now: float, memory_lost: bool) -> State:
    """The state at power-on: the open round if there is one, or else the welcome."""
    if saved.game not in house.games and not saved.in_round:
        saved = replace(saved, game=house.games[0])
    state = State(house, saved, now, saved.chance, powered_on=now, touched=now, since=now)
    state, _ = using_generator(state, lambda generator: generator.power_on(entropy))
    return state.open(notices.memory_lost) if memory_lost else state


def step(state: State, event: Event | None, now: float) -> Turn:
    """Take in an event, or just the time, and run every timer that is due."""
    state = replace(state, now=now, sound=None)
    if isinstance(event, Answer):
        state = training.hear(state, event)
    elif event:
        state = presses.take(state, event, _page)
    while True:
        page = _page(state)
        timers = [timer for timer in (page.timer, presses.holding(state, page)) if timer]
        due = next((timer for timer in timers if timer.at <= now), None)
        if due is None:
            frame, redraw = frame_of(state, page)
            wake = min([redraw, *(timer.at for timer in timers)])
            question = state.reviews[0].review if state.reviews else hints.unanswered(state)
            return Turn(state, frame, wake, question)
        state = due.action()


def _page(state: State) -> Page:
    return attract.rest(state, _awake(state))


def _awake(state: State) -> Page:
    """The topmost screen; or with none, the current game and the key to the menu."""
    if state.screens:
        topmost: Screen = state.screens[-1]
        return topmost(state)
    if state.saved.signing is not None:
        return scores.sign(state.saved.signing, state)
    page = GAMES[state.saved.game].screen(state, state.setup.rules, state.saved.round)
    if not state.hint:
        page = replace(page, notes=state.lesson)
    if not page.keys:
        return page
    return replace(page, keys={**page.keys, Key.MENU: Choice("MENU", lambda: state.open(_menu))})


def _menu(state: State) -> Page:
    from appliance.machine.menus.main import menu  # not before the first screen

    return menu(state)
