"""Each rule in which the points games differ from the casino table."""

import pytest

from appliance.model.players import Options
from appliance.model.purse import Purse
from appliance.model.question import Training
from appliance.panel.keys import Key
from tests.rig import Cabinet, saved_game


def points(cabinet):
    return cabinet.purse.balance


@pytest.fixture
def ten():
    cabinet = Cabinet("cabinet.games=ten-point")
    cabinet.press("NEW GAME")
    return cabinet


@pytest.fixture
def hundred():
    return Cabinet("cabinet.games=hundred-point")


def test_ten_point_waits_at_a_banner_for_a_new_game():
    cabinet = Cabinet("cabinet.games=ten-point")
    assert cabinet.screen[::3] == ["♠♥   TEN-POINT    ♦♣", "NEW GAME  PRESS DEAL"]


def test_ten_point_bets_one_up_to_all(ten):
    assert ten.screen[2:] == ["BET 1      POINTS 10", "         +1     ALL "]
    ten.press("+1", "+1", "-1")
    assert ten.shows("BET 2 ")
    ten.press("ALL")
    assert ten.screen[2:] == ["BET 10     POINTS 10", "     -1             "]


@pytest.mark.parametrize(
    ("player", "dealer", "then", "moves", "after"),
    [
        pytest.param(
            "AS KH", "AC KD", "", [], 11, id="a natural wins even money, whatever the dealer has"
        ),
        pytest.param("5S 6H", "AC KD", "KS", ["HIT"], 10, id="a dealer's two-card 21 is just 21"),
        pytest.param("5S 6H", "KC AD", "9S", ["DBL"], 8, id="no peek, so a double can lose to it"),
        pytest.param("TS 6H", "6C TD", "KS", ["DBL"], 8, id="a bust double loses"),
        pytest.param("TS 8H", "6C AD", "4S", ["STD"], 11, id="the dealer stands on soft 17"),
        pytest.param("TS 7H", "TC 7D", "", ["STD"], 10, id="equal totals tie"),
    ],
)
def test_ten_point_pays_each_outcome_in_points_and_leaves_the_bank_alone(
    ten, player, dealer, then, moves, after
):
    ten.deal(player, dealer, then)
    ten.press(*moves)
    assert (ten.saved.in_round, points(ten), ten.bank) == (False, after, 500)


def test_ten_point_has_no_split_insurance_or_surrender_and_no_double_uncovered(ten):
    ten.deal("8S 8H", "AC 7D")
    assert ten.screen[3] == "HIT STD DBL         "
    ten.press("STD", "NEXT", "ALL")
    ten.deal("8S 8H", "AC 7D")
    assert ten.screen[3] == "HIT STD             "


def test_ten_point_offers_next_new_or_quit_and_at_nothing_only_the_last_two(ten):
    ten.deal("AS KH", "9C 7D")
    assert ten.screen[3] == "NEXT        NEW QUIT"
    ten.press("NEW")
    ten.confirm()
    assert points(ten) == 10
    ten.press("ALL")
    ten.deal("TS 6H", "9C TD")
    ten.press("STD")
    assert ten.screen[2:] == ["OUT OF POINTS       ", "            NEW QUIT"]
    ten.press("QUIT")
    assert ten.shows("NEW GAME")


def test_a_ten_point_game_goes_on_after_a_power_cut(ten):
    ten.deal("AS KH", "9C 7D")
    ten.power_cycle()
    ten.press("DEAL")
    assert ten.shows("POINTS 11")


def test_hundred_point_has_no_bet_screen_and_only_hit_or_stand(hundred):
    hundred.stack("5S AC 5H 7D")
    hundred.press("DEAL")
    assert hundred.screen == [
        "DEALER A♣ █       11",
        "YOU 5♠ 5♥         10",
        "BET 10      SCORE 90",
        "HIT STD             ",
    ]


@pytest.mark.parametrize(
    ("cards", "moves", "verdict"),
    [
        ("TS TC 7H 7D", ["STD"], "LOST 10     SCORE 90"),
        ("TS TC 8H 8D", ["STD"], "LOST 10     SCORE 90"),
        ("TS TC 9H 9D", ["STD"], "LOST 10     SCORE 90"),
        ("TS TC KH KD", ["STD"], "TIE        SCORE 100"),
        ("5S 5C 6H 6D KS KH", ["HIT"], "TIE        SCORE 100"),
        ("AS 9C KH 9D", [], "WON 10     SCORE 110"),
        ("9S AC 9H KD", [], "LOST 10     SCORE 90"),
        ("AS KC KH AD", [], "TIE        SCORE 100"),
        ("TS 6C 8H AD 4S", ["STD"], "WON 10     SCORE 110"),
    ],
)
def test_hundred_point_scores_each_outcome_by_its_rules(hundred, cards, moves, verdict):
    hundred.stack(cards)
    hundred.press("DEAL", *moves)
    lines = [screen[2] for screen in hundred.watch(2.1)]
    low_tie = moves == ["STD"] and verdict.startswith("LOST")
    assert lines == ["DEALER WINS LOW TIES"] * low_tie + [verdict]


def test_deal_starts_the_next_hundred_point_round_from_a_fresh_deck(hundred):
    hundred.stack("AS 9C KH 9D")
    hundred.press("DEAL", "DEAL")
    shoe = hundred.saved.round.shoe
    assert (hundred.purse.wagered, len(shoe.cards), shoe.discarded) == (20, 52, 0)


def test_a_hundred_point_score_of_nothing_goes_back_to_100_by_itself():
    saved = saved_game("hundred-point", purses={"hundred-point": Purse().restart(10)})
    cabinet = Cabinet("cabinet.delay_scale=1", saved=saved)
    cabinet.stack("9S AC 9H KD")
    cabinet.press("DEAL")
    endings = [(money, last.strip()) for _, _, money, last in cabinet.watch(8)][-2:]
    assert endings == [
        ("LOST 10      SCORE 0", "BACK TO 100"),
        ("LOST 10    SCORE 100", "PRESS DEAL"),
    ]


def test_the_game_is_chosen_between_rounds_and_remembered(cabinet):
    cabinet.deal("TS 6H", "9C TD")
    cabinet.menu("GAMES")
    assert cabinet.shows("FINISH THIS ROUND")
    cabinet.press("MENU", "MENU", "STD")
    cabinet.menu("GAMES", "HUNDRED-POINT")
    cabinet.power_cycle()
    assert cabinet.shows("HUNDRED-POINT")
    cabinet.menu("MORE TO KNOW")
    assert "You have 100 points." in cabinet.read()


@pytest.mark.parametrize("restart", [False, True])
def test_a_game_withdrawn_in_the_settings_is_gone_once_its_round_is_over(ten, restart):
    ten.deal("TS 6H", "9C TD")
    ten.configure("cabinet.games=poker")
    ten.power_cycle()
    ten.press("STD")
    assert (ten.screen[2:], ten.lit) == (
        ["LOST 1      POINTS 9", " GAME CLOSED: DEAL  "],
        {"DEAL", "MENU"},
    )
    ten.power_cycle() if restart else ten.press("DEAL")
    assert (ten.shows("POKER"), ten.saved.game) == (True, "poker")


@pytest.mark.parametrize("way", ["NEW", "QUIT", "NEW at power-on"])
def test_points_are_thrown_away_only_by_a_hold_that_names_them(ten, way):
    ten.deal("AS KH", "9C 7D")
    if way not in ten.lit:
        ten.power_cycle()
    ten.press(way if way in ten.lit else "NEW", "YES", Key.DEAL)
    assert (ten.shows("POINTS LOST: 11"), points(ten)) == (True, 11)
    ten.confirm()
    ten.power_cycle()
    assert ten.screen[::2] == ["♠♥   TEN-POINT    ♦♣", "           POINTS 10"]


def test_points_are_never_counted_as_coins():
    cabinet = Cabinet(saved=saved_game("hundred-point", options=Options(training=Training.BASIC)))
    cabinet.stack("2S 6C 3H TD KS")
    cabinet.press("DEAL", "STD")
    player = cabinet.saved.player
    assert (player.statistics.wins, player.statistics.biggest_win) == (1, 0)
    assert (list(player.reports), cabinet.report.mistakes) == (["hundred-point"], 1)
