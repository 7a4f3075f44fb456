"""The benchmarks run apart, so a new screen could stop their player without anyone noticing."""

from tests.benchmarks.panel import next_key
from tests.rig import Cabinet


def test_the_simple_player_goes_broke_signs_the_high_scores_and_plays_on():
    cabinet = Cabinet("blackjack.max_bet=1000")
    for hand in ("TS TH", "TS 8H"):
        cabinet.start()
        cabinet.bet_the_most()
        cabinet.deal(hand, "9C TD")
        cabinet.press("STD")
    for _ in range(20):
        cabinet.press(next_key(cabinet.screen))
    assert [score.name for score in cabinet.saved.scores] == ["A--"]
    assert cabinet.saved.player.bank.rounds > 2
