"""Small shoes, played out in every order on the real engine, with none of the coach's algebra."""

import random
from dataclasses import replace
from itertools import combinations
from statistics import fmean

import pytest

from appliance.cards.deck import DECK, parse
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.rules import engine as blackjack
from appliance.games.blackjack.rules import payouts
from appliance.games.blackjack.rules.house_rules import HUNDRED_POINT, TEN_POINT, HoleCard, Rules
from appliance.games.blackjack.rules.round import Hand, Phase, Round
from appliance.games.poker import engine as poker
from appliance.games.poker.coach.holds import hold_values
from appliance.games.poker.pay_tables import VARIANTS
from appliance.games.poker.rules import Rules as PokerRules
from tests.sweeps import cases, sweep


class NeedsCard(Exception):
    pass


def no_more_cards(discards):
    raise NeedsCard


def without(cards, card):
    return cards.replace(bytes([card]), b"", 1)


def worth(worlds, move):
    """The chance-weighted net of a move, over worlds that look the same to the player.

    A world is a round, the cards left and its chance. When the engine runs out of cards, the
    world branches into one for each card that could come.
    """
    total, seen, worlds = 0.0, {}, list(worlds)
    while worlds:
        round, left, chance = worlds.pop()
        try:
            after = blackjack.play(round, move, 1000, no_more_cards)
        except NeedsCard:
            cards, *places = round.shoe
            for card in set(left):
                branch = round._replace(shoe=Shoe(cards + bytes([card]), *places))
                worlds.append((branch, without(left, card), chance * left.count(card) / len(left)))
            continue
        if after.is_open:
            seen.setdefault(after.hands, []).append((after, left, chance))
        else:
            total += chance * (payouts.payout(after) - after.staked) / after.bet
    for alike in seen.values():
        total += max(worth(alike, then) for then in blackjack.legal_moves(alike[0][0], 1000))
    return total


def position(rules, cards, dealer, shoe=b""):
    return Round(rules, 10, Shoe(shoe), dealer, (Hand(cards, 10),), 0, 0, (), Phase.PLAYING)


def agree(rules, cards, up, unseen):
    """Check every move of a hand, and give their values."""
    worlds = [(position(rules, cards, up), unseen, 1)]
    if rules.hole_card is not HoleCard.NONE:
        hands = {hidden: position(rules, cards, up + bytes([hidden])) for hidden in set(unseen)}
        worlds = [
            (round, without(unseen, hidden), unseen.count(hidden))
            for hidden, round in hands.items()
            if not blackjack.dealer_has_natural(round)
        ]
    weight = sum(count for _, _, count in worlds)
    values = Decision.of(position(rules, cards, up, unseen), 1000).answer()
    assert values == pytest.approx(
        {move: worth(worlds, move) / weight for move in values}, abs=1e-10
    )
    assert list(values) == blackjack.legal_moves(worlds[0][0], 1000)
    return values


HOUSES = {
    "S17": Rules(max_hands=1),
    "H17": Rules(max_hands=1, dealer_hits_soft_17=True, double_on="10-11"),
    "no hole card": Rules(max_hands=1, hole_card=HoleCard.NONE),
    "ten-point": TEN_POINT,
    "hundred-point": HUNDRED_POINT,
}
HANDS, UPCARDS = ["TC 6C", "AC 6C", "9C 2C", "4C 3C 5C"], ["AC", "TC", "6C", "2C"]


@pytest.mark.parametrize("seed", cases(["", "again"]))
@pytest.mark.parametrize("up", UPCARDS)
@pytest.mark.parametrize("house", HOUSES)
def test_move_values_from_a_depleted_shoe_match_enumeration(house, up, seed):
    """Each house meets every hand and every upcard, and between them they meet every pairing."""
    chance = random.Random(house + up + seed)
    cards = parse(HANDS[(list(HOUSES).index(house) + UPCARDS.index(up)) % len(HANDS)])
    agree(HOUSES[house], cards, parse(up), bytes([0, 9, 9, *chance.choices(range(10), k=7)]))


@sweep
@pytest.mark.parametrize("up", ["AC", "TC", "6C"])
@pytest.mark.parametrize("hole_card", [HoleCard.PEEK, HoleCard.NONE])
def test_the_value_of_resplitting_aces_matches_enumeration(hole_card, up):
    unseen, hand = parse("AC AC AC 5C 5C 8C 8C TC TC TC TC TC"), parse("AC AC")
    limits = [{}, {"resplit_aces": True, "max_hands": 3}, {"resplit_aces": True}]
    splits = [
        agree(Rules(hole_card=hole_card, **limit), hand, parse(up), unseen)["split"]
        for limit in limits
    ]
    assert splits == sorted(splits)
    assert up != "6C" or len(set(splits)) == 3


@pytest.mark.parametrize("hole_card", [HoleCard.PEEK, HoleCard.NONE])
def test_the_limits_on_doubling_hold_after_a_split(hole_card):
    """Each split four draws to 9, 10 or 14, and the dealer is nearly sure to bust."""
    unseen, hand = parse("5C 6C" + " TC" * 14), parse("4C 4C")
    splits = [
        agree(Rules(max_hands=2, double_on=totals, hole_card=hole_card), hand, parse("6C"), unseen)[
            "split"
        ]
        for totals in ("10-11", "9-11", "any")
    ]
    assert splits[0] < splits[1] <= splits[2]


def test_a_shoe_about_to_run_dry_counts_in_the_discards():
    round = position(replace(Rules(), decks=1), parse("2C 2D"), parse("6C 5D"))
    round = round._replace(shoe=Shoe(parse("TC " * 16 + "2C 6C 2D 5D 3C"), 16, 20))
    refilled = round._replace(shoe=Shoe(parse("TC " * 16 + "3C")))
    assert Decision.of(round, 1000).answer() == Decision.of(refilled, 1000).answer()


def test_insurance_follows_the_tens_that_are_left():
    round = position(Rules(), parse("9C 9D"), parse("AC 5D"), parse("KC QC 2C"))
    assert Decision.of(round._replace(phase=Phase.INSURANCE), 1000).answer() == {
        "insure": 0.25,
        "decline": 0,
    }


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("cards", ["AH 2H 4H 5D JH", "AC AD AH 2S 2D"])
def test_poker_holds_of_three_or_more_cards_match_enumeration(variant, cards):
    rules, hand = PokerRules(variant), parse(cards)
    values, rest = hold_values(rules, hand), set(DECK) - set(hand)
    for hold in (hold for hold in range(32) if hold.bit_count() >= 3):
        held = tuple(bool(hold >> at & 1) for at in range(5))
        draws = combinations(rest, held.count(False))
        rounds = (poker.Round(rules, 1, hand + bytes(draw), held) for draw in draws)
        assert values[hold] == pytest.approx(fmean(poker.payout(poker.draw(one)) for one in rounds))
