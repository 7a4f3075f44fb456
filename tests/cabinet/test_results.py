"""Whatever happened in a round can be read afterwards."""

import pytest

from appliance.cards.deck import parse
from appliance.games.blackjack.screens.recount import recount
from appliance.model.played import Played
from appliance.model.players import Options
from appliance.model.purse import Purse
from appliance.model.question import Training
from appliance.model.saved import Saved
from appliance.panel.keys import Key
from appliance.panel.lcd.fitting import all_rows
from tests.rig import Cabinet, saved_game
from tests.storage.states import player

SPLIT_TURNS = [
    ("21:W 25:L           ", "WON 10      BANK 510"),
    ("1/2 8♠ 3♦ K♣      21", "BET 20        WON 20"),
    ("2/2 8♥ 7♣ Q♠ BUST 25", "BET 10       LOST 10"),
]


def split(cabinet, dealer="9C TD", before=()):
    cabinet.deal("8S 8H", dealer, "3D KC 7C QS")
    for move in (*before, "SPL", "DBL", "HIT"):
        cabinet.settle()
        cabinet.press(move)


def turns(cabinet):
    return [(screen[1], screen[2]) for screen in cabinet.watch(5.5)]


@pytest.mark.parametrize("pace", [0, 1])
def test_each_split_hand_takes_a_turn_with_its_cards_and_stake(pace):
    cabinet = Cabinet(f"cabinet.delay_scale={pace}")
    split(cabinet)
    cabinet.settle()
    assert turns(cabinet) == SPLIT_TURNS
    assert cabinet.frame.lines[1] == "Hand 1: 8S 3D KC (21) win, bet 20, won 20"


def test_a_power_cut_while_the_dealer_draws_comes_back_to_the_finished_round():
    cabinet = Cabinet("cabinet.delay_scale=1")
    split(cabinet)
    cabinet.power_cycle()
    assert cabinet.screen[::3] == ["DEALER 9♣ T♦      19", "     PRESS DEAL     "]
    assert turns(cabinet) == [(SPLIT_TURNS[0][0], "LAST +10    BANK 510"), *SPLIT_TURNS[1:]]


def test_a_doubled_stake_is_shown_even_when_it_ties(cabinet):
    cabinet.deal("5S 6H", "9C TD", "8S")
    cabinet.press("DBL")
    assert [status for _, status in turns(cabinet)[:2]] == [
        "TIE         BANK 500",
        "DOUBLED TO 20       ",
    ]


def test_after_a_fresh_start_power_on_has_the_smallest_bet_and_no_last_result(cabinet):
    cabinet.bet_the_most()
    cabinet.deal("TS 6H", "9C TD")
    cabinet.press("STD", "DEAL")
    cabinet.power_cycle()
    assert cabinet.screen[::2] == ["♠♥   BLACKJACK    ♦♣", "            BANK 500"]
    cabinet.press("DEAL")
    assert cabinet.shows("BET 10 ")


def recalled(cabinet):
    cabinet.menu("LAST TEN ROUNDS")
    return [" ".join(row.split()) for row in cabinet.read() if row]


def test_the_last_rounds_give_bet_cards_totals_stakes_insurance_moves_and_mistakes():
    cabinet = Cabinet(saved=saved_game(options=Options(training=Training.BASIC)))
    cabinet.deal("8S 8H", "AC 8D", "3D KC 7C QS")
    cabinet.press("YES", "OK", "DEAL", "SPL", "HIT", "HIT")
    cabinet.bet_the_most()
    cabinet.deal("AS KH", "9C 7D")
    assert recalled(cabinet) == [
        "1. BET 300 WON 450",
        "DEALER 9♣ 7♦ 16",
        "YOU A♠ K♥ BLACKJACK",
        "2. BET 10 LOST 5",
        "DEALER A♣ 8♦ 19",
        "1/2 8♠ 3♦ K♣ 21",
        "BET 10 WON 10",
        "2/2 8♥ 7♣ Q♠ BUST 25",
        "BET 10 LOST 10",
        "INSURANCE LOST 5",
        "MOVES: INSURE,",
        "SPLIT, HIT, HIT",
        "A MISTAKE:",
        "16 AGAINST ACE",
        "YOU CHOSE INSURE",
        "BETTER NO INSURANCE",
        "COSTS 0.34 COINS",
    ]


def test_other_games_rounds_are_named_and_explained():
    cabinet = Cabinet("cabinet.games=hundred-point,poker")
    cabinet.stack("TS TC 8H 8D")
    cabinet.press("DEAL", "STD")
    cabinet.menu("GAMES", "POKER")
    cabinet.stack("KD KH TD 8H 2H 3C 3S KS")
    cabinet.press("DEAL", "MAX", "DEAL", Key.ONE, Key.TWO, "DEAL")
    assert recalled(cabinet) == [
        "1. BET 5 WON 40",
        "DEALT K♦ K♥ T♦ 8♥ 2♥",
        "HELD K♦ K♥",
        "FINAL K♦ K♥ 3♣ 3♠ K♠",
        "FULL HOUSE",
        "PAID 45 FOR 5",
        "ON JACKS OR BETTER",
        "2. BET 10 LOST 10",
        "AT HUNDRED-POINT",
        "DEALER T♣ 8♦ 18",
        "YOU T♠ 8♥ 18",
        "DEALER WINS LOW TIES",
        "MOVES: STAND",
    ]


def test_the_longest_hand_keeps_every_card_and_suit():
    cards = {"dealer": parse("9C TD"), "player": parse("AS " * 11 + "KD")}
    rows = all_rows(recount(Played("blackjack", cards, (), 10, 10))[1])
    assert " ".join(rows).split() == ["YOU", *["A♠"] * 11, "K♦", "21"]


def test_ten_rounds_are_numbered_one_to_ten_however_many_pages_they_take(cabinet):
    for _ in range(11):
        cabinet.deal("TS TH", "9C TD")
        cabinet.press("STD")
    numbers = [row.split(".")[0] for row in recalled(cabinet) if "BET" in row]
    assert numbers == [str(number) for number in range(1, 11)]


def test_a_new_player_starts_clean():
    cabinet = Cabinet(saved=saved_game(purses={"ten-point": Purse().restart(40)}))
    cabinet.bet_the_most()
    cabinet.deal("TS TH", "9C TD")
    cabinet.press("STD")
    cabinet.menu("CASH OUT")
    assert [screen[:2] for screen in cabinet.watch(4.1)] == [
        ["     CASH OUT?      ", "  BANK 1000 TO 500  "],
        ["     CASH OUT?      ", " BOOK, TRAINING GO  "],
        ["     CASH OUT?      ", "POINTS, STATS RESET "],
    ]
    cabinet.confirm()
    cabinet.press("OK", "+", "OK")
    assert (cabinet.shows("BET 10 "), cabinet.saved.player.purses["ten-point"].balance) == (
        True,
        10,
    )
    assert recalled(cabinet) == ["NO ROUNDS YET"]


def test_last_ten_rounds_shows_a_round_as_the_table_showed_it():
    cabinet = Cabinet("poker.variant=deuces-wild", saved=saved_game(bank=Purse().restart(49_900)))
    cabinet.deal("AS KH", "KC AD")
    cabinet.menu("GAMES", "POKER")
    cabinet.stack("2C 2D 2H 2S 9C")
    cabinet.press("DEAL", "MAX", "DEAL", *map(Key, "12345"), "DEAL")
    rows = recalled(cabinet)
    assert {"DEALT 2♣W2♦W2♥W2♠W9♣", "PAID 105 FOR 5", "DLR K♣ A♦ BLACKJACK"} <= set(rows)


def test_a_newly_dialled_poker_bet_shows_its_own_prizes_and_names_the_game():
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.stack("KD KH 3C 8H 2H")
    cabinet.press("DEAL", "DEAL", *map(Key, "12345"), "DEAL")
    assert cabinet.frame.scene.pays.made is not None
    cabinet.press("MAX")
    pays = cabinet.frame.scene.pays
    name, royal = pays.lines[0]
    assert (name, royal[pays.column], pays.made) == ("ROYAL FLUSH", 4000, None)
    assert any("JACKS OR BETTER" in screen[1] for screen in cabinet.watch(4))


def test_insurance_with_no_hole_card_shows_its_stake_and_a_split_21_says_what_it_pays():
    cabinet = Cabinet("blackjack.hole_card=none")
    cabinet.deal("AS AH", "AC", "KD 5C 6D")
    cabinet.press("YES")
    assert cabinet.shows("INSURED FOR 5")
    cabinet.press("DEAL", "SPL")
    assert any("SPLIT 21 PAYS 1:1" in screen[2] for screen in cabinet.watch(8))


def test_a_points_game_says_who_is_playing():
    cabinet = Cabinet(saved=Saved("ten-point", player("ANN", 500)))
    cabinet.press("DEAL")
    assert cabinet.shows("ANN'S POINTS 10")


def party_result(cards, *moves):
    """Everything that is said once RED and BLUE have played."""
    cabinet = Cabinet()
    cabinet.menu("PARTY", "START")
    cabinet.stack(cards)
    cabinet.press("DEAL", "DEAL", *moves)
    on_the_lcd = {" ".join(row.split()) for screen in cabinet.watch(9) for row in screen}
    return on_the_lcd, cabinet.frame.lines


def test_a_partys_result_says_what_insurance_did_to_a_tie():
    lcd, lines = party_result("TS TH AC 8S 8H 7D", "YES", "DEAL", "NO", "STD", "DEAL", "STD")
    assert {"RED LOST 10", "BLUE TIE", "RED: INSURANCE LOST"} <= lcd
    assert "RED: INSURANCE LOST 10" in lines


def test_a_partys_result_says_that_insurance_made_up_for_a_loss():
    lcd, lines = party_result("TS TH AC 6S 6H KD", "YES", "DEAL", "NO")
    assert {"RED BET BACK", "BLUE LOST 20"} <= lcd
    assert "RED: INSURANCE WON 20" in lines


@pytest.mark.parametrize("game", ["blackjack", "ten-point", "hundred-point"])
def test_a_tie_has_one_name_in_every_game_and_on_every_display(game):
    cabinet = Cabinet(f"cabinet.games={game}")
    cabinet.stack("TS TC KH KD")
    while not cabinet.saved.in_round:
        cabinet.press("DEAL")
    cabinet.press("STD")
    assert cabinet.screen[2].startswith("TIE ") and "You: TS KH (20) tie" in cabinet.frame.lines
    assert recalled(cabinet)[0].endswith(" TIE")


def test_a_surrender_and_another_games_round_each_read_at_a_glance(cabinet):
    cabinet.deal("TS 2H", "9C 7D")
    cabinet.press("SUR")
    cabinet.menu("GAMES", "POKER")
    assert recalled(cabinet)[:4] == [
        "1. BET 10 LOST 5",
        "A GAME OF BLACKJACK",
        "DEALER 9♣ 7♦ 16",
        "YOU T♠ 2♥ SURRENDER",
    ]


def test_a_clean_split_is_kept_with_all_of_its_hands(cabinet):
    cabinet.deal("8S 8H", "6C TD", "TH 9C KS")
    cabinet.press("SPL", "STD", "STD")
    cabinet.power_cycle()
    cabinet.menu("YOUR BOOK", "BEST HANDS")
    assert [row.strip() for row in cabinet.screen[:3]] == ["CLEAN SPLIT", "8♠ T♥", "8♥ 9♣"]


def test_a_challenges_hand_says_what_it_is_after_a_power_cut(cabinet):
    cabinet.stack("TS 9C 6H 7D")
    cabinet.menu("CHALLENGE")
    cabinet.press("GO")
    cabinet.power_cycle()
    said = [" ".join(screen[2].split()) for screen in cabinet.watch(3)]
    assert said == ["BET 10 CHIPS 1990", "CHALLENGE 1/20"]


def test_a_hint_that_has_been_put_away_still_counts_as_a_hint(cabinet):
    cabinet.deal("TS TH", "9C 7D")
    cabinet.press("HINT")
    while cabinet.daemon.state.view.hint:
        cabinet.press("HINT")
    cabinet.press("STD")
    assert not cabinet.daemon.state.saved.player.book.runs.get("plays")


def test_attract_mode_leaves_a_page_that_is_being_read(cabinet):
    cabinet.menu("HOW TO PLAY")
    before = cabinet.screen
    cabinet.wait(70)
    assert cabinet.screen == before


@pytest.mark.parametrize("pages_in", [0, 2])
def test_the_wiring_check_goes_to_sleep_when_it_is_left_alone(pages_in):
    cabinet = Cabinet("cabinet.sleep_after=30")
    cabinet.menu("SERVICE", "WIRING CHECK")
    cabinet.press(*[Key.THREE] * pages_in)
    cabinet.wait(31)
    assert not cabinet.frame.backlight
    cabinet.press(Key.THREE)
    assert cabinet.frame.backlight and cabinet.shows("HOLD A KEY TO SKIP")
