"""Several seats on the engine that deals a lone hand."""

import random
from collections import Counter

import pytest

from appliance.cards.deck import DECK
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.coach.decision import Decision, values_of
from appliance.games.blackjack.rules import engine, payouts
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move
from appliance.games.catalogue import GAMES

TABLES = {"house": Rules()} | {name: one.rules for name, one in GAMES["blackjack"].tables.items()}
SPARE = 1000


def replayed_alone(round, seat, drawn):
    """The same seat's cards and moves against the same dealer, with nobody else there."""
    own = round.at(seat)
    lap, start = len(round.seats) + 1, round.shoe.cards[round.shoe.discarded :]
    hole = round.dealer[1:2] if round.rules.hole_card != "none" else b""
    top = bytes([start[seat], round.dealer[0], start[lap + seat]]) + hole + drawn
    top += round.dealer[1 + len(hole) :]
    alone = engine.deal(round.rules, own.bet, SPARE, Shoe(), lambda cards: top)
    for move in own.moves:
        alone = engine.play(alone, move, SPARE, None)
    return alone


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_every_seat_is_paid_what_its_cards_would_have_paid_alone(rules):
    chance = random.Random(1)

    def shuffle(cards):
        return bytes(chance.sample(cards, len(cards)))

    for _ in range(150):
        others = [(10 * chance.randint(1, 9), SPARE) for _ in range(chance.randint(1, 5))]
        round, drawn = engine.deal(rules, 10, SPARE, Shoe(), shuffle, others), [b""] * 6
        while round.is_open:
            decision, before = Decision.of(round, SPARE), round
            on_show = round.dealer[:1] + b"".join(h.cards for s in round.seats for h in s.hands)
            assert Counter(decision.unseen + values_of(on_show)) == Counter(
                values_of(DECK * rules.decks)
            )
            move = Move.SPLIT if Move.SPLIT in decision.moves else chance.choice(decision.moves)
            round = engine.play(round, move, SPARE, shuffle)
            dealers = len(round.dealer) - len(before.dealer)
            drawn[before.turn] += round.shoe.cards[before.shoe.drawn : round.shoe.drawn - dealers]
        assert round.is_legal()
        for seat, own in enumerate(round.seats):
            alone = replayed_alone(round, seat, drawn[seat])
            assert (alone.is_open, alone.hands, alone.staked) == (False, own.hands, own.staked)
            assert payouts.payout(alone) == payouts.payout(own)


def test_a_table_that_uses_up_its_only_deck_opens_another():
    cards, shoe = Shoe(DECK, 0, 52).draw(1, bytes)
    assert (cards, shoe.is_whole(), shoe.is_spent(1, 1.0)) == (DECK[:1], True, True)


def test_at_a_shared_table_a_small_shoe_is_shuffled_before_it_can_run_short():
    rules, shoe = Rules(decks=1), Shoe(DECK, 0, 30)
    assert engine.deal(rules, 10, 0, shoe, bytes).shoe.discarded == 30
    assert engine.deal(rules, 10, 0, shoe, bytes, [(10, 0)] * 5).shoe.discarded == 0
