"""What a counter asks about a ramp: what it wins, what sitting out adds, and a trip's risk."""

from functools import partial
from math import ceil

from appliance.games.blackjack.coach import jobs
from appliance.games.blackjack.coach.ramp import (
    ByCount,
    Ramp,
    bankroll_for,
    fit_ramp,
    prospects,
    sitting_out,
)
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.model.job import NoReply, job
from appliance.panel.keys import Key
from appliance.panel.scene import Menu
from appliance.panel.scene_parts import Fact, Group, Heading
from appliance.panel.words import Prose, Text, worded
from appliance.ui.page import Page
from appliance.ui.picker import Picker
from appliance.ui.state import State
from appliance.ui.widgets import arrow_keys, article_screen, done_keys, editor_picks

RISK = 0.05  # the chance of ever losing the bankroll that is quoted
TRIP_ROUNDS = (100, 200, 500, 1000, 2000, 5000, 10_000)
TRIP_BANKROLLS = (25, 50, 100, 150, 200, 300, 500, 1000)  # in smallest bets


def own_ramp(state: State) -> Ramp:
    """Return the player's ramp, as far as this table allows it."""
    return fit_ramp(state.saved.player.ramp, state.rules)


def _bankroll(by_count: ByCount, ramp: Ramp) -> int:
    """Return the smallest bets that a winning ramp needs, rounded up to a ten."""
    return ceil(bankroll_for(prospects(by_count, ramp), RISK) / 10) * 10


def outlook(by_count: ByCount, rules: Rules, ramp: Ramp) -> Text:
    """Return what a ramp wins at this table and the bankroll that it needs, in coins."""
    expected = prospects(by_count, ramp)
    win = round(expected.win_per_100 * rules.min_bet)
    if expected.win_per_100 <= 0:
        return worded(f"Loses {-win} in 100 rounds, so no bankroll lasts", f"Loses {-win} per 100")
    bankroll = _bankroll(by_count, ramp) * rules.min_bet
    full = f"Wins {win} coins in 100 rounds, and needs a bankroll of {bankroll}"
    return worded(full, f"Wins {win} needs {bankroll}", f"+{win} needs {bankroll}")


def sitting_out_page(by_count: ByCount, state: State) -> Page:
    """Return the page that prices the player's ramp with and without its worst rounds."""
    mine = own_ramp(state)
    ramps = {
        "Play every round": mine,
        "Bet only from +1": sitting_out(mine, 1),
        "Bet only from +2": sitting_out(mine, 2),
    }
    groups = (
        (Prose("In a casino you can watch, and bet only at a good count."),),
        (Prose("Wins are for 100 rounds dealt, in coins (and in smallest bets)."),),
        *(_priced(by_count, state.rules, title, ramp) for title, ramp in ramps.items()),
    )
    return article_screen("Sitting out", groups)(state)


def _priced(by_count: ByCount, rules: Rules, title: str, ramp: Ramp) -> Group:
    win = prospects(by_count, ramp).win_per_100
    amount = f"{abs(win) * rules.min_bet:.0f} ({abs(win):.1f})"
    if win <= 0:
        return Heading(title), Fact("Loses", amount)
    bankroll = _bankroll(by_count, ramp)
    needs = f"{bankroll * rules.min_bet} ({bankroll})"
    return Heading(title), Fact("Wins", amount), Fact("Needs", needs)


def _edit(rounds: int, bankroll: int, state: State, row: int = 0) -> Page:
    """Return the page that sets a trip's length and bankroll, under the risk of going broke."""

    def move(to: int) -> State:
        return state.swap(partial(_edit, rounds, bankroll, row=to))

    pickers = (
        Picker(TRIP_ROUNDS, rounds, lambda to: state.swap(partial(_edit, to, bankroll))),
        Picker(TRIP_BANKROLLS, bankroll, lambda to: state.swap(partial(_edit, rounds, to, row=1))),
    )
    keys = arrow_keys(len(pickers), row, move, wraps=True)
    keys |= pickers[row].keys({Key.THREE: ("-", -1), Key.FOUR: ("+", 1)})
    keys |= done_keys(state)
    coins = bankroll * state.rules.min_bet
    money = worded(f"{coins} ({bankroll} SMALLEST BETS)", f"{coins}={bankroll} BETS", str(coins))
    items = Fact("ROUNDS", str(rounds)), Fact(worded("BANKROLL", "BANK"), money)
    pricing = job(jobs.trip_risk, state.rules, own_ramp(state), bankroll, rounds)
    scene = Menu("Risk for a trip", items, row, _risk_words(state.ask(pricing)))
    return Page(scene, keys, picks=editor_picks(len(pickers), move), asks=pricing)


trip_page = partial(_edit, 1000, 200)


def _risk_words(risk: float | NoReply) -> Text:
    if isinstance(risk, NoReply):
        return "Working it out..." if risk is NoReply.PENDING else "The coach failed"
    chance = f"{risk:.1%}" if risk >= 0.001 else "under 0.1%"
    return worded(f"The chance of losing it all is {chance}", f"Go broke: {chance}")
