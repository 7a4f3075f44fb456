"""A counter's prospects from the coach, against a long simulation of the real engine."""

import time
from collections import deque
from functools import partial

from appliance import simulator
from appliance.games.blackjack.coach.counter import by_count
from appliance.games.blackjack.coach.ramp import prospects
from appliance.games.blackjack.commands.autoplay import as_played, autoplay_counting
from tests.benchmarks.coach import tables

ROUNDS = {"house": 20_000_000, "downtown": 10_000_000, "reno": 10_000_000}  # 6 decks, 2 and 1
RAMPS = ((1, 2, 4, 8, 12), (1, 1, 2, 3, 4), (1,), (0, 1, 2, 4, 8), (0, 0, 4, 8, 12))


def main():
    print(f"{'':24}{'win':>8}{'played':>8}{'stderr':>8}{'deviation':>11}{'played':>8}")
    for name, rounds in ROUNDS.items():
        rules, start = tables("blackjack")[name], time.process_time()
        worked_out = by_count(rules)
        print(f"{name}: {time.process_time() - start:.1f} s of CPU, {rounds:,} rounds")
        autoplay = partial(autoplay_counting, rules)
        estimates = simulator.simulate(autoplay, rounds, 1, simulator.cores())
        played = as_played(deque(estimates, maxlen=1)[0].net_counts)
        for ramp in RAMPS:
            win, deviation, _ = prospects(worked_out, ramp)
            real_win, real_deviation, _ = prospects(played, ramp)
            error = real_deviation / (rounds / 100) ** 0.5
            met = abs(win - real_win) <= 0.15 + error and abs(deviation / real_deviation - 1) < 0.03
            print(
                f"  {ramp!s:22}{win:8.3f}{real_win:8.3f}{error:8.3f}"
                f"{deviation:11.2f}{real_deviation:8.2f} {'met' if met else 'MISSED'}",
                flush=True,
            )
