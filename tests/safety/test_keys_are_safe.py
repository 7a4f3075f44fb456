"""Pressing one key again and again, at any pace, on any page, costs nothing by accident.

It does what its first press meant, goes on, steps the bet, or deals again at the same bet.
"""

import random
from dataclasses import replace

from appliance.machine.steering import LEAVING
from appliance.panel.keys import Key
from appliance.panel.scene import Menu
from tests.safety.every_page import CONTACT, Core, every_page, places_that_make_a_page
from tests.sweeps import sweep

PRESSES = 10
QUICKEST, SLOWEST = 0.1, 2.0


def meaning(act):
    """HOLD and HELD are one meaning. The same move on someone else's hand is another."""
    word = act.label.replace("HELD", "HOLD").rstrip("0123456789()")
    return word, isinstance(act.frame.scene, Menu), act.before.session.who


def changes_nothing(act):
    """It moves between pages, or steps a bet that has not been staked."""
    before, after = (replace(state.saved, chance={}) for state in (act.before, act.after))
    is_editing = isinstance(act.frame.scene, Menu) and act.label in ("-", "+")
    return before == after and not is_editing


def goes_on(act, bet_on_show):
    """DEAL may decline insurance and deal. It makes no move, gives no answer and raises no bet."""
    before, after = act.before.saved, act.after.saved
    if before.in_round and after.round != before.round:
        return act.label == "NO"
    if act.after.session.last_bet != act.before.session.last_bet and after.round != before.round:
        smallest = getattr(after.round.rules, "min_bet", 5)
        return after.round.bet <= max(bet_on_show, act.before.session.last_bet, smallest) or bool(
            after.contest
        )
    answers = [(one.player.progress, one.player.book.runs) for one in (before, after)]
    counts = [
        sum(report.counts_asked for report in one.player.reports.values())
        for one in (before, after)
    ]
    choices = [
        (one.player.id, one.player.ramp, one.table_choices, one.player.options)
        for one in (before, after)
    ]
    return all(earlier == later for earlier, later in (answers, counts, choices))


def accidents(state, key, chance):
    core = Core(state)
    bet_on_show = max(state.view.bet or 0, state.session.last_bet)
    for _ in range(PRESSES):
        core.press(key)
        core.wait(QUICKEST * (SLOWEST / QUICKEST) ** chance.random() - CONTACT)
    first, *later = core.acts or [None]
    for act in later:
        is_allowed = meaning(act) == meaning(first) or changes_nothing(act)
        if not (is_allowed or (key is Key.DEAL and goes_on(act, bet_on_show))):
            yield f"key {key}: " + ", then ".join(
                f"{one.label} at {one.frame.rows}" for one in (first, act)
            )


@sweep
def test_ten_presses_of_any_key_on_any_page_do_only_what_the_rule_allows():
    chance, found = random.Random(1), []
    for state in every_page().states:
        frame = Core(state).frame
        # A dark key on a page that waits for a press does nothing, however often it is pressed.
        for key in sorted(frame.live) or list(Key):
            found += list(accidents(state, key, chance))[:1]
    assert not found, "\n".join(found)


@sweep
def test_escape_leaves_every_page_that_menu_leaves():
    stuck = []
    for state in every_page().states:
        core = Core(state)
        core.press(Key.MENU)
        for act in core.acts:
            if len(act.after.screens) < len(act.before.screens) and act.label not in LEAVING:
                stuck.append(act.frame.rows)
    assert not stuck


@sweep
def test_the_search_has_reached_every_place_in_the_source_that_makes_a_page():
    missed = set(places_that_make_a_page()) - every_page().places
    assert not missed, "Add a way there to rare_pages.py: " + ", ".join(
        f"{p}:{n}" for p, n in sorted(missed)
    )
