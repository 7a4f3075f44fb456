"""A learner who sees only the scenes, and follows the course, is never marked wrong."""

from dataclasses import replace

import pytest

from appliance.games.catalogue import GAMES
from appliance.model.players import Options
from appliance.model.practice import TEST_PASSED
from appliance.model.saved import TableChoice
from appliance.panel.keys import Key
from appliance.panel.scene_parts import plain_text
from tests.coach.learner import Learner
from tests.rig import Cabinet, saved_game
from tests.sweeps import cases, samples, sweep

TABLES = ["reno", "house", *(name for name in GAMES["blackjack"].tables if name != "reno")]


def seated(table, seed, indices=18, *overrides):
    saved = saved_game(
        options=Options(indices=indices), table_choices={"blackjack": TableChoice(table)}
    )
    return replace(Cabinet(*overrides, saved=saved).daemon.state, chance={"lcg32": seed})


def assert_no_mistakes(learner, rounds):
    while (practice := learner.cabinet.state.saved.contest).chips.rounds < rounds:
        learner.act()
    card = practice.scorecard
    assert (card.wrong_plays, card.wrong_counts, card.wrong_bets) == ((), (), ())
    assert practice.marks.plays > rounds / 2 and card.counts.asked >= rounds // 5 - 1
    assert card.bets.asked >= rounds


@pytest.mark.parametrize(("others", "indices"), cases([(4, 18), (0, None), (2, 6)]))
@pytest.mark.parametrize("table", cases(TABLES))
def test_the_course_followed_to_the_letter_makes_no_mistake(table, others, indices):
    learner = Learner(seated(table, 1 + others, indices))
    learner.practise(others)
    assert_no_mistakes(learner, samples(12, 40))


@sweep
def test_the_course_also_covers_a_shoe_that_runs_dry():
    learner = Learner(seated("house", 1, 18, "blackjack.decks=1", "blackjack.penetration=0.9"))
    learner.practise(0)
    assert_no_mistakes(learner, 100)


@pytest.mark.parametrize("table", cases(TABLES))
def test_flawless_play_passes_the_test_and_earns_the_milestone(table):
    learner = Learner(seated(table, 7))
    report = learner.take_the_test()
    lines = [*map(plain_text, (report.headline, *report.details))]
    assert lines[0] == "The test PASSED" and "Mistakes cost 0" in lines
    ramp_wins, _, you_win, way_out = lines[-4:]
    assert you_win.startswith("You would win") and you_win.split()[-1] == ramp_wins.split()[-1]
    assert way_out == "Press DEAL to finish"
    while learner.cabinet.state.saved.contest:
        learner.cabinet.use(Key.DEAL)
    assert TEST_PASSED in learner.cabinet.state.committed.player.book.best


@pytest.mark.parametrize("seed", cases(range(1, 9), 2))
def test_a_flat_bet_fails_just_the_shoes_that_called_for_much_more(seed):
    learner = Learner(seated("downtown", seed), ramp=[5])
    report = learner.take_the_test()
    card = learner.cabinet.state.saved.contest.scorecard
    called_for = max((judged.right for judged in card.wrong_bets), default=5)
    assert not card.wrong_plays and not card.wrong_counts
    if called_for > 10:
        assert report.headline.value == "NOT PASSED"
        assert "Mistakes cost 0" not in map(plain_text, report.details)
    elif called_for == 5:
        assert report.headline.value == "PASSED"
