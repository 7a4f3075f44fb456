"""Choosing and editing a counter's bets, beside what they would win and what they need."""

from functools import partial
from math import ceil

from appliance.games.blackjack.coach.ramp import ByCount, Ramp, bankroll_for, prospects, units_at
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.screens.counting import fit_ramp
from appliance.model.job import job
from appliance.model.players import FIRST_RAMP
from appliance.panel.keys import Key
from appliance.panel.scene import Menu
from appliance.panel.scene_parts import Fact
from appliance.panel.words import Text, worded
from appliance.table.waiting import when_answered
from appliance.ui.page import Choice, Page, go_on
from appliance.ui.picker import Picker
from appliance.ui.state import State
from appliance.ui.widgets import Item, arrow_keys, confirm_page, editor_picks, menu_page, ok_keys

READY_MADE = ((1, 1, 2, 3, 4), (1, 2, 4, 6, 8), FIRST_RAMP, (1, 4, 8, 12, 16))
STEPS = 7  # The panel edits the bets from a true count of 0 to +6.
MOST_UNITS = 50
RISK = 0.05  # the chance of ever losing the bankroll that is quoted


def _by_count(rules: Rules) -> ByCount:
    from appliance.games.blackjack.coach.counter import by_count  # It loads NumPy.

    return by_count(rules)


def menu(state: State) -> Page:
    return when_answered(job(_by_count, state.rules), _ramps_page, state)


def _ramps_page(by_count: ByCount, state: State) -> Page:
    """Return the page that lists the player's ramp and the ready-made ramps."""
    mine = fit_ramp(state.saved.player.ramp, state.rules)
    ready_made = [fit_ramp(ramp, state.rules) for ramp in READY_MADE]
    ramps = list(dict.fromkeys([mine, *ready_made]))

    def choose(ramp: Ramp, state: State) -> State:
        if ramp == mine or mine in ready_made:
            return _save_ramp(ramp, state)
        return state.open(partial(_confirm_replace_page, ramp))

    def items(state: State) -> list[Item]:
        listed = [
            Item(
                "-".join(map(str, ramp)),
                partial(choose, ramp, state),
                "YOURS" if ramp == mine else "",
                _outlook(by_count, state.rules, ramp),
            )
            for ramp in ramps
        ]
        steps = tuple(units_at(mine, true) for true in range(STEPS))
        edit = partial(state.swap, partial(_edit, by_count, steps))
        return [listed[0], Item("EDIT YOURS", edit, note=listed[0].note), *listed[1:]]

    return menu_page("Your ramp", items, state)


def _confirm_replace_page(ramp: Ramp, state: State) -> Page:
    """Return the page that asks before a ready-made ramp replaces the player's own."""
    return confirm_page(
        state, "Replace your ramp?", ["Your own bets go"], lambda: _save_ramp(ramp, state.back())
    )


def _outlook(by_count: ByCount, rules: Rules, ramp: Ramp) -> Text:
    """Return what a ramp wins at this table and the bankroll that it needs, in coins."""
    expected = prospects(by_count, ramp)
    win = round(expected.win_per_100 * rules.min_bet)
    if expected.win_per_100 <= 0:
        return worded(f"Loses {-win} in 100 rounds, so no bankroll lasts", f"Loses {-win} per 100")
    bankroll = ceil(bankroll_for(expected, RISK) / 10) * 10 * rules.min_bet
    full = f"Wins {win} coins in 100 rounds, and needs a bankroll of {bankroll}"
    return worded(full, f"Wins {win} needs {bankroll}", f"+{win} needs {bankroll}")


def _edit(by_count: ByCount, ramp: Ramp, state: State, row: int = 0) -> Page:
    """Return the page that edits a draft ramp. OK makes the draft the player's own."""
    rules = state.rules

    def change(units: int) -> State:
        return state.swap(partial(_edit, by_count, (*ramp[:row], units, *ramp[row + 1 :]), row=row))

    def move(to: int) -> State:
        return state.swap(partial(_edit, by_count, ramp, row=to))

    bets = range(1, min(MOST_UNITS, rules.max_bet // rules.min_bet) + 1)
    keys = arrow_keys(STEPS, row, move, wraps=True)
    keys |= Picker(bets, ramp[row], change).keys({Key.THREE: ("-", -1), Key.FOUR: ("+", 1)})
    keys |= ok_keys(Choice("OK", partial(_save_ramp, ramp, state)))
    keys[Key.MENU] = go_on("BACK", state.back)
    counts = [
        "0 OR LESS",
        *(f"TRUE +{true}" for true in range(1, STEPS - 1)),
        f"+{STEPS - 1} OR MORE",
    ]
    items = (
        Fact(count, f"BET {units * rules.min_bet}")
        for count, units in zip(counts, ramp, strict=True)
    )
    return Page(
        Menu("Your ramp", tuple(items), row, _outlook(by_count, rules, ramp)),
        keys,
        picks=editor_picks(STEPS, move),
    )


def _save_ramp(ramp: Ramp, state: State) -> State:
    """Save this ramp as the player's, and go back."""
    while len(ramp) > 1 and ramp[-1] == ramp[-2]:  # The last bet holds at higher counts anyway.
        ramp = ramp[:-1]
    return state.save(state.saved.with_player(ramp=ramp)).back()
