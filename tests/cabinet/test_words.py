"""What a newcomer reads: HOW TO PLAY, the first round, a result, and the list of games."""

import pytest

from appliance.games.catalogue import GAMES
from appliance.panel.scene_parts import Holding
from appliance.panel.words import Text, in_full
from tests.rig import Cabinet


@pytest.mark.parametrize("game", GAMES)
def test_how_to_play_is_ten_pictured_pages_at_most_and_the_rest_is_on_asking(game):
    cabinet = Cabinet(f"cabinet.games={game}")
    cabinet.menu("HOW TO PLAY")
    groups = cabinet.frame.scene.groups
    assert cabinet.frame.scene.page_count <= 10
    assert sum(isinstance(group[-1], Holding) for group in groups) >= 7
    cabinet.press("MENU")
    cabinet.choose("MORE TO KNOW")
    blocks = [block for group in (*groups, *cabinet.frame.scene.groups) for block in group]
    in_colour = " ".join(in_full(block) for block in blocks if isinstance(block, Text))
    assert "Press HINT again to see how much worse" in in_colour
    assert not {"T", "STD", "DBL", "SPL", "SUR", "W,", "Key"} & set(in_colour.split())


def test_the_lcd_explains_its_own_shorthand(cabinet):
    cabinet.menu("HOW TO PLAY")
    words = " ".join(cabinet.read())
    assert "T (ten)" in words and "STD (stand)" in words


def test_a_result_says_to_press_deal_to_someone_who_waits(cabinet):
    cabinet.deal("TS TH", "9C TD")
    cabinet.press("STD")
    assert [screen[2].strip() for screen in cabinet.watch(7)] == [
        "WON 10      BANK 510",
        "PRESS DEAL TO PLAY",
    ]


def test_so_does_a_poker_result():
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.press("DEAL", "DEAL", "1", "DEAL")
    assert any(screen[0].startswith("PRESS DEAL TO PLAY") for screen in cabinet.watch(10))


@pytest.mark.parametrize(
    ("dealer", "then", "row"),
    [
        ("9C 7D", "KS", "DEALER 9♣ 7♦ K♠ BUST"),
        ("2C 4D", "TS KC", "DEALER 2♣4♦T♠K♣ BUST"),
        ("2C 4D", "TS 2H", "DEALER 2♣4♦T♠2♥   18"),
        ("2C 2D", "2S 2H 4C 5C", "DLR 2♣2♦2♠2♥4♣5♣  17"),
    ],
)
def test_the_dealer_is_named_in_full_wherever_the_cards_leave_room(cabinet, dealer, then, row):
    cabinet.deal("TS TH", dealer, then)
    cabinet.press("STD")
    assert cabinet.screen[0] == row


def test_the_points_games_come_last_and_each_has_a_line_about_it(cabinet):
    cabinet.menu("GAMES")
    labels = [item.label for item in cabinet.frame.scene.items]
    assert labels == ["POKER", "PARTY", "CHANGE TABLE", "CHALLENGE", "TEN-POINT", "HUNDRED-POINT"]
    cabinet.press("▲")
    assert cabinet.screen[0] == "21: HIT OR STAND    "
    cabinet.press("▲")
    assert cabinet.screen[0] == "21, FROM 10 POINTS  "
