"""The counting course. Each step says what to do and why, and then starts."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from appliance.games.blackjack.coach.chart import LINES, ONLY_PAIRS
from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.school import deck_count, your_ramp
from appliance.games.blackjack.school.drills import SUBJECT
from appliance.games.blackjack.school.questions import DECKS_LEFT, INDEX_PLAYS, TRUE_COUNT
from appliance.games.blackjack.screens.counting import QUIZ_EVERY, fit_ramp
from appliance.model.job import job
from appliance.model.practice import Practice
from appliance.model.purse import CAP, Purse
from appliance.panel.keys import Key
from appliance.panel.scene import Article, Notice
from appliance.panel.scene_parts import Group
from appliance.panel.words import Prose, count_with_noun
from appliance.table import drill
from appliance.table.training import after_marks
from appliance.table.waiting import when_answered
from appliance.ui.page import Choice, Page, Screen, go_on
from appliance.ui.state import Stage, State
from appliance.ui.widgets import (
    Item,
    article_page,
    back_keys,
    between_rounds,
    link_item,
    long_notice_page,
    menu_page,
    message,
    ok_keys,
)

MOST_COMPUTER_SEATS = 4
TOP_BETS_OF_CHIPS = 100  # the usual rule of thumb for a counter's bankroll


def _start_practice(computer_seats: int, chart: Mapping[str, str], state: State) -> State:
    """Start a practice session from a new shoe, with chips enough for the player's ramp."""
    rules = state.rules
    saved = state.saved.with_new_shoe()
    top_bet = rules.min_bet * max(fit_ramp(saved.player.ramp, rules))
    chips = Purse().restart(min(CAP // 2, TOP_BETS_OF_CHIPS * top_bet))
    practice = Practice(
        saved.game,
        rules,
        chips,
        computer_seats=computer_seats,
        chart=chart if computer_seats else {},
    )
    return state.save(replace(saved, contest=practice)).home(Stage.BET)


def _computer_chart(rules: Rules) -> Mapping[str, str]:
    """Return the chart that the cabinet's own seats play by, as a row of letters by row name."""
    from appliance.games.blackjack.school.printed import chart_cells  # It loads NumPy.

    rows = chart_cells(rules, [*LINES, *ONLY_PAIRS])
    return {f"{kind} {number}": " ".join(row) for (kind, number), row in rows.items()}


def _computer_seats_page(state: State) -> Page:
    """Return the page that asks how many seats the cabinet should play beside the player."""

    def choose(chart: Mapping[str, str], state: State) -> Page:
        def items(state: State) -> list[Item]:
            return [
                Item(
                    f"WITH {count_with_noun(others, 'other')}" if others else "ALONE",
                    partial(after_marks, state, partial(_start_practice, others, chart)),
                )
                for others in range(MOST_COMPUTER_SEATS + 1)
            ]

        return menu_page("At the table", items, state, heading="More cards to count?")

    return when_answered(job(_computer_chart, state.rules), choose, state)


def _require_a_shoe(screen: Screen, state: State) -> Page:
    """Return the screen's page, or a refusal if this table shuffles for every round."""
    if not state.rules.penetration:
        return message("Nothing to count:", "this table shuffles for every round")(state)
    return screen(state)


STEPS: dict[str, tuple[Screen, tuple[str, ...]]] = {
    "RUNNING COUNT": (
        deck_count.menu,
        (
            "Tens and aces help you more than the dealer, so keep track of how many are left.",
            "Start at 0. Add 1 for each 2, 3, 4, 5 or 6 that you see. Take 1 off for each ten, "
            "J, Q, K or ace. Ignore 7, 8 and 9.",
            f"{deck_count.CARDS_SHOWN} cards go by, and then you give the count.",
        ),
    ),
    DECKS_LEFT: (
        partial(drill.start, SUBJECT, DECKS_LEFT),
        (
            "A count means more when fewer cards are left, and no casino tells you how many.",
            "Look at the pile in the discard tray, and take it from the decks in the game.",
            "Give the decks left, to the nearest half.",
        ),
    ),
    TRUE_COUNT: (
        partial(drill.start, SUBJECT, TRUE_COUNT),
        (
            "Bets and plays go by the count for each deck left, which is called the true count.",
            "Divide the running count by the decks left, and round down.",
            "+7 over 2 decks is +3. -5 over 2 decks is -3.",
        ),
    ),
    INDEX_PLAYS: (
        partial(drill.start, SUBJECT, INDEX_PLAYS),
        (
            "At a high count more tens are coming, so stand, double and split sooner than the "
            "chart says. At a low one, hit more.",
            f"An index is the true count where a play changes. Insurance's is +{INSURE_AT}.",
            "You get a hand and a true count. Make the play. THE INDICES lists them all.",
        ),
    ),
    "YOUR RAMP": (
        partial(_require_a_shoe, your_ramp.menu),
        (
            "A counter wins by betting more when the true count is high.",
            "A ramp lists the bet at 0 or less, +1, +2 and so on. 1-2-4 is the smallest bet, "
            "then twice it, then four times.",
            "Choose one. Each WINS so many coins in 100 rounds, on average.",
            "Each NEEDS so many coins to start with, or bad luck would break you more than "
            "1 time in 20.",
        ),
    ),
    "AT THE TABLE": (
        partial(_require_a_shoe, partial(between_rounds, _computer_seats_page)),
        (
            "Put it together, from a new shoe. You play for practice chips, so your bank is safe.",
            "Keep the count, bet by your ramp, and play by the indices.",
            f"Every {QUIZ_EVERY} rounds you are asked the count, and your bet is checked. "
            "To stop, press MENU.",
        ),
    ),
}


def _introduction_page(name: str, state: State) -> Page:
    """Return the page that explains a step of the course, with a key that starts the step."""
    step, paragraphs = STEPS[name]

    def keys(state: State) -> dict[Key, Choice]:
        return back_keys(state) | ok_keys(go_on("GO", lambda: state.swap(step)))

    notice = Notice(name.capitalize(), tuple(map(Prose, paragraphs)), title="Counting course")
    return long_notice_page(notice, keys, state)


def _index_groups(rules: Rules) -> tuple[Group, ...]:
    from appliance.games.blackjack.school.printed import index_groups  # It loads NumPy.

    return index_groups(rules)


def _indices_page(state: State) -> Page:
    def indices_page(groups: tuple[Group, ...], state: State) -> Page:
        return article_page(lambda _: Article("The indices", groups), state)

    return when_answered(job(_index_groups, state.rules), indices_page, state)


def _items(state: State) -> list[Item]:
    steps = [
        link_item(state, f"{number} {name}", partial(_introduction_page, name))
        for number, name in enumerate(STEPS, 1)
    ]
    return [*steps, link_item(state, "THE INDICES", _indices_page)]


menu = partial(menu_page, "Counting course", _items)
