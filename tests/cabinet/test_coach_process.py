"""The coach's real process."""

import os
import subprocess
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


def test_the_first_screen_loads_no_menu_no_other_game_and_no_coach():
    code = """
import sys
from tests.rig import Cabinet
Cabinet()
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    later = "machine.menus.main games.poker.screen games.blackjack.ten_point games.blackjack.coach"
    assert "appliance.games.blackjack.casino" in loaded
    assert not loaded & {"numpy", "PIL", *(f"appliance.{name}" for name in later.split())}
