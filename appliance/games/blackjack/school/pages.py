"""Blackjack's pages under LEARN: the chart, the drills and the counting course."""

from collections.abc import Mapping
from functools import partial

from appliance.cards.deck import RANKS
from appliance.games.blackjack.coach.chart import SHORT_LINES, UPCARDS, Cell, Line, hand_name
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.school import course, drills
from appliance.model.job import job
from appliance.panel.keys import Key
from appliance.panel.scene import Chart, Strip
from appliance.panel.scene_parts import Block, Fact
from appliance.panel.words import Prose
from appliance.table import drill
from appliance.table.waiting import when_answered
from appliance.ui.page import Page, Screen, go_on
from appliance.ui.picker import Picker
from appliance.ui.state import State
from appliance.ui.widgets import ARROWS, back_keys, text

LEGEND: tuple[Block, ...] = (
    Prose("Find your hand on the left, and the dealer's card along the top."),
    Fact("H", "Hit"),
    Fact("S", "Stand"),
    Fact("P", "Split"),
    Fact(Prose("D, Dh"), "Double, or hit"),
    Fact(Prose("d, Ds"), "Double, or stand"),
    Fact(Prose("R, Rh"), "Surrender, or hit"),
    Fact(Prose("r, Rs"), "Surrender, or stand"),
    Fact(Prose("r, Rp"), "Surrender, or split"),
    Prose("The second move is for when you may not make the first."),
    Prose("Your weak hands are red, or take turns with a *."),
    Prose("With TRAINING HI-LO, the count changes some plays: see COUNTING COURSE, THE INDICES."),
)


def _cells(rules: Rules) -> Mapping[Line, list[str]]:
    from appliance.games.blackjack.school.printed import chart_cells  # It loads NumPy.

    return chart_cells(rules, SHORT_LINES)


def _chart_page(state: State) -> Page:
    return when_answered(job(_cells, state.rules), _chart_part_page, state)


def _chart_part_page(cells: Mapping[Line, list[str]], state: State, part: int = 0) -> Page:
    """Return the page that shows one part of the chart, with the player's weak hands marked."""
    weak = {(cell.line, cell.up) for cell in map(Cell.from_key, drill.weak_hands(state)) if cell}
    strips = tuple(
        Strip(
            line[0].upper(),
            hand_name(line).removeprefix("soft "),
            tuple(row),
            frozenset(place for place, up in enumerate(UPCARDS) if (line, up) in weak),
        )
        for line, row in cells.items()
    )
    chart = Chart("".join(RANKS[up - 1] for up in UPCARDS), strips)
    parts = state.paging(chart)
    part = min(part, len(parts) - 1)
    scroll = Picker(
        range(len(parts)),
        part,
        lambda to: state.swap(partial(_chart_part_page, cells, part=to)),
        wraps=True,
    )
    keys = back_keys(state) | scroll.keys(ARROWS)
    keys[Key.THREE] = go_on("KEY", lambda: state.open(text("The chart's key", LEGEND)))
    return Page(chart._replace(part=parts[part]), keys, keep_showing=True)


PAGES: Mapping[str, Screen] = {
    "THE CHART": _chart_page,
    "DRILLS": drills.menu,
    "COUNTING COURSE": course.menu,
}
