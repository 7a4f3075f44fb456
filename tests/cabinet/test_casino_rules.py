"""The rules that real tables differ by, played at the panel."""

import json
from fractions import Fraction

import pytest

from appliance.model.players import Options
from appliance.model.purse import Purse
from appliance.model.question import Training
from appliance.panel.keys import Key
from tests.rig import Cabinet, saved_game


@pytest.mark.parametrize(
    ("totals", "hands"),
    [
        ("any", {"5S 3H", "5S 4H", "6S 4H", "6S 5H", "AS 8H"}),
        ("9-11", {"5S 4H", "6S 4H", "6S 5H"}),
        ("10-11", {"6S 4H", "6S 5H"}),
    ],
)
def test_doubling_is_offered_only_on_the_tables_hard_totals(totals, hands):
    cabinet = Cabinet(f"blackjack.double_on={totals}")
    for hand in ("5S 3H", "5S 4H", "6S 4H", "6S 5H", "AS 8H"):
        cabinet.deal(hand, "9C TD")
        assert ("DBL" in cabinet.lit) == (hand in hands)
        cabinet.press("STD")


def test_a_split_ace_that_draws_an_ace_may_only_be_split_again_or_stood():
    cabinet = Cabinet("blackjack.resplit_aces=yes", "blackjack.max_hands=3")
    cabinet.deal("AS AH", "9C TD", "AD KS AC 9H")
    cabinet.press("SPL")
    assert cabinet.screen[1:] == [
        "1/2 A♠ A♦       2/12",
        "BET 20      BANK 480",
        "    STD     SPL     ",
    ]
    cabinet.press("HINT")
    assert cabinet.shows("HINT: SPLIT")
    cabinet.press("SPL")  # the next ace finds the table full
    assert (cabinet.screen[1], cabinet.bank) == ("21:W 12:L 20:W      ", 510)


def test_aces_that_the_bank_cannot_split_again_stand_by_themselves():
    cabinet = Cabinet("blackjack.resplit_aces=yes", saved=saved_game(bank=Purse().restart(29)))
    cabinet.deal("AS AH", "9C TD", "AD KS")
    cabinet.press("SPL")
    assert not cabinet.saved.in_round


@pytest.fixture
def europe():
    return Cabinet("blackjack.hole_card=none")


def test_with_no_hole_card_a_natural_takes_doubles_and_splits_and_beats_21(europe):
    europe.deal("8S 8H", "TC", "3D KH TS AD")
    assert europe.screen[0] == "DEALER T♣         10"
    europe.press("SPL")
    europe.power_cycle()
    europe.press("DBL", "STD")
    assert europe.screen[:3] == [
        "DLR T♣ A♦  BLACKJACK",
        "21:L 18:L           ",
        "BLACKJACK TAKES ALL ",
    ]
    assert europe.bank == 470


@pytest.mark.parametrize(
    ("hand", "then", "keys", "bank"),
    [
        ("AS KH", "KD", ["NO"], 500),
        ("AS KH", "5D", ["NO"], 515),
        ("TS 6H", "KD", ["NO", "SUR"], 490),
        ("TS 6H", "5D", ["NO", "SUR"], 495),
        ("TS 6H", "QH KD", ["YES", "DEAL", "HIT"], 500),
        ("TS 6H", "QH 5D", ["YES", "DEAL", "HIT"], 485),
    ],
)
def test_insurance_surrender_and_a_natural_wait_for_the_second_card(europe, hand, then, keys, bank):
    europe.deal(hand, "AC", then)
    europe.press(*keys)
    assert (europe.bank, len(europe.saved.round.dealer)) == (bank, 2)


def test_the_replay_shows_no_hidden_card_and_no_peek():
    cabinet = Cabinet("blackjack.hole_card=none", "cabinet.delay_scale=1")
    cabinet.deal("TS 6H", "TC")
    seen = "".join(row for screen in cabinet.watch(4) for row in screen)
    assert ("T♣" in seen, "▒" in seen, "PEEKS" in seen) == (True, False, False)


def test_training_knows_not_to_double_into_a_natural_that_may_still_come():
    cabinet = Cabinet(
        "blackjack.hole_card=none", saved=saved_game(options=Options(training=Training.BASIC))
    )
    cabinet.deal("6S 5H", "TC", "9D TS")
    cabinet.press("DBL")
    assert cabinet.shows("BETTER HIT")


def test_half_coins_are_exact_on_the_lcd_in_the_eeprom_and_in_status(command, tmp_path):
    cabinet = Cabinet("blackjack.min_bet=5")
    cabinet.deal("AS KH", "9C 7D")
    assert cabinet.screen[2] == "WON 7.5   BANK 507.5"
    cabinet.deal("TS 6H", "AC 7D")
    assert cabinet.shows("INSURE 2.5?")
    cabinet.press("YES")
    cabinet.power_cycle()
    cabinet.press("SUR")
    assert (cabinet.bank, type(cabinet.bank)) == (Fraction(1005, 2), Fraction)
    cabinet.wait(2)
    assert cabinet.screen[2] == "LOST 5    BANK 502.5"
    (tmp_path / "image").write_bytes(cabinet.chip.image)
    text = command("status", "--json", "--eeprom", tmp_path / "image").out
    assert json.loads(text)["meters"] == {"rounds": 2, "wagered": 12.5, "paid": 15, "granted": 500}
    assert '"paid": 15,' in text and '"net": -5\n' in text
    assert "+7.5" in command("status", "--eeprom", tmp_path / "image").out


def test_no_page_shows_a_half_as_a_fraction():
    cabinet = Cabinet("blackjack.min_bet=25")
    cabinet.deal("AS KH", "9C 7D")
    best_hands = ["YOUR BOOK", "BEST HANDS"]
    for path in (["LAST TEN ROUNDS"], best_hands, ["SERVICE", "METERS"], ["CASH OUT"]):
        cabinet.menu(*path)
        text = "".join(cabinet.read())
        assert "37.5" in text and "/2" not in text, text
        cabinet.leave()
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    assert cabinet.shows("UP 37.5")
    cabinet.press("OK")
    assert cabinet.shows("537.5")


def test_a_wild_card_is_marked_on_the_lcd_and_the_terminal():
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.sit_at("DEUCES")
    cabinet.stack("2C KD QD 2H 7S TD")
    cabinet.press("DEAL", "HINT")
    assert cabinet.screen[2] == "2♣W*K♦* Q♦* 2♥W*7♠  "
    assert cabinet.frame.lines[0].startswith("You: 2C(wild) KD QD 2H(wild) 7S, THREE OF A KIND")
    cabinet.press(Key.ONE, Key.TWO, Key.THREE, Key.FOUR, "DEAL")
    assert (cabinet.screen[1], cabinet.bank) == ("WILD ROYAL      5x25", 620)
    cabinet.sit_at("JACKS")
    cabinet.menu("LAST TEN ROUNDS")
    assert {"WILD ROYAL", "ON DEUCES WILD"} <= set(cabinet.read())


def test_the_coin_multiplies_the_bet_and_is_remembered():
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.press("DEAL", "+", "+", Key.TWO, Key.TWO, Key.TWO)
    assert cabinet.screen[3] == "BET 3x10 -   +  MAX "
    cabinet.stack("KD KH 9D 9H 2S 3C")
    cabinet.press("DEAL", Key.ONE, Key.TWO, Key.THREE, Key.FOUR, "DEAL")
    cabinet.power_cycle()
    cabinet.press("DEAL")
    assert (cabinet.bank, cabinet.screen[3][:8]) == (530, "BET 3x10")


def test_a_coin_that_the_bank_cannot_cover_is_lowered_and_is_no_reason_for_a_fresh_start():
    cabinet = Cabinet(
        saved=saved_game("poker", Purse().restart(Fraction(7, 2)), options=Options(coin=10))
    )
    cabinet.press("DEAL")
    assert cabinet.screen[3].startswith("BET 1x2")
