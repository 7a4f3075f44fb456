"""Purses, payouts, bets and the score table, at their limits."""

import pytest

from appliance.model.purse import Purse
from appliance.model.saved import HighScore
from tests.rig import Cabinet, saved_game


def with_bank(coins, *overrides, game="blackjack", **rest):
    cabinet = Cabinet(*overrides, saved=saved_game(game, Purse().restart(coins), **rest))
    cabinet.start()
    return cabinet


def cash_out(cabinet):
    cabinet.menu("CASH OUT")
    cabinet.confirm()


@pytest.mark.parametrize(
    ("purse", "legal"),
    [
        (Purse(0, rounds=1, wagered=500, granted=500), True),
        (Purse(50_000, granted=50_000), True),
        (Purse(50_001, granted=50_001), False),
        (Purse(-1, granted=-1), False),
        (Purse(501, granted=500), False),
        (Purse(500, rounds=-1, granted=500), False),
        (Purse(501, wagered=-1, granted=500), False),
        (Purse(499, paid=-1, granted=500), False),
    ],
    ids=str,
)
def test_a_legal_purse_is_in_range_and_explained_by_meters_that_only_go_up(purse, legal):
    assert purse.is_legal() == legal


@pytest.mark.parametrize("amount", [-1, 501])
def test_a_purse_stakes_only_what_it_holds(amount):
    with pytest.raises(ValueError):
        Purse().restart(500).stake(amount)


def test_the_meters_add_up_over_rounds_and_a_fresh_start():
    purse = Purse().restart(500).stake(10).settle(25).stake(515).settle(0).restart(500)
    assert purse == Purse(balance=500, rounds=2, wagered=525, paid=25, granted=1000)


def test_a_player_on_22_loses(cabinet):
    cabinet.deal("TS 2H", "9C 8D", "KC")
    cabinet.press("HIT")
    assert (cabinet.saved.in_round, cabinet.bank) == (False, 490)


def test_a_dealer_on_22_pays(cabinet):
    cabinet.deal("TS 2H", "TC 6D", "6S")
    cabinet.press("STD")
    assert cabinet.bank == 510


FULL_TABLE = tuple(HighScore(bank, "ANN") for bank in (1000, 900, 800, 700, 600))


def test_a_bank_that_only_ties_the_last_of_a_full_table_is_not_signed():
    cabinet = with_bank(600, scores=FULL_TABLE)
    cash_out(cabinet)
    assert (cabinet.saved.scores, cabinet.shows("INITIALS")) == (FULL_TABLE, False)


def test_a_bank_that_beats_the_last_of_a_full_table_takes_its_place():
    cabinet = with_bank(601, scores=FULL_TABLE)
    cash_out(cabinet)
    assert cabinet.saved.scores == (*FULL_TABLE[:4], (601, "---", cabinet.saved.player.id))


def test_the_next_player_starts_on_the_smallest_bet(cabinet):
    cabinet.start()
    cabinet.press("+", "+")
    cabinet.deal("TS 9H", "TC 9D")
    cabinet.press("STD")
    assert cabinet.saved.round.bet == 30
    cash_out(cabinet)
    cabinet.press("OK")
    cabinet.deal("TS 9H", "TC 9D")
    assert cabinet.saved.round.bet == 10


def test_the_smallest_bet_is_enough_to_be_invited_to_play():
    rich, just_enough, short = (with_bank(coins).frame.scene for coins in (500, 10, 9))
    assert rich.invitation == just_enough.invitation != short.invitation


def test_a_first_poker_bet_is_one_coin():
    cabinet = with_bank(500, game="poker")
    cabinet.press("DEAL")
    assert (cabinet.saved.round.bet, cabinet.bank) == (1, 499)


@pytest.mark.parametrize("bet", [9998, 10_000])
def test_a_long_bet_is_shown_whole_beside_the_keys(bet):
    cabinet = with_bank(20_000, f"blackjack.max_bet={bet}")
    cabinet.bet_the_most()
    assert cabinet.screen[3][:8].endswith(str(bet))
    assert "-" in cabinet.lit
