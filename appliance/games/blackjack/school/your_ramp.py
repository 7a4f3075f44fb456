"""Choosing and editing a counter's bets, beside what they would win and what they need."""

from functools import partial

from appliance.games.blackjack.coach import jobs
from appliance.games.blackjack.coach.ramp import (
    ByCount,
    Ramp,
    best_ramp,
    fit_ramp,
    trimmed,
    units_at,
)
from appliance.games.blackjack.school import ramp_questions
from appliance.games.blackjack.school.ramp_questions import outlook, own_ramp
from appliance.model.job import job
from appliance.model.syllabus import FIRST_RAMP
from appliance.panel.keys import Key
from appliance.panel.scene import Menu, Notice
from appliance.panel.scene_parts import Fact
from appliance.panel.words import Prose, worded
from appliance.table.waiting import when_answered
from appliance.ui.page import Choice, Page, go_on, short_hold
from appliance.ui.picker import Picker
from appliance.ui.state import State
from appliance.ui.widgets import (
    Item,
    arrow_keys,
    confirm_page,
    editor_picks,
    link_item,
    menu_page,
    ok_keys,
)

RAMP_CHOSEN = "ramp"  # the achievement that passes this step of the course
STEPS = 7  # The panel edits at least the bets from a true count of 0 to +6.
MOST_UNITS = 50


def menu(state: State) -> Page:
    return when_answered(job(jobs.by_count, state.rules), _ramp_page, state)


def _ramp_page(by_count: ByCount, state: State) -> Page:
    """Return the page that shows the player's ramp, and all that can be done with it."""

    def items(state: State) -> list[Item]:
        mine = own_ramp(state)
        draft = tuple(units_at(mine, true) for true in range(max(STEPS, len(mine))))
        spread = min(max(mine), _most_units(state))
        name = _units_text(mine) if len(mine) <= STEPS else f"{mine[0]} TO {max(mine)}"
        rows = [
            Item(worded(f"KEEP {name}", "KEEP YOURS"), lambda: _save_ramp(mine, state).back()),
            link_item(state, "EDIT YOURS", partial(_edit, by_count, draft)),
            link_item(state, "BEST FOR A SPREAD", partial(_spread_page, by_count, spread)),
            link_item(state, "SITTING OUT", partial(ramp_questions.sitting_out_page, by_count)),
            link_item(state, "RISK FOR A TRIP", ramp_questions.trip_page),
        ]
        return [row._replace(note=outlook(by_count, state.rules, mine)) for row in rows]

    return menu_page("Your ramp", items, state)


def _units_text(ramp: Ramp) -> str:
    return "-".join(map(str, ramp))


def _most_units(state: State) -> int:
    most: int = min(MOST_UNITS, state.rules.max_bet // state.rules.min_bet)
    return most


def _spread_page(by_count: ByCount, spread: int, state: State) -> Page:
    """Return the page that shows the best ramp from one smallest bet to `spread` of them."""
    rules = state.rules
    ramp = best_ramp(by_count, spread)

    def take() -> State:
        mine = own_ramp(state)
        if mine in (ramp, fit_ramp(FIRST_RAMP, rules), best_ramp(by_count, max(mine))):
            return _save_ramp(ramp, state).back()
        return state.swap(partial(_confirm_replace_page, ramp))

    spreads = Picker(
        range(1, _most_units(state) + 1),
        spread,
        lambda to: state.swap(partial(_spread_page, by_count, to)),
    )
    keys = spreads.keys({Key.ONE: ("-", -1), Key.TWO: ("+", 1)})
    keys[Key.FOUR] = keys[Key.MENU] = go_on("BACK", state.back)
    # DEAL has just opened this page, so more taps on it must not change the player's ramp.
    keys |= ok_keys(short_hold(Choice("USE", take), "Use it? Press longer"))
    coins = ", ".join(str(units * rules.min_bet) for units in ramp)
    bets = worded(f"The ramp is {_units_text(ramp)}. In coins: {coins}", _units_text(ramp), coins)
    limits = f"{rules.min_bet} TO {spread * rules.min_bet}"
    headline = Fact(
        worded(f"Best for a spread of 1 to {spread}", f"Spread {spread}:", f"1-{spread}:"), limits
    )
    details = (bets, outlook(by_count, rules, ramp), Prose("Best means the most win for the risk."))
    return Page(Notice(headline, details, title="Your ramp"), keys)


def _confirm_replace_page(ramp: Ramp, state: State) -> Page:
    """Return the page that asks before a ramp that the player has edited is replaced."""
    return confirm_page(
        state, "Replace your ramp?", ["Your own bets go"], lambda: _save_ramp(ramp, state).back()
    )


def _edit(by_count: ByCount, ramp: Ramp, state: State, row: int = 0) -> Page:
    """Return the page that edits a draft ramp. OK makes the draft the player's own."""
    rules = state.rules
    steps = len(ramp)

    def change(units: int) -> State:
        return state.swap(partial(_edit, by_count, (*ramp[:row], units, *ramp[row + 1 :]), row=row))

    def move(to: int) -> State:
        return state.swap(partial(_edit, by_count, ramp, row=to))

    bets = Picker(range(1, max(_most_units(state), *ramp) + 1), ramp[row], change)
    keys = arrow_keys(steps, row, move, wraps=True)
    keys |= bets.keys({Key.THREE: ("-", -1), Key.FOUR: ("+", 1)})
    keys |= ok_keys(Choice("OK", lambda: _save_ramp(ramp, state).back()))
    keys[Key.MENU] = go_on("BACK", state.back)
    counts = [
        "0 OR LESS",
        *(f"TRUE +{true}" for true in range(1, steps - 1)),
        f"+{steps - 1} OR MORE",
    ]
    items = (
        Fact(count, f"BET {units * rules.min_bet}")
        for count, units in zip(counts, ramp, strict=True)
    )
    return Page(
        Menu("Your ramp", tuple(items), row, outlook(by_count, rules, ramp)),
        keys,
        picks=editor_picks(steps, move),
    )


def _save_ramp(ramp: Ramp, state: State) -> State:
    book = state.saved.player.book.with_achievement(RAMP_CHOSEN)
    return state.save(state.saved.with_player(ramp=trimmed(ramp), book=book))
