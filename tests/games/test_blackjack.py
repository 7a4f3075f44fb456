from fractions import Fraction

import pytest

from appliance.cards.deck import DECK, parse, spell
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.rules import engine as blackjack
from appliance.games.blackjack.rules import payouts
from appliance.games.blackjack.rules.engine import legal_moves
from appliance.games.blackjack.rules.hands import is_soft, total
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move
from appliance.model.purse import Purse


def played(player, dealer, then="", moves="", spare=490, **rules):
    (first, second), (up, hidden) = player.split(), dealer.split()
    stacked = parse(f"{first} {up} {second} {hidden} {then}")
    round = blackjack.deal(Rules(**rules), 10, spare, Shoe(), lambda cards: stacked)
    for move in moves.split():
        round = blackjack.play(round, Move(move), spare, None)
    return round


def net(round):
    assert not round.is_open
    return payouts.payout(round) - round.staked


def test_three_aces_and_a_six_are_soft_19():
    assert (total(parse("AS AH AD 6C")), is_soft(parse("AS AH AD 6C"))) == (19, True)


def test_five_ace_ace_five_is_hard_12():
    assert (total(parse("5S AH AD 5C")), is_soft(parse("5S AH AD 5C"))) == (12, False)


def test_ace_and_ten_after_a_split_pays_even_money():
    assert net(played("AS AH", "9C TD", "KS KH", "split")) == 20


def test_two_naturals_push():
    assert net(played("AS KH", "TC AD")) == 0


@pytest.mark.parametrize(("dealer", "moves"), [("TC AD", ""), ("AD TC", "decline")])
def test_a_dealers_natural_beats_a_drawn_21(dealer, moves):
    """The peek ends the round before the ten that would make 21 can be drawn."""
    round = played("5S 6H", dealer, "KS", moves)
    assert (net(round), legal_moves(round, 490)) == (-10, [])


def test_a_natural_beats_the_21_that_the_dealer_would_draw():
    assert net(played("AS KH", "6C 5D", "KS")) == 15


def test_no_split_after_a_hit():
    assert legal_moves(played("2S 2H", "9C 7D", "2D", "hit"), 490) == [Move.HIT, Move.STAND]


def test_no_double_or_split_without_the_coins():
    round = played("5S 5H", "9C 7D")
    assert legal_moves(round, 9) == [Move.HIT, Move.STAND, Move.SURRENDER]
    with pytest.raises(ValueError, match="double is not a legal move"):
        blackjack.play(round, Move.DOUBLE, 9, None)


def test_no_insurance_without_the_coins():
    assert Move.INSURE not in legal_moves(played("5S 5H", "AC 7D", spare=4), 4)


@pytest.mark.parametrize(("dealer", "bank"), [("TC 9D", 490), ("TC 8D", 500)])
def test_a_loss_is_charged_once_and_a_push_refunded(dealer, bank):
    round = played("TS 8H", dealer, moves="stand")
    assert Purse().restart(500).stake(round.staked).settle(payouts.payout(round)).balance == bank


def test_insurance_returns_its_stake_plus_two_to_one():
    round = played("9S 9H", "AC KD", moves="insure")
    assert (round.staked, payouts.payout(round)) == (15, 15)


def test_an_insured_natural_wins_even_money_either_way():
    assert [net(played("AS KH", f"AC {hidden}", moves="insure")) for hidden in ("KD", "5D")] == [
        10,
        10,
    ]


def test_the_dealer_draws_to_17_even_when_ahead():
    round = played("TS 2H", "TC 6D", "KS", "stand")
    assert (spell(round.dealer), net(round)) == ("TC 6D KS", 10)


@pytest.mark.parametrize(
    ("dealer", "hits", "ends"),
    [
        ("6C AD", True, "6C AD 2S"),
        ("6C AD", False, "6C AD"),
        ("9C AD", True, "9C AD"),
        ("TC 7D", True, "TC 7D"),
    ],
)
def test_hitting_soft_17_does_not_mean_hitting_soft_20(dealer, hits, ends):
    assert spell(played("TS 8H", dealer, "2S", "stand", dealer_hits_soft_17=hits).dealer) == ends


def test_the_dealer_draws_nothing_when_every_hand_has_bust():
    round = played("8S 8H", "2C 3D", "TS TH TD TC", "split hit hit")
    assert (spell(round.dealer), net(round)) == ("2C 3D", -20)


def test_21_stands_by_itself():
    assert net(played("5S 6H", "TC 8D", "TS", "hit")) == 10


def test_a_double_takes_one_card_for_twice_the_stake():
    assert net(played("5S 6H", "TC 8D", "2S", "double")) == -20


def test_split_aces_get_one_card_and_are_not_split_again():
    round = played("AS AH", "9C TD", "AD 5C", "split")
    assert [spell(hand.cards) for hand in round.hands] == ["AS AD", "AH 5C"]
    assert net(round) == -20


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ({}, "hit stand double split"),
        ({"double_after_split": False}, "hit stand split"),
        ({"max_hands": 2}, "hit stand double"),
    ],
)
def test_what_a_split_hand_of_equal_values_may_do(rules, moves):
    assert legal_moves(played("KS TH", "9C 7D", "QD", "split", **rules), 490) == moves.split()


def test_house_rules_withdraw_moves():
    round = played("8S 8H", "AC 7D", max_hands=1, surrender=False, insurance=False)
    assert legal_moves(round, 490) == ["hit", "stand", "double"]


def test_a_natural_at_six_to_five_wins_12_on_a_bet_of_10():
    assert net(played("AS KH", "9C 7D", blackjack_pays=Fraction(6, 5))) == 12


def test_a_shoe_that_runs_dry_takes_in_the_discards_but_not_the_table():
    cards, shoe = Shoe(DECK, discarded=47, drawn=51).draw(3, lambda discards: discards[::-1])
    assert list(cards) == [51, 46, 45]
    assert shoe.is_whole()
    assert list(shoe.cards[: shoe.drawn]) == [47, 48, 49, 50, 51, 46, 45]


def test_the_bet_ladder_runs_from_the_smallest_bet_to_the_largest():
    assert Rules().ladder == (10, 20, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500)
    assert Rules(min_bet=4, max_bet=30).ladder == (4, 8, 12, 16, 20, 24, 30)
