import pytest

from appliance.model.purse import Purse
from tests.rig import Cabinet, saved_game


def with_bank(coins, *overrides):
    return Cabinet(*overrides, saved=saved_game("blackjack", Purse().restart(coins)))


def test_a_first_blackjack_round_is_dealt_played_and_paid(cabinet):
    assert cabinet.screen == [
        "♠♥   BLACKJACK    ♦♣",
        "                    ",
        "            BANK 500",
        "     PRESS DEAL     ",
    ]
    cabinet.deal(player="AH 7D", dealer="KS 6D", then="AC 9C")
    assert cabinet.screen == [
        "DEALER K♠ ▒       10",
        "YOU A♥ 7♦       8/18",
        "BET 10      BANK 490",
        "HIT STD DBL     SUR ",
    ]
    cabinet.press("HIT", "STD")
    assert cabinet.screen == [
        "DEALER K♠ 6♦ 9♣ BUST",
        "YOU A♥ 7♦ A♣      19",
        "WON 10      BANK 510",
        "BET 10       +      ",
    ]


def test_a_power_cut_keeps_the_hand(cabinet):
    cabinet.deal(player="TS 6H", dealer="9C 7D", then="5S 2D")
    before, lit = cabinet.screen, cabinet.lit

    cabinet.power_cycle()

    assert (cabinet.screen, cabinet.lit) == (before, lit)
    cabinet.press("HIT")
    assert cabinet.shows("YOU T♠ 6♥ 5♠      21")


def test_the_welcome_shows_the_last_result(cabinet):
    cabinet.deal(player="AS KH", dealer="9C 7D")
    assert cabinet.screen[:2] == ["DEALER 9♣ 7♦      16", "YOU A♠ K♥  BLACKJACK"]
    cabinet.power_cycle()
    assert cabinet.shows("LAST +15    BANK 515")


def test_the_bet_climbs_its_ladder_and_repeats_when_held(cabinet):
    cabinet.start()
    bets = []
    for key in ("+", "+", "-", "+", "MIN"):
        cabinet.press(key)
        bets.append(cabinet.screen[3].split()[1])
    assert bets == ["20", "30", "20", "30", "10"]
    cabinet.hold("+", 2)
    assert cabinet.screen[3] == "BET 60   -   +  MIN "
    cabinet.hold("+", 3)
    assert cabinet.screen[3] == "BET 500  -      MIN "
    cabinet.hold("-", 2.2)
    assert cabinet.screen[3] == "BET 10       +      "


def test_a_held_hit_key_takes_one_card(cabinet):
    cabinet.deal(player="2S 3H", dealer="9C 7D", then="2D 2C 2H")
    cabinet.hold("HIT", 2)
    assert cabinet.shows("YOU 2♠ 3♥ 2♦       7")


def test_a_bet_that_the_bank_cannot_cover_is_lowered_before_the_deal():
    cabinet = with_bank(270)
    cabinet.start()
    cabinet.bet_the_most()
    cabinet.deal(player="TS 6H", dealer="9C TD")
    cabinet.press("STD")
    assert cabinet.screen[2:] == ["LOST 200     BANK 70", "BET 60   -      MIN "]


def test_changing_the_bet_after_a_win_never_pays_it_again(cabinet):
    cabinet.deal(player="TS TH", dealer="9C TD")
    cabinet.press("STD", "+", "+", "-", "MIN")
    assert cabinet.bank == 510


def test_a_broke_player_starts_again_at_exactly_500():
    cabinet = with_bank(15)
    cabinet.deal(player="TS 6H", dealer="9C TD")
    cabinet.press("STD")
    assert cabinet.screen[2:] == ["SMALLEST BET IS 10  ", "DEAL: NEW 500 COINS "]
    cabinet.press("DEAL")
    assert cabinet.saved.player.bank == Purse(
        balance=500, rounds=1, wagered=10, paid=0, granted=510
    )


def test_a_win_past_the_cap_is_clamped_and_says_so():
    cabinet = with_bank(49_995)
    cabinet.deal(player="AS KH", dealer="9C 7D")
    lines = [screen[2] for screen in cabinet.watch(3)]
    assert lines[:2] == ["CAPPED AT 50000     ", "WON 5     BANK 50000"]
    assert cabinet.saved.player.bank.paid == 15


@pytest.mark.parametrize(
    ("hidden", "moves", "lines"),
    [
        ("KD", ["YES"], ["INSURANCE WON 10    ", "BET BACK    BANK 500"]),
        ("6D", ["YES", "DEAL", "STD"], ["INSURANCE LOST 5    ", "WON 5       BANK 505"]),
        ("KD", ["NO"], ["LOST 10     BANK 490"]),
    ],
)
def test_the_result_says_what_became_of_insurance(cabinet, hidden, moves, lines):
    cabinet.deal(player="9H 9D", dealer=f"AS {hidden}")
    assert cabinet.screen[2:] == ["INSURE 5?   BANK 490", "DEAL: NO    YES     "]
    cabinet.press(*moves)
    assert [screen[2] for screen in cabinet.watch(3)] == lines


def test_resplitting_to_four_hands(cabinet):
    cabinet.deal(player="8S 8H", dealer="KS 9D", then="8D 8C 8S 2C TH 3C KD AH 7C KC")
    cabinet.press("SPL", "SPL", "SPL")
    assert cabinet.screen[1:] == [
        "1/4 8♠ 8♠         16",
        "BET 40      BANK 460",
        "HIT STD DBL         ",
    ]
    cabinet.press("STD", "DBL", "HIT", "STD")
    assert cabinet.screen[1:3] == ["16:L 20:W 21:W 19:T ", "WON 20      BANK 520"]


def test_a_long_hand_drops_spaces_then_suits(cabinet):
    cabinet.deal(player="2S 2H", dealer="6S 9D", then="2D 2C AS AH")
    rows = []
    for _ in range(4):
        cabinet.press("HIT")
        rows.append(cabinet.screen[1])
    assert rows[1] == "YOU 2♠ 2♥ 2♦ 2♣    8"
    assert rows[2] == "YOU 2♠2♥2♦2♣A♠  9/19"
    assert rows[3] == "YOU 2222AA     10/20"


def test_surrender_turns_the_hidden_card_and_returns_half(cabinet):
    cabinet.deal(player="TS 6H", dealer="TC 2D")
    cabinet.press("SUR")
    assert cabinet.screen[:3] == [
        "DEALER T♣ 2♦      12",
        "YOU T♠ 6♥  SURRENDER",
        "LOST 5      BANK 495",
    ]


def test_the_cut_card_is_announced_and_the_shoe_shuffled():
    cabinet = Cabinet("blackjack.decks=1", "blackjack.penetration=5%")
    cabinet.deal(player="TS TH", dealer="9C TD")
    cabinet.press("STD")
    assert cabinet.watch(3)[-1][2] == "NEXT: A NEW SHOE    "
    cabinet.press("DEAL")
    assert cabinet.saved.round.shoe.discarded == 0


def test_only_the_last_ten_rounds_are_kept(cabinet):
    for _ in range(11):
        cabinet.deal(player="AS KH", dealer="9C 7D")
    cabinet.deal(player="5S 6H", dealer="9C 8D", then="2C")
    cabinet.press("DBL")
    assert [played.net for played in cabinet.saved.player.last_rounds] == [15] * 9 + [-20]
    assert cabinet.saved.player.bank.rounds == 12
