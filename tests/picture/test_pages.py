import pytest

from appliance.panel.frame import Frame
from appliance.panel.scene import Article, Notice
from appliance.panel.scene_parts import Heading
from appliance.panel.words import worded
from appliance.picture import compose
from appliance.picture.layout import Layout
from appliance.picture.painter import Painter
from tests.picture.frames import tour
from tests.picture.legibility import LAYOUTS, assert_legible
from tests.picture.worst_cases import WORST, made_up_article
from tests.rig import Cabinet
from tests.sweeps import cases

NOTES = ("KEY 4 IS STUCK", "Hold DEAL down")
WIDE = Layout(800, 480)


def written(scene):
    pieces = compose.pieces(WIDE, Frame(scene))
    return [piece.image.info["words"] for piece in pieces if "words" in piece.image.info]


def picture(scene):
    return Painter((320, 240)).paint(Frame(scene), 0).image.tobytes()


def test_every_scene_of_the_tour_is_legible():
    for _, frame in tour():
        assert_legible(frame)


def test_every_scene_leaves_room_for_notes():
    for _, frame in tour():
        assert_legible(frame._replace(notes=NOTES), cases(LAYOUTS))


@pytest.mark.parametrize("name", WORST)
def test_the_worst_case_pages_are_legible(name):
    assert_legible(Frame(WORST[name], notes=NOTES))


@pytest.mark.parametrize("seed", range(5))
def test_an_articles_pages_hold_each_group_once_and_in_order(seed):
    scene = made_up_article(seed)
    assert_legible(Frame(scene))
    for layout in LAYOUTS:
        groups = [at for page in compose.paging(layout, scene) for at in page]
        assert groups == list(range(len(scene.groups)))


@pytest.mark.parametrize("table", ["JACKS", "DEUCES"])
def test_pokers_chart_takes_two_pages_and_neither_ends_in_a_heading(table):
    cabinet = Cabinet("cabinet.games=poker")
    if table == "DEUCES":
        cabinet.sit_at(table)
    cabinet.menu("THE CHART")
    scene = cabinet.frame.scene
    assert_legible(cabinet.frame)
    pages = Painter((800, 480)).paging(scene)
    assert len(pages) == 2
    assert not any(isinstance(scene.groups[page[-1]][0], Heading) for page in pages)


def test_the_page_on_show_is_the_one_that_holds_the_start_of_the_part():
    scene = WORST["rounds"]
    pages = compose.paging(WIDE, scene)
    last = range(pages[1].stop - 1, pages[1].stop + 1)
    assert f"2 of {len(pages)}" in written(scene._replace(part=last))


def test_abridged_words_are_shown_in_full():
    assert "Insurance lost" in written(Notice(worded("Insurance lost", "INS LOST")))


def test_a_very_long_word_is_broken_and_not_squeezed():
    lines = [line for line in written(Notice("Not taken", ("x" * 200,))) if "xx" in line]
    assert len(lines) > 1
    assert "".join(lines) == "x" * 200


@pytest.mark.parametrize("scene", [Notice(""), Article("", ()), Article("", (("",),))], ids=repr)
def test_an_empty_page_can_be_painted(scene):
    assert picture(scene)


def test_the_legibility_check_notices_a_page_that_runs_off_the_screen():
    with pytest.raises(AssertionError, match=r"off the screen|overlap"):
        assert_legible(Frame(Notice("Too much", ("A line",) * 200)))
