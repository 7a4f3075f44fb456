"""`cabinet advise` and `odds`: each game's coach, at the command line."""

import json
import re
from argparse import Namespace
from typing import Any

from appliance.cli.options import settings_of
from appliance.config.settings import load_table
from appliance.games.catalogue import GAMES
from appliance.model.saved import HOUSE
from appliance.model.syllabus import FIRST_RAMP, Syllabus
from appliance.panel.fault import BadArguments
from appliance.panel.words import wordings
from appliance.table.game import Coach, Counting, Printout, RampQuestion


def advise(arguments: Namespace) -> None:
    coach, rules = coach_and_rules(arguments)
    cards = " ".join(arguments.cards)
    up = arguments.up
    count = arguments.true_count
    if count is None:
        print_answer(arguments, coach.advise(rules, cards, up))
    else:
        counting = counting_coach(arguments, coach, rules, "true-count")
        print_answer(arguments, counting.advise(rules, cards, up, count))


def odds(arguments: Namespace) -> None:
    coach, rules = coach_and_rules(arguments)
    game = arguments.game
    part_for_flag = {
        "chart": coach.chart,
        "html": coach.card,
        "indices": coach.indices,
        "coins": coach.by_coins,
    }
    for flag, part in part_for_flag.items():
        given = getattr(arguments, flag)
        if given is not None and given is not False and not part:
            raise BadArguments(
                f"{game} has no --{flag}. Ask about a hand with `cabinet advise {game}`."
            )
    if arguments.html and arguments.json:
        raise BadArguments("--html and --json are two forms of output. Choose one.")
    ramp = _ramp_for_odds(arguments, coach, rules)
    question = ramp_question(arguments, coach, rules, ramp, _trip_rounds(arguments))
    _check_top(arguments, coach)
    if arguments.html and coach.card:
        if arguments.bankroll is not None:
            raise BadArguments("The wallet card has no risk on it. Choose --html or --bankroll.")
        syllabus = Syllabus(ramp or FIRST_RAMP, arguments.top)
        print(coach.card(rules, arguments.table or game, syllabus))
        return
    more = [coach.by_coins(rules, arguments.coins)] if coach.by_coins else []
    value = more[0].facts["return"] if more else coach.game_return(rules)
    side = "house" if value <= 1 else "player"
    at_table = f" at {arguments.table}" if arguments.table else ""
    text = f"{game}{at_table} returns {value:.4%} under best play; {side} edge {abs(1 - value):.4%}"
    if question and coach.counting:
        more.append(coach.counting.odds(rules, question))
    if arguments.chart and coach.chart:
        more.append(coach.chart(rules))
    if arguments.indices and coach.indices:
        more.append(coach.indices(rules, Syllabus(ramp or FIRST_RAMP, arguments.top)))
    facts = {"return": value} | ({} if arguments.spread is None else {"ramp": ramp})
    print_answer(arguments, Printout(facts, text), *more)


def _ramp_for_odds(arguments: Namespace, coach: Coach[Any], rules: Any) -> tuple[int, ...]:
    """Return the ramp that `--ramp` gives or `--spread` finds, or an empty one."""
    if arguments.spread is None:
        return typed_ramp(arguments, coach, rules)
    if arguments.ramp is not None:
        raise BadArguments("--spread finds a ramp, and --ramp gives one. Choose one of them.")
    return counting_coach(arguments, coach, rules, "spread").best_ramp(rules, arguments.spread)


def _trip_rounds(arguments: Namespace) -> int | None:
    rounds: int | None = arguments.rounds
    if rounds is not None and arguments.bankroll is None:
        raise BadArguments("--rounds is the length of a trip. Give its --bankroll too.")
    if rounds is not None:
        check_rounds(rounds)
    return rounds


def check_rounds(rounds: int) -> None:
    if not 1 <= rounds <= 10**12:
        raise BadArguments("--rounds must be from 1 to a million million.")


def _check_top(arguments: Namespace, coach: Coach[Any]) -> None:
    if arguments.top is None:
        return
    if not (coach.indices and (arguments.indices or arguments.html)):
        raise BadArguments("--top chooses among blackjack's indices. Add --indices or --html.")
    if arguments.top < 1:
        raise BadArguments("--top is how many indices to list, and must be at least 1.")


def counting_coach(arguments: Namespace, coach: Coach[Any], rules: Any, flag: str) -> Counting[Any]:
    """Return the coach's card counting, or refuse `--flag` if these rules have none."""
    if not coach.counting or not coach.counting.suits(rules):
        raise BadArguments(f"{arguments.game} has no --{flag}. Cards are counted at blackjack.")
    return coach.counting


def typed_ramp(arguments: Namespace, coach: Coach[Any], rules: Any) -> tuple[int, ...]:
    """Return the bet ramp that `--ramp` gives, or an empty ramp if none was asked for."""
    if arguments.ramp is None:
        return ()
    counting = counting_coach(arguments, coach, rules, "ramp")
    return counting.read_ramp(rules, " ".join(arguments.ramp))


def ramp_question(
    arguments: Namespace,
    coach: Coach[Any],
    rules: Any,
    ramp: tuple[int, ...],
    trip_rounds: int | None = None,
) -> RampQuestion | None:
    """Return what is being asked about a ramp, or None if there is no ramp."""
    if arguments.bankroll is not None:
        counting_coach(arguments, coach, rules, "bankroll")
        if not ramp:
            raise BadArguments("--bankroll needs a ramp to bet by, such as --ramp 1,2,4,8,12.")
        if arguments.bankroll <= 0:
            raise BadArguments("--bankroll is a number of smallest bets, and must be more than 0.")
    return RampQuestion(ramp, arguments.bankroll, trip_rounds) if ramp else None


def coach_and_rules(arguments: Namespace) -> tuple[Coach[Any], Any]:
    """Return the game's coach, and the rules of the table that the arguments name."""
    game = GAMES[arguments.game]
    name = re.sub(r"[\s_]+", "-", arguments.table or HOUSE)
    titles = {
        title.lower().replace(" ", "-"): key
        for key, table in game.tables.items()
        for title in wordings(table.title)
    }
    name = titles.get(name, name)  # a table may also be named by its title on the panel
    if name == HOUSE:
        settings = settings_of(arguments)
    elif name in game.tables:
        settings = load_table(game, name, arguments.config, arguments.set).checked()
    else:
        names = ", ".join([HOUSE, *game.tables])
        raise BadArguments(f"{game.name} has no table {name[:40]!r}. Use one of {names}, or --set.")
    return game.coach(), settings.house.setups[game.name].tables[HOUSE]


def print_answer(arguments: Namespace, *parts: Printout) -> None:
    facts = {key: value for part in parts for key, value in part.facts.items()}
    print(json.dumps(facts, indent=2) if arguments.json else "\n".join(part.text for part in parts))
