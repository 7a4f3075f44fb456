"""A sitting's summary, and the challenge."""

import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.model.misses import Miss
from appliance.model.saved import Challenged
from appliance.model.sitting import Marks, Sitting, Staked
from tests.rig import Cabinet, saved_game


def a_mistake_and_a_blackjack(cabinet):
    cabinet.start()
    cabinet.press(*["+"] * 7)
    cabinet.deal("TS TH", "6C TD", "KS")
    cabinet.press("HIT")
    cabinet.deal("AS KH", "9C 7D")


def test_the_summary_prices_the_edge_and_the_mistakes_with_training_off(cabinet, command):
    a_mistake_and_a_blackjack(cabinet)
    values = json.loads(command("advise", "blackjack", "T T", "--up=6", "--json").out)["ev"]
    assert 100 * (values["hit"] - values["stand"]) == pytest.approx(-155.5, abs=0.05)
    cabinet.menu("THIS SITTING")
    assert cabinet.screen == [
        "2 ROUNDS       UP 50",
        "LUCK          +206.2",
        "1 MISTAKE     -155.5",
        "HOUSE EDGE -0.7   OK",
    ]
    assert cabinet.report.plays == 0


@pytest.mark.parametrize(("decks", "edge", "luck"), [(6, -0.7, 206.2), (7, None, None)])
def test_status_gives_the_sittings_luck_and_edge_where_they_need_no_coach(
    command, tmp_path, decks, edge, luck
):
    cabinet = Cabinet(f"blackjack.decks={decks}")
    a_mistake_and_a_blackjack(cabinet)
    (tmp_path / "image").write_bytes(cabinet.chip.image)
    flags = ["--json", "--eeprom", tmp_path / "image"]
    sitting = json.loads(command("status", *flags).out)["sitting"]
    assert sitting == {"rounds": 2, "net": 50, "edge": edge, "mistakes": -155.5, "luck": luck}


def test_outside_training_a_mark_costs_no_write_and_a_power_cut_counts_it_once(cabinet):
    cabinet.deal("TS TH", "6C TD", "KS")
    writes = cabinet.chip.writes
    cabinet.press("HIT")
    cabinet.wait(1)
    assert cabinet.chip.writes == writes + 1
    cabinet.power_cycle()
    cabinet.menu("THIS SITTING")
    assert cabinet.shows("1 MISTAKE      -15.6")


def test_cashing_out_shows_the_sitting_and_starts_another():
    cabinet = Cabinet("blackjack.blackjack_pays=1:1")
    a_mistake_and_a_blackjack(cabinet)
    cabinet.thinking_time = 2
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    assert cabinet.screen[:2] == ["2 ROUNDS       LEVEL", "WORKING IT OUT...   "]
    cabinet.wait(2)
    assert (cabinet.shows("HOUSE EDGE -5.2"), cabinet.saved.sitting) == (True, Sitting())


def test_rounds_for_points_are_no_part_of_a_sitting():
    cabinet = Cabinet("cabinet.games=hundred-point")
    cabinet.stack("TS TC TH 8D KS")
    cabinet.press("DEAL", "HIT", "DEAL")
    assert cabinet.saved.sitting == Sitting()


@given(
    st.integers(-(10**6), 10**6), st.integers(0, 10**7), st.floats(0, 1e5), st.floats(-0.01, 0.2)
)
def test_edge_mistakes_and_luck_add_up_exactly_to_the_net(halves, bets, cost, edge):
    sitting = Sitting(1, Fraction(halves, 2), (Staked("poker", None, bets),), Marks(cost=cost))
    assert Fraction(sum(sitting.parts([edge])), 10) == sitting.net


def challenge(cabinet, first_move, hand):
    cabinet.stack("TS 6C TH TD KS")
    cabinet.menu("CHALLENGE")
    cabinet.press("DEAL")
    assert "HINT" not in cabinet.lit
    cabinet.press(first_move)
    for round in range(19):
        if round == 9:
            cabinet.power_cycle()
        cabinet.deal(hand, "TC 9D")
        cabinet.press("STD")
    cabinet.press("DEAL")


def test_the_challenge_ranks_perfect_losses_above_careless_wins_and_touches_no_bank(cabinet):
    miss = Miss("blackjack", "pair 10 6 TT HSDPR", rules=cabinet.daemon.state.rules)
    before = cabinet.saved.player._replace(misses=(miss,))
    challenge(cabinet, "HIT", "TS TH")
    assert cabinet.screen[:3] == [
        "SKILL         92.22%",
        "#1 ON THE BOARD     ",
        "PLAYS RIGHT    19/20",
    ]
    assert "Chips, for fun +180" in cabinet.frame.lines
    cabinet.press("WHY", "DEAL")
    assert {"You chose HIT", "Better STAND"} <= set(cabinet.frame.lines)
    cabinet.leave()
    cabinet.close_the_report()
    assert "good challenge" not in cabinet.saved.player.book.best
    challenge(cabinet, "STD", "TS 8H")
    cabinet.power_cycle()
    cabinet.settle()
    cabinet.close_the_report()
    assert {"good challenge", "perfect challenge"} < cabinet.saved.player.book.best.keys()
    assert (
        cabinet.saved.player._replace(book=before.book),
        cabinet.saved.scores,
        cabinet.saved.sitting,
    ) == (
        before,
        (),
        Sitting(),
    )
    cabinet.menu("CHALLENGE BOARD")
    assert cabinet.screen[:3] == [
        "BLACKJACK SKILL     ",
        "1. GUEST        100%",
        "2. GUEST      92.22%",
    ]


def test_a_full_challenge_board_keeps_its_best_five_and_the_other_games_lines():
    board = (*[Challenged("ANN", "blackjack", 0.9, 25)] * 5, Challenged("BOB", "poker", 0.5, 20))
    cabinet = Cabinet(saved=saved_game(challenges=board))
    challenge(cabinet, "HIT", "TS TH")
    cabinet.press("DEAL")
    assert [line.name for line in cabinet.saved.challenges] == ["GUEST", *["ANN"] * 4, "BOB"]
