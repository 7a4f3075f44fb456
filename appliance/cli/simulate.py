"""`cabinet simulate`: play many rounds by the coach's strategy, and say what they returned."""

import secrets
import sys
import time
from argparse import Namespace
from functools import partial

from appliance import simulator
from appliance.cli.coach import (
    check_rounds,
    coach_and_rules,
    print_answer,
    ramp_question,
    typed_ramp,
)
from appliance.table.game import Printout


def simulate(arguments: Namespace) -> None:
    coach, rules = coach_and_rules(arguments)
    rounds = arguments.rounds
    check_rounds(rounds)
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    question = ramp_question(arguments, coach, rules, typed_ramp(arguments, coach, rules))
    counting = coach.counting if question else None
    autoplay = partial((counting or coach).autoplay, rules)
    simulator.prepare(autoplay)
    start = time.perf_counter()
    try:
        for so_far in simulator.simulate(autoplay, rounds, seed, simulator.cores()):
            _show_progress(f"{so_far.rounds / rounds:4.0%} of {rounds:,} rounds: {so_far.mean:.3%}")
    finally:
        _show_progress("")
    speed = rounds / (time.perf_counter() - start)
    facts = {
        "rounds": so_far.rounds,
        "return": so_far.mean,
        "stderr": so_far.standard_error,
        "seed": seed,
    }
    flat = " at a flat bet" if counting else ""
    text = (
        f"rounds  {so_far.rounds:,} of {arguments.game}, at {speed:,.0f} a second\n"
        f"return  {so_far.mean:.4%}{flat}, with a standard error of {so_far.standard_error:.4%}\n"
        f"seed    {seed}"
    )
    more = [counting.score(rules, so_far.net_counts, question)] if counting and question else []
    print_answer(arguments, Printout(facts | {"rounds_per_second": speed}, text), *more)


def _show_progress(line: str) -> None:
    """Overwrite the progress line on standard error, if that is a terminal."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
