"""Whatever poker has taught is never marked wrong, and what it says in a reason is true."""

import random
import re
from functools import partial

import pytest

from appliance.cards.deck import DECK, parse
from appliance.games.catalogue import GAMES
from appliance.games.poker import school
from appliance.games.poker.advice import Deal
from appliance.games.poker.engine import held_cards
from appliance.games.poker.hold_names import name_of
from appliance.games.poker.printed import chart_lines
from appliance.games.poker.rules import Rules
from appliance.model.question import Training, rank_plays
from appliance.model.syllabus import Syllabus
from appliance.panel.keys import SOFT_KEYS, Key
from tests.coach.test_reasons import check_poker_reason
from tests.rig import Cabinet
from tests.sweeps import sweep

MACHINES = {"house": Rules()} | {name: one.rules for name, one in GAMES["poker"].tables.items()}
# The chart and perfect play differ on these, in Deuces Wild.
FINE_POINTS = ["7H TS 3H 6H QS", "2D 9D 5D AS JS"]


def deals(rules):
    chance = random.Random(1)
    hands = [*map(parse, FINE_POINTS), *(bytes(chance.sample(DECK, 5)) for _ in range(8))]
    return [Deal(rules, hand, coins) for hand in hands for coins in (2, 5)]


def read_off_the_chart(deal, listed):
    """As a person would, from the printed list."""
    names = {hold: name_of(deal.rules, held_cards(deal.cards, hold)) for hold in deal.plays}
    wilds = sum(map(deal.rules.is_wild, deal.cards))
    for entry in (entry for entry in listed if entry.wilds == wilds):
        for wanted in entry.names:
            if fits := [
                hold
                for hold, name in names.items()
                if name and wanted in (name, name._replace(detail=""))
            ]:
                return fits
    pytest.fail("the chart has no line for this deal")


@sweep
@pytest.mark.parametrize("rules", MACHINES.values(), ids=MACHINES)
def test_taught_holds_are_marked_right_and_a_missed_deal_is_drilled_the_same(rules):
    listed, chance = chart_lines(rules), random.Random(2)
    for deal in sorted(deals(rules), key=lambda deal: deal.coins):
        values, charted = deal.answer(), read_off_the_chart(deal, listed)
        hint = rank_plays(values)[0]
        for training in Training:
            assert not deal.mark(hint, training).cost
            for hold in charted:
                is_fine_point = training is Training.COUNTER and values[hold] < values[hint]
                mark = deal.mark(hold, training)
                assert (mark.cost, bool(mark.gain)) == (0, is_fine_point)
            played = chance.choice(rank_plays(values)[8:])
            mark = deal.mark(played, training)
            assert mark.cost and not deal.mark(mark.better, training).cost
            check_poker_reason(deal, mark.reason, mark.better, played)

            material = school.SUBJECT.prepare(rules, Syllabus(), "MY MISSES", (mark.hand,))
            exercise, again = material.exercises[mark.hand], Deal.from_key(rules, mark.hand)
            assert sorted(again.answer().values()) == sorted(values.values())
            right = {frozenset(held_cards(again.cards, hold)) for hold in exercise.right}
            for hold in (hint, *charted, mark.better, played):
                is_right = frozenset(held_cards(deal.cards, hold)) in right
                assert is_right == (not deal.mark(hold, training).cost)


def test_a_drill_says_what_was_held_and_gives_perfect_play_as_a_fine_point():
    rules, key = MACHINES["deuces-wild"], "3H 6H 7H TS QS"
    explain = partial(school.SUBJECT.explain, rules, Syllabus(), key)
    deal = Deal.from_key(rules, key)
    charted, perfect = deal.right_holds()[0], rank_plays(deal.answer())[0]
    assert re.fullmatch(
        r"Hold (.♥){3}\..* A fine point: perfect play holds (.♠){2}\.", " ".join(explain(charted))
    )
    assert "better than the chart" in explain(perfect)[-1]
    assert "and all five 0.00." in explain(31)[0]


def test_the_best_hold_and_its_weak_hand_depend_on_the_coins_bet():
    cabinet = Cabinet("cabinet.games=poker", "poker.short_royal=250")
    cabinet.stack("JS QS KS 4S 9D")  # three to a royal at five coins, but four to a flush at four
    cabinet.press("DEAL", "-", "DEAL", "HINT")
    assert cabinet.shows("J♠Q♠K♠4♠")
    cabinet.press(*SOFT_KEYS[:2], "DEAL")
    cabinet.drill("MY MISSES")
    assert cabinet.shows("BETTING 4 COINS")
    spades = [key for at, key in enumerate(SOFT_KEYS) if cabinet.screen[2][4 * at + 1] == "♠"]
    cabinet.press(*spades, "DEAL")
    assert cabinet.shows("RIGHT")


def test_the_first_round_is_guided_to_a_win_and_touches_no_bank():
    cabinet = Cabinet("cabinet.games=poker")
    before = cabinet.saved.player
    cabinet.menu("A FIRST ROUND")
    cabinet.press("DEAL", "DEAL")
    for key in (Key.ONE, Key.THREE):
        marked = [card.advised for card in cabinet.frame.scene.cards]
        assert marked == [other is key for other in SOFT_KEYS]
        cabinet.press(key)
    cabinet.press("DEAL")
    assert cabinet.screen[1:3] == ["DEAL SWAPS THE REST ", "K♦  7♣  K♥  4♠  9♦  "]
    cabinet.press("DEAL")
    assert cabinet.shows("PAID 15")
    cabinet.press("DEAL", "DEAL", "DEAL")
    assert cabinet.shows("PRESS DEAL") and cabinet.saved.player == before
