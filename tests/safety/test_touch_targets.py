"""On every page, each drawn target does what its key does, and no other point does anything."""

import re
from functools import cache
from itertools import product

import pytest

from appliance.panel import intents
from appliance.panel.frame import Mode
from appliance.panel.intents import BACKGROUND, Pick, Typed
from appliance.panel.keys import Key
from appliance.panel.scene import Menu, Speller
from appliance.picture import compose
from appliance.picture.layout import Layout
from appliance.picture.touch import target_among, target_at
from tests.picture.frames import frame_called
from tests.safety.every_page import Core, every_page, is_an_editor, likeness
from tests.sweeps import sweep

WIDE, PHONE, SIDEWAYS = Layout(800, 480), Layout(780, 1328), Layout(1688, 680)
ABOUT_WIRES = ("Wiring check", "Switch test")


@cache
def awake_pages():
    return [core for core in map(Core, every_page().states) if core.frame.mode is Mode.AWAKE]


def outcome(core):
    """Leaves out the cards, which depend on how many presses have stirred the generator."""
    core.settle()
    saved = core.state.saved
    return (
        likeness(core),
        len(core.state.screens),
        saved.player.id,
        saved.player.options,
        saved.game,
    )


def picked(state, target):
    core = Core(state)
    core.take(Pick(target, core.frame.keys_version, state.now), state.now)
    return core


def by_the_keys(state, target):
    """Does with the eight keys, or by typing, what picking this is to do."""
    core = Core(state)
    if target.kind == "letter":
        core.take(Typed(target.which, state.now), state.now)
        return core
    is_a_name = isinstance(core.frame.scene, Speller)
    backwards, forwards = (Key.THREE, Key.FOUR) if is_a_name else (Key.ONE, Key.TWO)
    while core.frame.scene.at != target.which:
        core.press(backwards if core.frame.scene.at > target.which else forwards)
    if target.kind == "row" and not is_an_editor(state):
        core.press(Key.FIVE)
    return core


@sweep
def test_each_row_letter_and_box_does_what_the_keys_do():
    tried = set()
    for core in awake_pages():
        scene = core.frame.scene
        for target in {piece.target for piece in compose.pieces(WIDE, core.frame)}:
            name = getattr(scene, "title", ""), getattr(scene, "items", ())[1:2], target
            if isinstance(target, intents.Target) and name not in tried:
                tried.add(name)
                touched, pressed = picked(core.state, target), by_the_keys(core.state, target)
                if target.kind != "row":
                    assert touched.frame.scene == pressed.frame.scene, name
                else:
                    assert outcome(touched) == outcome(pressed), name
    assert {target.kind for *_, target in tried} == {"row", "cursor", "letter"}


def distance(area, x, y):
    return max(area.left - x, x - area.right, area.top - y, y - area.bottom)


@sweep
@pytest.mark.parametrize("layout", [WIDE, PHONE], ids=["wide", "tall"])
def test_each_target_is_found_where_it_is_drawn_and_no_other_point_is_one(layout):
    width, height = layout.whole[2:]
    points = list(product(range(3, width, width // 16), range(3, height, height // 12)))
    for core in awake_pages():
        pieces = compose.pieces(layout, core.frame)
        targets = [piece for piece in pieces if piece.target]
        for piece in targets:
            assert target_among(layout, targets, piece.x, piece.y) == piece.target
        for x, y in points:
            if all(distance(piece.area, x, y) > layout.finger / 2 for piece in targets):
                assert target_among(layout, targets, x, y) == BACKGROUND
        if isinstance(scene := core.frame.scene, Menu):
            assert intents.row(scene.at) in {piece.target for piece in targets}


@sweep
def test_touching_the_background_changes_nothing_on_any_page():
    for core in awake_pages():
        after = picked(core.state, BACKGROUND)
        assert (after.frame.scene, after.state.saved) == (core.frame.scene, core.state.saved)


@sweep
def test_no_picture_names_a_key_by_a_number_that_is_not_drawn():
    for core in awake_pages():
        pieces = compose.pieces(WIDE, core.frame)
        words = " ".join(piece.image.info.get("words", "") for piece in pieces)
        if not any(topic in words for topic in ABOUT_WIRES) and core.frame.labels:
            assert not re.search(r"\b(keys?|press) [1-5]\b(?! is stuck)", words, re.IGNORECASE), (
                words
            )


@pytest.mark.parametrize(
    ("name", "spot"), [("a hand", (400, 380)), ("a hand", (645, 390)), ("surrender", (670, 402))]
)
def test_the_felt_above_a_key_is_not_that_key(name, spot):
    assert target_at(WIDE, frame_called(name), *spot) == BACKGROUND


@sweep
@pytest.mark.parametrize("layout", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize("name", ["a hand", "holds", "menu", "who is playing"])
def test_every_target_on_a_phone_can_be_hit_over_44_css_pixels(layout, name):
    """The picture has two pixels to each of those, and the count allows one for rounding."""
    pieces = compose.pieces(layout, frame_called(name))
    for target, piece in {
        piece.target: piece for piece in reversed(pieces) if piece.target
    }.items():
        across = [target_among(layout, pieces, x, piece.y) for x in range(0, layout.whole.width, 2)]
        down = [target_among(layout, pieces, piece.x, y) for y in range(0, layout.whole.height, 2)]
        assert min(across.count(target), down.count(target)) >= 43, target
