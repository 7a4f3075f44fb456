"""The counting course. Each step says what to do and why, and then starts."""

from functools import partial
from typing import NamedTuple

from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.notable_hands import DECK_COUNTED
from appliance.games.blackjack.school import at_the_table, deck_count, your_ramp
from appliance.games.blackjack.school.drills import SUBJECT
from appliance.games.blackjack.school.questions import DECKS_LEFT, INDEX_PLAYS, TRUE_COUNT
from appliance.games.blackjack.screens.counting import QUIZ_EVERY
from appliance.model.job import job
from appliance.model.practice import PRACTICE_PASSED, ROUNDS_TO_PASS, TEST_PASSED
from appliance.model.syllabus import Syllabus
from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Group
from appliance.panel.words import Prose, worded
from appliance.table import drill
from appliance.table.waiting import when_answered
from appliance.ui.page import Choice, Page, Screen, go_on
from appliance.ui.picker import Picker
from appliance.ui.state import State
from appliance.ui.widgets import (
    Item,
    article_screen,
    back_keys,
    between_rounds,
    cycling_item,
    link_item,
    long_notice_page,
    menu_page,
    message,
    ok_keys,
)

INDICES_TO_LEARN = (6, 12, 18, 24, 36, None)


class CourseStep(NamedTuple):
    screen: Screen
    passed_by: str  # an achievement in the player's book
    paragraphs: tuple[str, ...]


def _require_a_shoe(screen: Screen, state: State) -> Page:
    """Return the screen's page, or a refusal if this table shuffles for every round."""
    if not state.rules.penetration:
        return message("Nothing to count:", "this table shuffles for every round")(state)
    return screen(state)


STEPS = {
    "RUNNING COUNT": CourseStep(
        deck_count.menu,
        DECK_COUNTED,
        (
            "Tens and aces help you more than the dealer, so keep track of how many are left.",
            "Start at 0. Add 1 for each 2, 3, 4, 5 or 6 that you see. Take 1 off for each ten, "
            "J, Q, K or ace. Ignore 7, 8 and 9.",
            f"{deck_count.CARDS_SHOWN} cards go by, and then you give the count.",
        ),
    ),
    DECKS_LEFT: CourseStep(
        partial(drill.start, SUBJECT, DECKS_LEFT),
        DECKS_LEFT,
        (
            "A count means more when fewer cards are left, and no casino tells you how many.",
            "Look at the pile in the discard tray, and take it from the decks in the game.",
            "Give the decks left, to the nearest half.",
        ),
    ),
    TRUE_COUNT: CourseStep(
        partial(drill.start, SUBJECT, TRUE_COUNT),
        TRUE_COUNT,
        (
            "Bets and plays go by the count for each deck left, which is called the true count.",
            "Divide the running count by the decks left, and round down.",
            "+7 over 2 decks is +3. -5 over 2 decks is -3.",
        ),
    ),
    INDEX_PLAYS: CourseStep(
        partial(drill.start, SUBJECT, INDEX_PLAYS),
        INDEX_PLAYS,
        (
            "At a high count more tens are coming, so stand, double and split sooner than the "
            "chart says. At a low one, hit more.",
            f"An index is the true count where a play changes. Insurance's is +{INSURE_AT}.",
            "Read THE INDICES first, at the end of the course's list. Here you get a hand and a "
            "true count, and make the play.",
        ),
    ),
    "YOUR RAMP": CourseStep(
        partial(_require_a_shoe, your_ramp.menu),
        your_ramp.RAMP_CHOSEN,
        (
            "A counter wins by betting more when the true count is high.",
            "A ramp lists the bet at 0 or less, +1, +2 and so on. 1-2-4 is the smallest bet, "
            "then twice it, then four times.",
            "A ramp WINS so many coins in 100 rounds, on average.",
            "It NEEDS so many coins to start with, or bad luck would break you more than "
            "1 time in 20.",
        ),
    ),
    "AT THE TABLE": CourseStep(
        partial(_require_a_shoe, partial(between_rounds, at_the_table.practice_page)),
        PRACTICE_PASSED,
        (
            "Put it together, from a new shoe. You play for practice chips, so your bank is safe.",
            "Count every card that is turned up. After a shuffle, start again with any cards "
            "that are on the table.",
            "Bet by your ramp, and play by your indices.",
            f"Every {QUIZ_EVERY} rounds you are asked the count. After {ROUNDS_TO_PASS} rounds or "
            "more, choose MENU, END PRACTICE for your report.",
        ),
    ),
    "THE TEST": CourseStep(
        partial(_require_a_shoe, partial(between_rounds, at_the_table.the_test_page)),
        TEST_PASSED,
        (
            f"Are you ready? Play one whole shoe beside {at_the_table.SEATS_IN_THE_TEST} others, "
            "with no totals, hints or lessons.",
            "You may be asked the count at any moment, and every bet is checked.",
            "To pass, get 9 in 10 of your plays, counts and bets right. No bet may be over twice "
            "or under half your ramp's.",
        ),
    ),
}


def _introduction_page(name: str, state: State) -> Page:
    """Return the page that explains a step of the course, with a key that starts the step."""
    screen, _, paragraphs = STEPS[name]

    def keys(state: State) -> dict[Key, Choice]:
        return back_keys(state) | ok_keys(go_on("GO", lambda: state.swap(screen)))

    notice = Notice(name.capitalize(), tuple(map(Prose, paragraphs)), title="Counting course")
    return long_notice_page(notice, keys, state)


def _index_groups(rules: Rules, syllabus: Syllabus) -> tuple[Group, ...]:
    from appliance.games.blackjack.school.printed_indices import index_groups  # It loads NumPy.

    return index_groups(rules, syllabus)


def _indices_page(state: State) -> Page:
    def indices_page(groups: tuple[Group, ...], state: State) -> Page:
        return article_screen("The indices", groups)(state)

    listing = job(_index_groups, state.rules, state.saved.player.syllabus)
    return when_answered(listing, indices_page, state)


def _how_many_item(state: State) -> Item:
    """Return the row that chooses how many indices the player is learning."""
    how_many = state.options.indices

    def choose(number: int | None) -> State:
        return state.save(state.session.with_options(state.options._replace(indices=number)))

    choices = list(dict.fromkeys([*INDICES_TO_LEARN, how_many]))
    numbers = Picker(choices, how_many, choose, wraps=True)
    label = worded("HOW MANY INDICES", "HOW MANY")
    return cycling_item(label, numbers, str(how_many or "ALL"))


def _is_passed(state: State, step: CourseStep) -> bool:
    return step.passed_by in state.saved.player.book.best


def _items(state: State) -> list[Item]:
    steps = [
        link_item(
            state,
            f"{number} {name}",
            partial(_introduction_page, name),
            worded("PASSED", "OK") if _is_passed(state, step) else "",
        )
        for number, (name, step) in enumerate(STEPS.items(), 1)
    ]
    return [*steps, link_item(state, "THE INDICES", _indices_page), _how_many_item(state)]


def menu(state: State) -> Page:
    """Return the course's list, with the cursor on the first step that is not yet passed."""
    left = (place for place, step in enumerate(STEPS.values()) if not _is_passed(state, step))
    return menu_page("Counting course", _items, state, at=next(left, len(STEPS) - 1))
