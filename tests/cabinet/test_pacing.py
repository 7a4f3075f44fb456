import pytest

from appliance.model.players import Options
from appliance.model.question import Training
from appliance.panel.keys import Key
from tests.rig import Cabinet, saved_game


@pytest.fixture
def cabinet():
    return Cabinet("cabinet.delay_scale=1")


def test_cards_come_one_at_a_time_with_the_keys_dark(cabinet):
    cabinet.deal(player="AH 7D", dealer="9S 6D")
    assert cabinet.shows("SHUFFLING")
    assert cabinet.lit == set()
    assert [(top[:11], mine[:9]) for top, mine, *_ in cabinet.watch(3)[1:]] == [
        ("DEALER     ", "YOU A♥   "),
        ("DEALER 9♠  ", "YOU A♥   "),
        ("DEALER 9♠  ", "YOU A♥ 7♦"),
        ("DEALER 9♠ ▒", "YOU A♥ 7♦"),
        ("DEALER 9♠ ▒", "YOU A♥ 7♦"),
    ]
    assert {"HIT", "STD"} <= cabinet.lit


def test_the_payout_is_saved_at_once_but_not_given_away_before_the_dealer_draws(cabinet):
    cabinet.deal(player="TH 9D", dealer="9S 3D", then="2C KC")
    cabinet.settle()
    cabinet.press("STD")
    assert cabinet.bank == 510
    assert [(top.strip(), money) for top, _, money, _ in cabinet.watch(2.1)] == [
        ("DEALER 9♠ 3♦      12", "BET 10      BANK 490"),
        ("DEALER 9♠ 3♦ 2♣   14", "BET 10      BANK 490"),
        ("DEALER 9♠3♦2♣K♣ BUST", "BET 10      BANK 490"),
        ("DEALER 9♠3♦2♣K♣ BUST", "WON 2       BANK 502"),
    ]
    assert cabinet.frame.live == set()


def test_a_cut_during_the_dealers_draw_neither_costs_nor_refunds(cabinet):
    cabinet.deal(player="TH 6D", dealer="9S 3D", then="8C")
    cabinet.settle()
    cabinet.press("STD")
    cabinet.power_cycle()
    assert cabinet.shows("LAST -10    BANK 490")


def test_a_press_while_the_keys_are_dark_is_dropped_even_if_held_until_they_light(cabinet):
    cabinet.deal(player="2H 3D", dealer="9S 6D")
    cabinet.hold(Key.ONE, 2.9)
    assert "HIT" in cabinet.lit
    assert cabinet.saved.round.moves == ()


def test_split_aces_are_shown_getting_their_one_card_each(cabinet):
    cabinet.deal(player="AH AD", dealer="9S 8D", then="KC 4C")
    cabinet.settle()
    cabinet.press("SPL")
    rows = [screen[1].split() for screen in cabinet.watch(4)]
    assert rows[1:3] == [["1/2", "A♥", "K♣", "21"], ["2/2", "A♦", "4♣", "5/15"]]
    assert rows[-1] == ["21:W", "15:L"]


def test_lamps_go_dark_before_the_save_and_the_card_shows_after_it():
    cabinet = Cabinet()
    cabinet.deal(player="2H 3D", dealer="9S 6D", then="4C 5C")
    before, during = cabinet.screen, []
    cabinet.chip.sync_time = 0.3
    cabinet.clock.after(0.15, lambda: during.extend([cabinet.screen, cabinet.lit]))
    cabinet.touch(Key.ONE, after=0.2)  # an impatient second press
    cabinet.press("HIT")
    cabinet.wait(1)
    assert during == [before, set()]
    assert cabinet.saved.round.moves == ("hit",)


def test_a_tap_during_a_repaint_is_not_missed():
    cabinet = Cabinet("lcd.bus_hz=10000")
    cabinet.touch(Key.FOUR, seconds=0.02, after=0.05)
    cabinet.press("DEAL")
    cabinet.wait(0.1)
    assert cabinet.shows("BET 20")


def test_the_coachs_review_does_not_lengthen_the_dealing():
    def seconds_to_the_result(training):
        cabinet = Cabinet(
            "cabinet.delay_scale=1", saved=saved_game(options=Options(training=training))
        )
        cabinet.deal("TS 9H", "9C TD")
        cabinet.settle()
        cabinet.thinking_time, start = 0.5, cabinet.clock.now
        cabinet.press("STD")
        cabinet.settle()
        return cabinet.clock.now - start

    assert seconds_to_the_result(Training.BASIC) == pytest.approx(
        seconds_to_the_result(Training.OFF), abs=0.15
    )
