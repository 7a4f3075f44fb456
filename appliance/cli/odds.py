"""`cabinet odds` and `cabinet simulate`: what a game returns, by reckoning and by playing."""

import json
import secrets
import sys
import time
from argparse import Namespace

from appliance.cards.deck import RANKS
from appliance.cli.arguments import BadArguments, settings_of
from appliance.games.blackjack.coach import strategy
from appliance.games.blackjack.coach.strategy import UPCARDS, Ranking
from appliance.games.blackjack.engine import Move
from appliance.games.blackjack.rules import Rules
from appliance.games.poker.coach import deals

LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
LEGEND = (
    "H hit, S stand, D double, P split, R surrender. A small letter: what to do if you may not."
)
LINES = [
    *(("hard", total) for total in range(5, 21)),
    *(("soft", total) for total in range(13, 21)),
    *(("pair", value) for value in UPCARDS),
]


def odds(arguments: Namespace) -> None:
    rules = settings_of(arguments).house.rules_for(arguments.game)
    chart = None
    if isinstance(rules, Rules):
        value = strategy.game_return(rules)
        chart = _chart(rules) if arguments.chart else None
    elif arguments.chart:
        raise BadArguments("Poker has no chart. Ask about a hand with `cabinet advise poker`.")
    else:
        value = deals.game_return(rules)
    if arguments.json:
        print(json.dumps({"return": value} | ({"chart": chart} if chart else {}), indent=2))
        return
    side = "house" if value <= 1 else "player"
    print(f"{arguments.game} returns {value:.4%} under best play; {side} edge {abs(1 - value):.4%}")
    if chart:
        kind = None
        for line, cells in chart.items():
            if kind != (kind := line.split()[0]):
                print(f"\n{'dealer':10}" + "  ".join(f"{up:2}" for up in cells).rstrip())
            print(f"{line:10}" + "  ".join(f"{cell:2}" for cell in cells.values()).rstrip())
        print(f"\n{LEGEND}")


def _chart(rules: Rules) -> dict[str, dict[str, str]]:
    columns = {RANKS[up - 1]: strategy.chart_column(rules, up) for up in UPCARDS}
    return {
        f"{kind} {RANKS[number - 1] if kind == 'pair' else number}": {
            up: _cell(column[kind, number]) for up, column in columns.items()
        }
        for kind, number in LINES
        if (kind, number) in columns["A"]
    }


def _cell(ranking: Ranking) -> str:
    first_two_only = (Move.DOUBLE, Move.SURRENDER)
    fallback = next(move for move in ranking if move not in first_two_only)
    return LETTERS[ranking[0]] + LETTERS[fallback].lower() * (ranking[0] in first_two_only)


def simulate(arguments: Namespace) -> None:
    from appliance import simulator

    rules, rounds = settings_of(arguments).house.rules_for(arguments.game), arguments.rounds
    if not 1 <= rounds <= 10**12:
        raise BadArguments("--rounds must be from 1 to a million million.")
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    simulator.prepare(rules)
    start = time.perf_counter()
    try:
        for tally in simulator.simulate(rules, rounds, seed, simulator.cores()):
            _progress(f"{tally.rounds / rounds:4.0%} of {rounds:,} rounds: {tally.game_return:.3%}")
    finally:
        _progress("")
    speed = rounds / (time.perf_counter() - start)
    if arguments.json:
        facts = {"return": tally.game_return, "stderr": tally.standard_error, "seed": seed}
        print(json.dumps({"rounds": tally.rounds, **facts, "rounds_per_second": speed}, indent=2))
        return
    print(f"rounds  {tally.rounds:,} of {arguments.game}, at {speed:,.0f} a second")
    print(f"return  {tally.game_return:.4%}, with a standard error of {tally.standard_error:.4%}")
    print(f"seed    {seed}")


def _progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
