"""The coach's real process."""

import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing
from queue import SimpleQueue

import pytest

from appliance.coach_process import CoachProcess
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.catalogue import GAMES
from appliance.model.job import NoReply, job
from tests.benchmarks.panel import next_key
from tests.sweeps import sweep
from tests.terminal import PATIENCE


def whoami():
    """Which process does the job, and what that has loaded."""
    return os.getpid(), "numpy" in sys.modules


def endless():
    threading.Event().wait()


@pytest.fixture
def coach():
    with closing(CoachProcess()) as coach:
        yield coach


def reply(coach, question):
    heard = SimpleQueue()
    coach.ask(question, heard.put)
    answer = heard.get(timeout=PATIENCE)
    assert answer.job is question
    return answer.reply


def test_the_coach_process_is_loaded_by_preparing_and_gives_the_same_answers(coach, cabinet):
    cabinet.deal("8S 8H", "9C 7D")
    cabinet.press("HINT")
    (preparation,) = cabinet.coach.prepared
    pid, loaded = reply(coach, job(whoami))
    assert (pid != os.getpid(), loaded) == (True, False)
    coach.prepare(preparation)
    assert reply(coach, job(whoami)) == (pid, True)
    decision = Decision.of(cabinet.saved.round, 490)
    assert reply(coach, job(Decision.answer, decision)) == decision.answer()


def test_the_coach_prepares_nothing_until_a_round_is_dealt(cabinet):
    cabinet.press("DEAL", "+", "MENU", "MENU")
    assert cabinet.coach.prepared == []


def test_a_coach_process_that_dies_costs_one_answer(coach):
    first, _ = reply(coach, job(whoami))
    assert reply(coach, job(os._exit, 1)) is NoReply.FAILED
    assert reply(coach, job(whoami))[0] != first


@sweep
def test_a_stopped_process_is_replaced_and_its_question_asked_again(coach, monkeypatch):
    first, _ = reply(coach, job(whoami))
    monkeypatch.setattr("appliance.coach_process.LONGEST_SILENCE", 2)
    os.kill(first, signal.SIGSTOP)
    assert reply(coach, job(whoami))[0] != first
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)


class SlowToLoad:
    """Stands for a job whose modules take a busy Pi a long time to import."""

    def __reduce__(self):
        return time.sleep, (3,)


@sweep
def test_a_process_that_is_still_loading_a_job_is_not_taken_for_stopped(coach, monkeypatch):
    first, _ = reply(coach, job(whoami))
    monkeypatch.setattr("appliance.coach_process.LONGEST_SILENCE", 2)
    assert reply(coach, job(repr, SlowToLoad())) == "None"
    assert reply(coach, job(whoami))[0] == first


@sweep
def test_a_question_that_never_ends_is_given_up(coach, monkeypatch):
    monkeypatch.setattr("appliance.coach_process.LONGEST_QUESTION", 0.5)
    assert reply(coach, job(endless)) is NoReply.FAILED


def test_a_challenge_that_waits_for_its_marks_can_be_abandoned(cabinet):
    cabinet.thinking_time = 1e9
    cabinet.menu("CHALLENGE")
    cabinet.press("GO")
    while not cabinet.shows("WORKING IT OUT"):
        cabinet.press(next_key(cabinet.screen))
    cabinet.menu("ABANDON")
    cabinet.confirm()
    assert cabinet.saved.contest is None


def test_what_the_coach_failed_on_is_asked_again(cabinet, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr("tests.rig.reply_to", lambda question: NoReply.FAILED)
        cabinet.menu("THE CHART")
        assert cabinet.shows("THE COACH FAILED")
    cabinet.press("BACK", "OK")
    assert cabinet.shows("DEALER")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_getting_ready_for_hints_loads_no_screens_drivers_or_openssl(game):
    """Each would stay in the coach's memory, of which a Pi Zero has little."""
    script = "import pickle, sys; pickle.load(sys.stdin.buffer).run(); print(*sys.modules)"
    preparation = pickle.dumps(job(game.prepare_coach, game.defaults))
    loaded = subprocess.check_output([sys.executable, "-c", script], input=preparation).split()
    assert b"appliance.games" in loaded
    assert {b"appliance.ui", b"appliance.hardware", b"_hashlib"}.isdisjoint(loaded)
