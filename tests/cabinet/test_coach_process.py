"""The coach's real process."""

import os
import sys
from contextlib import closing
from queue import SimpleQueue
from typing import NamedTuple

import pytest

from appliance.coach_process import CoachProcess
from appliance.games.blackjack.advice import Decision
from tests.terminal import PATIENCE


class Whoami(NamedTuple):
    """A question that says which process answers it, and what that has loaded."""

    def answer(self):
        return os.getpid(), "numpy" in sys.modules


class Fatal(NamedTuple):
    def answer(self):
        os._exit(1)


@pytest.fixture
def coach():
    with closing(CoachProcess()) as coach:
        yield coach


def reply(coach, question):
    heard = SimpleQueue()
    coach.ask(question, heard.put)
    answer = heard.get(timeout=PATIENCE)
    assert answer.question is question
    return answer.reply


def test_it_answers_as_the_coach_does_from_a_process_that_preparing_has_loaded(coach, cabinet):
    cabinet.deal("8S 8H", "9C 7D")
    cabinet.press("HINT")
    (preparation,) = cabinet.coach.prepared
    pid, loaded = reply(coach, Whoami())
    assert (pid != os.getpid(), loaded) == (True, False)
    coach.prepare(preparation)
    assert reply(coach, Whoami()) == (pid, True)
    decision = Decision.of(cabinet.saved.round, 490)
    assert reply(coach, decision) == decision.answer()


def test_nothing_is_prepared_until_a_round_is_dealt(cabinet):
    cabinet.press("DEAL", "+", "MENU", "MENU")
    assert cabinet.coach.prepared == []


def test_a_process_that_dies_costs_one_answer(coach):
    first, _ = reply(coach, Whoami())
    assert reply(coach, Fatal()) is None
    assert reply(coach, Whoami())[0] != first
