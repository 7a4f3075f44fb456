"""Ten million rounds of each table against its exact return: engine and coach must agree."""

from appliance.games.catalogue import GAMES
from tests.benchmarks.coach import command, tables


def main():
    print(f"{'game':30}{'odds':>10}{'simulate':>10}{'stderr':>9}{'errors apart':>14}")
    for game in GAMES:
        for table, rules in tables(game).items():
            # `odds` leaves out the cut card. It costs a tenth of a percent with one deck, but with
            # six it is lost in the error, and shuffling every round would be slow.
            small = getattr(rules, "decks", 1) <= 2
            words = [game, "--table", table, *["--set=blackjack.penetration=0"] * small]
            exact = command("odds", *words)["return"]
            played = command("simulate", *words, "--rounds=10000000", "--seed=1")
            mean, error = played["return"], played["stderr"]
            figures = f"{exact:10.4%}{mean:10.4%}{error:9.4%}{(mean - exact) / error:+14.2f}"
            print(f"{f'{game} {table}':30}{figures}", flush=True)
