"""Finding every page that the cabinet has, by pressing each key on each page that is found.

This works the core alone, with no drivers, which is what makes so many presses quick.
"""

import ast
import sys
from collections import deque
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import appliance
from appliance.machine import intents, presses
from appliance.machine.step import step
from appliance.model.job import Answer
from appliance.model.keeping import Inventory
from appliance.panel.frame import Mode
from appliance.panel.keys import Key, Press, Release
from appliance.panel.scene import Article, Menu, Notice
from appliance.panel.words import in_full
from appliance.storage.ledger import Ledger
from appliance.ui.page import LONG_HOLD, Page
from appliance.ui.state import Effect, InputState
from tests.gallery import scenes
from tests.rig import Chip
from tests.safety import rare_pages

CORE = Path(appliance.__file__).parent
CONTACT = 0.05  # seconds, of a tap
SLOW_JOBS = {"_game_return", "fine_point"}  # no key waits for these

answer_to = cache(lambda job: job.run())


class Act(NamedTuple):
    """A choice that was made."""

    label: str
    frame: object  # that was on show
    before: object
    after: object


class Core:
    """The game at one moment, with a coach that answers at once."""

    def __init__(self, state):
        self.state, self.acts = state, []
        self.take(None, state.now)

    def take(self, event, now):
        turn = step(self.state, event, now)
        self.state, self.frame, self._wake = turn.state, turn.frame, turn.wake
        if Effect.LOOK_AT_KEPT_SAVES in turn.effects:
            self.take(Inventory(Ledger(Chip()).snapshot, ()), now)
        elif turn.job and turn.job.function.__name__ not in SLOW_JOBS:
            self.take(Answer(turn.job, answer_to(turn.job)), now)

    def wait(self, seconds):
        end = self.state.now + seconds
        while self._wake <= end:
            self.take(None, self._wake)
        self.state = replace(self.state, now=end)

    def settle(self):
        while self.frame.mode is Mode.REPLAY:
            self.wait(0.2)
        self.wait(0.4)

    def press(self, key, seconds=CONTACT):
        choose = presses.choose

        def noting(choice):
            after = choose(choice)
            self.acts.append(Act(choice.word or choice.label, self.frame, self.state, after))
            return after

        with patch.object(presses, "choose", noting), patch.object(intents, "choose", noting):
            self.take(Press(key, self.state.now, key in self.frame.live), self.state.now)
            self.wait(seconds)
        self.take(Release(key), self.state.now)


def paced(state):
    """With the pauses and the guard that a real cabinet has, and no key down."""
    house = replace(state.house, delay_scale=1.0)
    quiet = InputState(0.0, state.input.touched, 0.0, state.input.keys_version)
    return replace(state, house=house, input=quiet._replace(plugged=state.input.plugged))


def _name_of(screen):
    if isinstance(screen, partial):
        return _name_of(screen.func), *(_name_of(one) for one in screen.args if callable(one))
    return screen.__qualname__


def is_an_editor(state):
    """In one of these a row is changed with - and +, and OK keeps the whole list."""
    return bool(state.screens) and "_edit" in _name_of(state.screens[-1].screen)


def likeness(core):
    """Two states with the same likeness are on the same page, whatever the cards and figures."""
    state, scene = core.state, core.frame.scene
    topmost = _name_of(state.screens[-1].screen) if state.screens else None
    title = scene.title if isinstance(scene, Article | Menu | Notice) else ""
    row = in_full(scene.items[scene.at].label).split()[0] if isinstance(scene, Menu) else ""
    labels = frozenset(
        (key, label.rstrip("0123456789")) for key, label in core.frame.labels.items()
    )
    if "HELD" in core.frame.labels.values():
        labels = "some are held"
    at_the_table = None if state.screens else (state.saved.game, type(state.saved.contest))
    # A key that closes a page is most dangerous where a hand lies just under it.
    covers_a_hand = state.saved.in_round and len(state.screens) in (1, 2)
    return covers_a_hand, topmost, type(scene), title, row, labels, core.frame.mode, at_the_table


class Pages(NamedTuple):
    states: list  # one for each page
    places: set  # each place in the source at which one was made


@cache
def every_page():
    places, make = set(), Page.__init__

    def noting_where(page, *arguments, **keywords):
        caller = sys._getframe(1)
        places.add((Path(caller.f_code.co_filename), caller.f_lineno))
        make(page, *arguments, **keywords)

    starts = [*rare_pages.states(), *(photo.state for _, photo in scenes.tour())]
    found, unexplored = {}, deque()

    def note(core):
        if found.setdefault(likeness(core), core.state) is core.state:
            unexplored.append(core)

    with patch.object(Page, "__init__", noting_where):
        for state in starts:
            note(Core(paced(state)))
        while unexplored:
            here = unexplored.popleft()
            for key in sorted(here.frame.live) or [Key.DEAL]:
                there = Core(here.state)
                there.press(key, LONG_HOLD + 0.1 if key in here.frame.to_hold else CONTACT)
                there.settle()
                note(there)
    return Pages(list(found.values()), places)


def places_that_make_a_page():
    """As found by reading the source."""
    for path in CORE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Page":
                yield path, node.lineno
