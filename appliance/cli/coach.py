"""`cabinet advise` and `odds`: each game's coach, at the command line."""

import json
import re
from argparse import Namespace
from typing import Any

from appliance.cli.options import settings_of
from appliance.config.settings import load_table
from appliance.games.catalogue import GAMES
from appliance.model.saved import HOUSE
from appliance.panel.fault import BadArguments
from appliance.panel.words import wordings
from appliance.table.game import Coach, Counting, Printout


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
    ramp = ramp_of(arguments, coach, rules)
    if arguments.html and ramp:
        raise BadArguments("The wallet card has no ramp on it. Choose --html or --ramp.")
    if arguments.html and coach.card:
        print(coach.card(rules, arguments.table or game))
        return
    more = [coach.by_coins(rules, arguments.coins)] if coach.by_coins else []
    value = more[0].facts["return"] if more else coach.game_return(rules)
    side = "house" if value <= 1 else "player"
    at_table = f" at {arguments.table}" if arguments.table else ""
    text = f"{game}{at_table} returns {value:.4%} under best play; {side} edge {abs(1 - value):.4%}"
    if ramp and coach.counting:
        more.append(coach.counting.odds(rules, ramp, arguments.bankroll))
    charts = [coach.chart(rules)] if arguments.chart and coach.chart else []
    indices = [coach.indices(rules)] if arguments.indices and coach.indices else []
    print_answer(arguments, Printout({"return": value}, text), *more, *charts, *indices)


def counting_coach(arguments: Namespace, coach: Coach[Any], rules: Any, flag: str) -> Counting[Any]:
    """Return the coach's card counting, or refuse `--flag` if these rules have none."""
    if not coach.counting or not coach.counting.suits(rules):
        raise BadArguments(f"{arguments.game} has no --{flag}. Cards are counted at blackjack.")
    return coach.counting


def ramp_of(arguments: Namespace, coach: Coach[Any], rules: Any) -> tuple[int, ...]:
    """Return the bet ramp that `--ramp` gives, or an empty ramp if none was asked for."""
    if arguments.ramp is None and arguments.bankroll is None:
        return ()
    counting = counting_coach(arguments, coach, rules, "ramp" if arguments.ramp else "bankroll")
    if arguments.ramp is None:
        raise BadArguments("--bankroll needs a ramp to bet by, such as --ramp 1,2,4,8,12.")
    if arguments.bankroll is not None and arguments.bankroll <= 0:
        raise BadArguments("--bankroll is a number of smallest bets, and must be more than 0.")
    return counting.read_ramp(rules, " ".join(arguments.ramp))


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
