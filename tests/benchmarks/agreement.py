"""Ten million rounds of each game against its exact return: the engine and the coach must agree."""

from appliance.games import GAMES
from tests.benchmarks.coach import command


def main():
    print(f"{'game':15}{'odds':>10}{'simulate':>10}{'stderr':>9}{'errors apart':>14}")
    for game in GAMES:
        exact = command("odds", game)["return"]
        played = command("simulate", game, "--rounds=10000000", "--seed=1")
        mean, error = played["return"], played["stderr"]
        print(
            f"{game:15}{exact:10.4%}{mean:10.4%}{error:9.4%}{(mean - exact) / error:+14.2f}",
            flush=True,
        )
