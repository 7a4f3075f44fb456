"""Starting the course's last two steps: a practice, and the test."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from appliance.games.blackjack.coach.chart import LINES, ONLY_PAIRS
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.school.ramp_questions import own_ramp
from appliance.model.job import Job, job
from appliance.model.practice import Practice
from appliance.model.purse import CAP, Purse
from appliance.model.syllabus import Syllabus
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact
from appliance.panel.words import count_with_noun
from appliance.table.training import after_marks
from appliance.table.waiting import when_answered
from appliance.ui.page import Page
from appliance.ui.state import Stage, State
from appliance.ui.widgets import Item, menu_page, start_page

MOST_COMPUTER_SEATS = 4
SEATS_IN_THE_TEST = 2  # besides the player's
TOP_BETS_OF_CHIPS = 100  # the usual rule of thumb for a counter's bankroll


def _prepare_table(rules: Rules, syllabus: Syllabus) -> Mapping[str, str]:
    """Return the chart that the cabinet's own seats play by, as a row of letters by row name.

    This runs in the coach's process, which ranks the indices now so that its first mark is quick.
    """
    from appliance.games.blackjack.coach.index_lines import learnt_lines  # These load NumPy.
    from appliance.games.blackjack.school.printed import chart_cells

    learnt_lines(rules, syllabus)
    rows = chart_cells(rules, [*LINES, *ONLY_PAIRS])
    return {f"{kind} {number}": " ".join(row) for (kind, number), row in rows.items()}


def _preparation(state: State) -> Job:
    return job(_prepare_table, state.rules, state.saved.player.syllabus)


def _start(seats: int, chart: Mapping[str, str], state: State, is_test: bool = False) -> State:
    """Start a practice or the test from a new shoe, with chips enough for the player's ramp."""
    rules = state.rules
    saved = state.saved.with_new_shoe()
    top_bet = rules.min_bet * max(own_ramp(state))
    chips = Purse().restart(min(CAP // 2, TOP_BETS_OF_CHIPS * top_bet))
    practice = Practice(
        saved.game,
        rules,
        chips,
        computer_seats=seats,
        chart=chart if seats else {},
        is_test=is_test,
    )
    return state.save(replace(saved, contest=practice)).home(Stage.BET)


def practice_page(state: State) -> Page:
    """Return the page that asks how many seats the cabinet should play beside the player."""

    def choose(chart: Mapping[str, str], state: State) -> Page:
        def items(state: State) -> list[Item]:
            return [
                Item(
                    f"WITH {count_with_noun(others, 'other')}" if others else "ALONE",
                    partial(after_marks, state, partial(_start, others, chart)),
                )
                for others in range(MOST_COMPUTER_SEATS + 1)
            ]

        return menu_page("At the table", items, state, heading="Who else plays?")

    return when_answered(_preparation(state), choose, state)


def the_test_page(state: State) -> Page:
    """Return the last look at the ramp before the test, during which the course is closed."""

    def ready(chart: Mapping[str, str], state: State) -> Page:
        ramp = own_ramp(state)
        counts = ["0 or less", *(f"+{true}" for true in range(1, len(ramp)))]
        counts[-1] = f"{counts[-1]} or more" if len(ramp) > 1 else "Any count"
        bets = (
            Fact(count, f"BET {units * state.rules.min_bet}")
            for count, units in zip(counts, ramp, strict=True)
        )
        notice = Notice("Remember your ramp", tuple(bets), title="The test")
        start = partial(_start, SEATS_IN_THE_TEST, chart, is_test=True)
        return start_page(notice, lambda state: after_marks(state, start), state)

    return when_answered(_preparation(state), ready, state)
