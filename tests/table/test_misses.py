import random

from appliance.model.misses import MOST_MISSES, Miss, after_answer
from tests.table.learner import WAYS, averages


def test_a_simulated_learners_weak_hands_are_found_and_mended_sooner_than_at_random():
    ours, in_turn, blind = (averages(60, choose) for choose in WAYS.values())
    assert ours[0] < 0.8 * blind[0]
    assert ours[1] < 0.7 * blind[1]
    assert ours[1] < 0.8 * in_turn[1]


def test_a_hand_is_mended_only_by_three_right_answers_running():
    misses = ()
    for right in (False, True, True, False, True, True):
        misses = after_answer(misses, "poker", None, "hand", right)
    assert misses == (Miss("poker", "hand", times=2, run=2),)
    assert after_answer(misses, "poker", None, "hand", True) == ()


def test_the_weak_hands_stay_within_their_limit_and_keep_the_worst_hand():
    chance = random.Random(0)
    misses = (Miss("poker", "worst", 99),)
    for _ in range(2000):
        misses = after_answer(
            misses, "poker", None, str(chance.randrange(80)), chance.random() < 0.2
        )
        assert len({miss.hand for miss in misses}) == len(misses) <= MOST_MISSES
    assert misses[0].hand == "worst"
