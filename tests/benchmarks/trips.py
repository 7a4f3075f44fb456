"""The risk for a trip by the coach, against trips that the real engine has played."""

from appliance.games.blackjack.coach.trips import trip_risk
from tests.benchmarks.coach import tables
from tests.coach.trip_trials import played_shoes, played_trip_risk

ROUNDS = 8_000_000
TRIPS = 100_000
# Each is a bankroll and a number of rounds.
ASKED = {
    (1, 2, 4, 8, 12): [
        (25, 100),
        (50, 100),
        (100, 100),
        (100, 500),
        (200, 1000),
        (300, 1000),
        (300, 5000),
    ],
    (0, 1, 2, 4, 8): [(25, 100), (50, 300), (100, 1000), (200, 5000)],
    (1,): [(10, 50), (25, 100), (50, 1000)],
}


def main():
    for name in ("house", "reno"):
        rules = tables("blackjack")[name]
        shoes = played_shoes(rules, ROUNDS)
        print(f"{name:24}{'bankroll':>9}{'rounds':>8}{'risk':>9}{'played':>9}")
        for ramp, questions in ASKED.items():
            for bankroll, rounds in questions:
                risk = trip_risk(rules, ramp, bankroll, rounds)
                played = played_trip_risk(shoes, ramp, bankroll, rounds, TRIPS)
                verdict = "met" if abs(risk - played) <= played / 10 else "MISSED"
                print(
                    f"  {ramp!s:22}{bankroll:9}{rounds:8}{risk:9.2%}{played:9.2%} {verdict}",
                    flush=True,
                )
