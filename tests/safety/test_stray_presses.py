"""The places where a stray press could cost coins, and what stands in its way."""

import pytest

from appliance.model.players import Options, Pace
from appliance.model.purse import Purse
from appliance.panel.keys import Key
from tests.rig import Cabinet, saved_game
from tests.safety.test_every_press_counts import dealt, paced
from tests.storage.states import player


@pytest.mark.parametrize("gap", [0.7, 1.1])
def test_tapping_no_to_insurance_leads_to_the_hand_and_no_further(gap):
    cabinet = dealt("TS TH", "AC 7D")
    assert cabinet.screen[2:] == ["INSURE 5?   BANK 490", "DEAL: NO    YES     "]
    cabinet.tap("NO", 10, gap)
    assert (cabinet.saved.round.moves, "STD" in cabinet.lit) == (("decline",), True)


def test_tapping_yes_to_insurance_does_not_split():
    cabinet = dealt("8S 8H", "AC 7D")
    cabinet.tap("YES", 10, 0.7)
    assert any("INSURANCE LOST" in screen[2] for screen in cabinet.watch(4))
    assert (cabinet.saved.round.moves, cabinet.lit) == (("insure",), {"DEAL", "MENU"})
    cabinet.press("DEAL")
    assert "SPL" in cabinet.lit


def test_a_large_rise_is_asked_about_once_and_back_undoes_it(cabinet):
    cabinet.press("DEAL", *["+"] * 4, "DEAL")
    assert (cabinet.shows("BET 50?"), cabinet.bank) == (True, 500)
    cabinet.press("BACK")
    assert cabinet.screen[3].startswith("BET 10 ")
    cabinet.press(*["+"] * 4)
    cabinet.stack("TS 9C TH TD")
    cabinet.tap("DEAL", 6, 0.5)
    assert (cabinet.shows("PRESS LONGER"), cabinet.bank) == (True, 500)
    cabinet.press_firmly("YES")
    cabinet.press("STD", "DEAL")
    assert cabinet.saved.player.bank.wagered == 100


@pytest.mark.parametrize(("coins", "asks"), [(50, True), (500, False)])
def test_a_threefold_rise_is_asked_about_only_if_it_is_most_of_the_bank(coins, asks):
    cabinet = Cabinet(saved=saved_game(bank=Purse().restart(coins)))
    cabinet.press("DEAL", "+", "+", "DEAL")
    assert cabinet.shows("BET 30?") == asks


def test_five_coins_at_poker_are_not_asked_about():
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.press("DEAL", "MAX", "DEAL")
    assert cabinet.bank == 495


def test_drawing_five_takes_a_short_hold_and_a_tap_says_so():
    cabinet = paced("poker")
    cabinet.start()
    cabinet.stack("5S 6H 7D 8C 9S")
    cabinet.tap("DEAL", 12, 0.5)
    assert cabinet.saved.in_round and cabinet.shows("DRAW 5? PRESS LONGER")
    cabinet.press_firmly("DEAL")
    assert not cabinet.saved.in_round


@pytest.mark.parametrize(("pace", "bet"), [(Pace.USUAL, 30), (Pace.SLOW, 20)])
def test_at_the_slow_pace_a_lingering_finger_steps_once(pace, bet):
    cabinet = paced(pace=pace)
    cabinet.start()
    cabinet.hold("+", 0.8)
    assert cabinet.daemon.state.view.bet == bet


def test_each_player_keeps_their_own_pace():
    ann = player("ANN", 900)._replace(options=Options(pace=Pace.SLOW))
    cabinet = Cabinet(saved=saved_game(roster=(ann,)))
    cabinet.choose("ANN")
    cabinet.menu("OPTIONS")
    assert cabinet.shows("PACE SLOW")
    cabinet.leave()
    cabinet.play_as("GUEST")
    cabinet.menu("OPTIONS")
    assert cabinet.shows("PACE USUAL")


def test_tapping_deal_through_a_deck_stops_at_the_question():
    cabinet = paced()
    cabinet.menu("COUNTING COURSE", "1 RUNNING COUNT")
    cabinet.press("GO")
    cabinet.choose("YOUR OWN PACE")
    screens = cabinet.tap(Key.DEAL, 55, 0.25)
    assert any("45 OF 46" in screen[0] for screen in screens)
    assert cabinet.shows("THE RUNNING COUNT?") and cabinet.shows("0? PRESS LONGER")


def test_tapping_stand_in_a_party_stands_only_your_own_hand():
    cabinet = paced()
    cabinet.menu("PARTY", "START")
    cabinet.stack("TS 5S 9C TH 6H 7D")
    cabinet.press("DEAL", "DEAL")
    cabinet.settle()
    cabinet.tap("STD", 8, 0.7)
    assert [seat.moves for seat in cabinet.saved.round.seats] == [("stand",), ()]
    assert any("BLUE'S GO" in screen[2] for screen in cabinet.watch(4))
