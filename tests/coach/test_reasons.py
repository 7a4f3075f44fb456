"""Every question of every drill against every wrong answer: the reason compares, and is true."""

import re

import pytest

from appliance.cards.deck import faces, parse
from appliance.games.blackjack.coach.causes import Cause, causes
from appliance.games.blackjack.coach.chances import chances
from appliance.games.blackjack.coach.chart import INSURANCE, Cell
from appliance.games.blackjack.coach.reasons import DOING, move_values, unseen_at
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.school import drills
from appliance.games.blackjack.school.questions import (
    DECKS_LEFT,
    DRILLS,
    INDEX_PLAYS,
    TRUE_COUNT,
    decision_of,
)
from appliance.games.catalogue import GAMES
from appliance.games.poker import school as poker
from appliance.games.poker.advice import Deal
from appliance.games.poker.coach.holds import hold_chances
from appliance.games.poker.engine import held_cards
from appliance.games.poker.reasons import hand_words
from appliance.games.poker.rules import Rules as PokerRules
from appliance.model.syllabus import Syllabus
from appliance.panel.lcd.pages import paging
from appliance.panel.scene import Notice
from appliance.panel.words import Prose
from tests.sweeps import cases

TABLES = {"house": Rules()} | {name: one.rules for name, one in GAMES["blackjack"].tables.items()}
MACHINES = {"house": PokerRules()} | {name: it.rules for name, it in GAMES["poker"].tables.items()}
EVERY_INDEX = Syllabus(indices=None)
# How a sentence names each cause.
NAMED_BY = {
    Cause.IMPROVES: r"17 to 21|but \d+% of cards improve",
    Cause.SPOILS: "weaken",
    Cause.BUSTS: "of cards bust",
    Cause.DRAWS_AGAIN: "gets one card|draw again",
    Cause.SECOND_BET: "With one card.*second bet",
    Cause.SECOND_HAND: "the dealer, so a second bet",
    Cause.NEW_HANDS: "is a better",
    Cause.GIVES_UP: "Give up only|save half",
}


def lcd_pages(words):
    return len(paging(Notice("Wrong", (Prose(words),))))


def explained(hand, answer, rules=TABLES["house"]):
    return drills.SUBJECT.explain(rules, EVERY_INDEX, hand, answer)[0]


def quoted_nets(sentence, better, worse):
    net = r"(wins |loses |costs nothing)?([\d.]*\d)?"
    found = re.fullmatch(f"Per 100 bet, {DOING[better]} {net} and {DOING[worse]} {net}", sentence)
    verbs = found[1], found[3] or found[1]
    return [
        float(figure or 0) * (-1 if verb == "loses " else 1)
        for verb, figure in zip(verbs, (found[2], found[4]), strict=True)
    ]


def check_figures_of_the_cause(sentence, odds, better):
    claims = {
        r"busts (?:only )?(\d+)%": odds.dealer_busts,
        r"(\d+)% of cards bust": odds.busting.chance,
        r"(\d+)% of cards weaken": odds.spoiling.chance,
        r"(\d+)% (?:of cards )?(?:make|improve)": odds.improving.chance,
        r"(\d+)% of cards leave you under": odds.left_weak,
        r"beats (?:it|\d+ in) (\d+)%": odds.standing.loses,
        r"wins (\d+)%": odds.one_card.wins,
        r"loses (\d+)%": odds.one_card.loses,
    }
    checked = [
        int(figure) == round(100 * chance)
        for pattern, chance in claims.items()
        for figure in re.findall(pattern, sentence)
    ]
    assert all(checked) and len(checked) == sentence.count("%")
    assert "No card can bust" not in sentence or not odds.busting.chance
    if "With one card" in sentence:
        wins, loses = (round(100 * chance) for chance in odds.one_card)
        assert wins >= loses if better is Move.DOUBLE else wins <= loses


@pytest.mark.parametrize("drill", [*DRILLS, INDEX_PLAYS])
@pytest.mark.parametrize("table", cases(TABLES))
def test_a_blackjack_reason_sets_the_right_play_beside_the_answer_given(table, drill):
    rules, reasons = TABLES[table], 0
    material = drills.SUBJECT.prepare(rules, EVERY_INDEX, drill, ())
    for hand, exercise in cases(material.exercises.items(), 25):
        cell = Cell.from_key(hand)
        decision = decision_of(rules, cell, EVERY_INDEX)
        values, better = move_values(decision, cell.true), exercise.right[0]
        for worse in set(decision.moves) - set(exercise.right):
            reasons += 1
            words = explained(hand, worse, rules)
            _, comparison, cause = words.split(". ", 2)
            more, less = quoted_nets(comparison, better, worse)
            assert more > less and lcd_pages(words) <= 4, words
            assert [more, less] == pytest.approx(
                [100 * values[better], 100 * values[worse]], abs=0.5
            )
            if cell.line == INSURANCE:
                assert (float(re.search(r"([\d.]+)%", cause)[1]) >= 33.3) == (better is Move.INSURE)
                continue
            odds = chances(rules, decision.hand, decision.up, unseen_at(decision, cell.true))
            parts = causes(better, worse, values, odds)
            assert sum(parts.values()) == pytest.approx(values[better] - values[worse])
            (named,) = (one for one, pattern in NAMED_BY.items() if re.search(pattern, cause))
            assert parts[named] == max(parts.values()) > 0, words
            check_figures_of_the_cause(cause, odds, better)
    assert reasons >= 20


@pytest.mark.parametrize(
    ("hand", "answer", "words"),
    [
        (
            "soft 13 4",
            Move.DOUBLE,
            "Hit. Per 100 bet, hitting wins 10 and doubling 7. A double gets",
        ),
        (
            "soft 16 4",
            Move.HIT,
            "Double. Per 100 bet, doubling wins 6 and hitting 4. With one card",
        ),
        (
            "soft 18 9",
            Move.STAND,
            "Hit. Per 100 bet, hitting loses 10 and standing 18. A 9 beats it",
        ),
        (
            "soft 18 7",
            Move.HIT,
            "Stand. Per 100 bet, standing wins 40 and hitting 17. 46% of cards",
        ),
        (
            "pair 9 6",
            Move.HIT,
            "Split. Per 100 bet, splitting wins 46 and hitting loses 60. 77% of",
        ),
    ],
)
def test_plays_that_once_shared_a_figure_each_have_their_own_reason(hand, answer, words):
    assert explained(hand, answer).startswith(words)


@pytest.mark.parametrize("table", cases(TABLES))
def test_no_index_play_is_marked_wrong_for_next_to_nothing(table):
    material = drills.SUBJECT.prepare(TABLES[table], EVERY_INDEX, INDEX_PLAYS, ())
    for hand, exercise in material.exercises.items():
        cell = Cell.from_key(hand)
        values = move_values(decision_of(TABLES[table], cell, EVERY_INDEX), cell.true)
        costs = [
            values[exercise.right[0]] - values[move] for move in values.keys() - exercise.right
        ]
        assert all(round(100 * cost, 1) > 0 for cost in costs)


@pytest.mark.parametrize(
    ("drill", "answer", "said"), [(TRUE_COUNT, 40, "+40"), (DECKS_LEFT, 9.5, "9.5")]
)
def test_a_counting_reason_speaks_of_the_answer_given_and_fits(drill, answer, said):
    for hand in drills.SUBJECT.prepare(Rules(), Syllabus(), drill, ()).course:
        words = explained(hand, answer)
        assert words.startswith(f"You said {said}. ") and lcd_pages(words) <= 4


def check_poker_reason(deal, words, better, worse):
    def cards(hold, nothing):
        return {0: nothing, 31: "all five"}.get(hold, "".join(faces(held_cards(deal.cards, hold))))

    found = re.fullmatch(r"Hold (.+)\. That averages (\S+) a coin, and (.+) (\S+)\. (.+)", words)
    assert (found[1], found[3]) == (cards(better, "nothing"), cards(worse, "drawing five"))
    values, rules = deal.answer(), deal.rules.at(deal.coins)
    assert float(found[2]) > float(found[4]) and lcd_pages(words) <= 4, words
    assert [float(found[2]), float(found[4])] == pytest.approx(
        [values[better], values[worse]], abs=0.0051
    )
    ahead, behind = (hold_chances(rules, deal.cards, hold) for hold in (better, worse))
    leads = {score: pays * (ahead[score] - behind[score]) for score, pays in rules.lines.items()}
    largest = max(leads, key=leads.get)
    assert re.match(rf"(Only this hold can make|It \w+) {re.escape(hand_words(largest))}", found[5])
    assert "Only" not in found[5] or not behind[largest]


@pytest.mark.parametrize("machine", cases(MACHINES))
def test_a_poker_reason_names_the_hand_that_differs_most_between_the_two_holds(machine):
    rules = MACHINES[machine]
    material = poker.SUBJECT.prepare(rules, Syllabus(), poker.CLOSE_CALLS, ())
    assert len(material.course) >= 60
    for key, exercise in cases(material.exercises.items(), 10):
        deal = Deal.from_key(rules, key)
        for worse in set(deal.plays) - set(exercise.right):
            (words,) = poker.SUBJECT.explain(rules, Syllabus(), key, worse)
            check_poker_reason(deal, words, exercise.right[0], worse)


def test_suited_high_cards_are_held_for_the_flush_and_the_royal():
    deal = Deal(PokerRules(), parse("AC JD 4S KD 3S"))
    assert deal.reason(0b01010, 0b00011).endswith("Only this hold can make a flush or a royal.")
