"""What the ten best indices gain by the coach, against a long simulation of the real engine."""

from appliance.games.blackjack.coach.chart import hand_name
from appliance.games.blackjack.coach.index_gains import index_gains
from appliance.model.syllabus import FIRST_RAMP
from tests.benchmarks.coach import tables
from tests.coach.index_trials import played_gains

ROUNDS = {"house": 2_000_000, "reno": 300_000}


def main():
    for name, rounds in ROUNDS.items():
        rules = tables("blackjack")[name]
        gains = index_gains(rules, FIRST_RAMP)
        shares = ", ".join(f"{few} bring {gains.share_of(few):.0%}" for few in (6, 12, 18))
        whole = sum(gains.by_index.values())
        print(f"{name}: {len(gains.by_index)} indices gain {whole:.3f}. The first {shares}.")
        print(f"  insurance gains {gains.insurance:.3f}")
        print(f"{'':34}{'gain':>8}{'played':>8}{'stderr':>8}")
        for index, (played, error) in played_gains(
            rules, FIRST_RAMP, gains.best(10), rounds, 100
        ).items():
            play = f"{hand_name(index.line)} v {index.up}: {index.at_or_above} {index.true:+}"
            print(f"  {play:32}{gains.by_index[index]:8.4f}{played:8.4f}{error:8.4f}", flush=True)
