"""The machine's one moving part: a state and an event in, a state and a frame out."""

from dataclasses import replace
from typing import NamedTuple, TypeAlias

from appliance.coach.questions import Answer, Question
from appliance.machine import attract, presses
from appliance.machine.catalogue import GAMES
from appliance.machine.menus import scores
from appliance.machine.menus.main import menu
from appliance.model.house import House
from appliance.model.saved import Saved
from appliance.panel.frame import Frame
from appliance.panel.keys import Key, SwitchEvent
from appliance.table import training, welcome
from appliance.table.shuffling import using_generator
from appliance.ui.frame import frame_of
from appliance.ui.state import Choice, Page, State

Event: TypeAlias = SwitchEvent | Answer


class Turn(NamedTuple):
    state: State
    frame: Frame
    wake: float  # when to step again if nothing happens
    power_off: bool
    question: Question | None  # the most pressing one that the coach has not answered


def boot(house: House, saved: Saved, entropy: bytes, now: float, memory_lost: bool) -> State:
    """The state at power-on: the open round if there is one, or else the welcome."""
    if saved.game not in house.games and not saved.in_round:
        saved = replace(saved, game=house.games[0])
    state = State(house, saved, now, saved.chance, powered_on=now, touched=now, since=now)
    state, _ = using_generator(state, lambda generator: generator.power_on(entropy))
    return state.open(welcome.memory_lost) if memory_lost else state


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
            question = state.reviews[0].review if state.reviews else page.question
            return Turn(state, frame, wake, page.power_off, question)
        state = due.action()


def _page(state: State) -> Page:
    return attract.rest(state, _awake(state))


def _awake(state: State) -> Page:
    """The topmost screen; or with none, the current game and the key to the menu."""
    if state.screens:
        return state.screens[-1](state)
    if state.saved.signing is not None:
        return scores.sign(state, state.saved.signing)
    page = GAMES[state.saved.game].table(state)
    if not state.hint.presses:
        page = page.aside(*state.lesson)
    if not page.keys:
        return page
    return replace(page, keys={**page.keys, Key.MENU: Choice("MENU", lambda: state.open(menu))})
