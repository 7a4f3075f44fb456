from itertools import combinations

import pytest

from appliance.panel.frame import Frame, Mode
from appliance.panel.scene_parts import Tone
from appliance.picture import compose
from appliance.picture.layout import Layout
from appliance.picture.motion import Motion
from appliance.picture.painter import Painter
from tests.picture.legibility import LAYOUTS, assert_legible
from tests.picture.tables import BOARDS, SPLIT, TABLES, USUAL, hand, table

WIDE = Layout(800, 480)
SCENES = TABLES | BOARDS


def cards(scene, layout=WIDE):
    return [piece for piece in compose.pieces(layout, Frame(scene)) if piece.card]


def picture(scene):
    return Painter((320, 240)).paint(Frame(scene), 0).image


def with_place(scene, at, **changes):
    places = list(scene.places)
    places[at] = places[at]._replace(**changes)
    return scene._replace(places=tuple(places))


@pytest.mark.parametrize("name", SCENES)
def test_shared_tables_and_boards_are_legible(name):
    assert_legible(Frame(SCENES[name]))


@pytest.mark.parametrize("name", ["six", "two", "a split", "splits", "paid"])
def test_each_card_has_its_own_place_and_its_index_in_view(name):
    for layout in LAYOUTS:
        for under, over in combinations(cards(TABLES[name], layout), 2):
            assert under.card.place != over.card.place
            across, down, width = over.x - under.x, over.y - under.y, under.card.width
            assert abs(across) >= 0.32 * width - 1 or abs(down) >= 0.41 * 1.4 * width - 1


def test_the_fullest_table_can_be_painted_on_the_narrowest_screen():
    assert Painter((240, 320)).paint(Frame(TABLES["one among the crowded"]), 0).changed


def test_no_card_moves_as_the_turn_passes_or_a_place_is_paid():
    scenes = [table(*USUAL, active=at) for at in (0, 2, None)]
    scenes.append(with_place(scenes[0], 0, result="WON 75", chips="10000"))
    assert len({tuple((one.card, one.x, one.y) for one in cards(scene)) for scene in scenes}) == 1


def test_a_card_comes_from_the_shoe_even_if_its_twin_is_making_room():
    others = [[hand("5♣ 9♥", "14")]] * 5
    before = table([hand("8♠ 8♦", "16")], *others)
    after = table([hand("8♠ 5♣", "13"), hand("8♦", "8")], *others)
    motion = Motion(WIDE)
    motion.begin(Frame(before), cards(before), 0)
    motion.begin(Frame(after, mode=Mode.REPLAY, lasts=0.4), cards(after), 1)
    starts = zip(cards(after), motion.at(cards(after), 1), strict=True)
    assert [end.card.place for end, start in starts if start.x > 800] == [(0, 1)]


def test_a_shared_table_shows_whose_turn_it_is_and_each_result():
    split, dealers, paid = (TABLES[name] for name in ("a split", "the dealer's turn", "paid"))
    swapped = tuple(one._replace(active=not one.active) for one in SPLIT)
    assert picture(table(*USUAL, active=0)) != picture(table(*USUAL, active=1))
    assert picture(split) != picture(with_place(split, 2, hands=swapped))
    assert picture(dealers) != picture(dealers._replace(settled=True))
    assert picture(paid) != picture(with_place(paid, 0, tone=Tone.BAD))


def test_a_settled_table_with_no_news_has_no_result_label():
    assert picture(TABLES["six"]) == picture(TABLES["six"]._replace(settled=True))


def test_a_podium_is_showered_once_and_then_comes_to_rest():
    painter, scene = Painter((320, 240)), BOARDS["a podium"]
    assert [painter.paint(Frame(scene), now).moving for now in (0, 2, 5, 6)] == [
        True,
        True,
        False,
        False,
    ]
    assert painter.paint(Frame(scene), 7).image == picture(scene)
