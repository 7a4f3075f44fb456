"""What the painter paints again, and what it keeps."""

import gc
import weakref

from PIL import Image

from appliance.picture.changes import changed_boxes
from appliance.picture.drawing import cache
from appliance.picture.drawing.lettering import words
from appliance.picture.drawing.typeface import Weight, glyph
from appliance.picture.layout import Area, Piece
from appliance.picture.painter import Painter
from tests.rig import Cabinet

WHOLE = Area(0, 0, 1000, 1000)


def square(colour, x, y):
    return Piece(Image.new("RGBA", (100, 100), colour), x, y)


def test_changes_far_apart_have_a_box_each_and_neighbours_share_one():
    pieces = [square("red", 50, 50), square("red", 900, 900), square("red", 155, 50)]
    assert sorted(changed_boxes([], pieces, WHOLE)) == [(0, 0, 205, 100), (850, 850, 950, 950)]


def test_a_piece_that_moves_changes_where_it_was_and_where_it_is():
    boxes = changed_boxes([square("red", 50, 50)], [square("red", 900, 900)], WHOLE)
    assert sorted(boxes) == [(0, 0, 100, 100), (850, 850, 950, 950)]


def test_boxes_stop_at_the_edge_of_the_picture():
    pieces = [square("red", 0, 1000), square("red", 1050, 500)]
    assert changed_boxes(pieces, [], WHOLE) == [(0, 950, 50, 1000)]


def test_a_piece_is_known_by_its_pixels():
    red = square("red", 50, 50)
    assert changed_boxes([red], [square("red", 50, 50)], WHOLE) == []
    assert changed_boxes([red], [square("blue", 50, 50)], WHOLE) == [red.area]


def test_pieces_that_swap_places_in_the_pile_are_a_change():
    red, blue = square("red", 50, 50), square("blue", 100, 50)
    assert changed_boxes([red, blue], [blue, red], WHOLE) == [red.area]


def test_a_second_shadow_on_top_of_its_twin_is_a_change():
    shadow = square("#00000080", 50, 50)
    assert changed_boxes([shadow], [shadow, shadow], WHOLE) == [shadow.area]
    assert changed_boxes([shadow, shadow], [shadow], WHOLE) == [shadow.area]


def test_a_table_that_the_cache_has_forgotten_is_not_painted_again(monkeypatch):
    cabinet, painter = Cabinet(), Painter((320, 240))
    cabinet.deal("TS 6H", "9C 7D")
    painter.paint(cabinet.frame, 0)
    painter.paint(cabinet.frame, 10)
    monkeypatch.setattr(cache, "STORE", cache.Store(cache.MOST_BYTES))
    assert painter.paint(cabinet.frame._replace(), 20).changed == []


def test_the_store_drops_the_picture_that_was_used_longest_ago():
    store = cache.Store(100_000)
    for name in "ab":
        store.keep(name, square("red", 0, 0).image)
    store.find("a")
    store.keep("c", square("red", 0, 0).image)
    assert [name for name in "abc" if store.find(name)] == ["a", "c"]


def test_words_and_their_letters_hold_no_more_bytes_than_the_limit(monkeypatch):
    monkeypatch.setattr(cache, "STORE", cache.Store(300_000))
    drawn = []
    for height in range(100, 110):
        drawn.append(weakref.ref(words("WIN", height, "white")))
        drawn += [weakref.ref(glyph(char, height, Weight.BOLD).mask) for char in "ABCDEFGH"]
    gc.collect()
    alive = filter(None, (picture() for picture in drawn))
    assert 0 < sum(len(picture.tobytes()) for picture in alive) <= 300_000
