from itertools import groupby, pairwise

import pytest
from PIL import ImageChops

from appliance.panel.frame import Mode, Sound
from appliance.panel.keys import SOFT_KEYS
from appliance.panel.scene import Seats
from appliance.panel.scene_parts import Tone
from appliance.picture import compose
from appliance.picture.drawing.lettering import words
from appliance.picture.layout import Layout
from appliance.picture.painter import Painter
from tests.picture.frames import frame_called, tour
from tests.rig import Cabinet
from tests.sweeps import sweep

SIZES = [(320, 240), (240, 320), (800, 480), (480, 800), (1920, 1080)]


def still(frame, size=(800, 480)):
    painter = Painter(size)
    painter.paint(frame, 0)
    return painter.paint(frame, 99).image


@sweep
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_scene_stays_on_the_screen_and_no_card_hides_anothers_index(size):
    layout = Layout(*size)
    for name, frame in tour():
        pieces = compose.pieces(layout, frame)
        for piece in pieces[frame.mode is Mode.ASLEEP :]:
            spill = layout.px(8) if piece.card else 1  # a shadow may
            left, top, right, bottom = piece.area.inset(spill, spill)
            assert min(left, top, size[0] - right, size[1] - bottom) >= 0, name
        cards = [piece for piece in pieces if piece.card]
        for under, over in pairwise(cards):
            across, down, width = over.x - under.x, over.y - under.y, under.card.width
            assert abs(across) >= 0.32 * width - 1 or down >= 0.41 * 1.4 * width - 1, name


def test_every_character_on_any_screen_has_a_shape():
    pieces = (piece for _, frame in tour() for piece in compose.pieces(Layout(320, 240), frame))
    used = {char for piece in pieces for char in piece.image.info.get("words", "")}
    box = words("\uffff", 20, "white")
    assert not {char for char in used if words(char, 20, "white").tobytes() == box.tobytes()}


def test_a_picture_at_rest_depends_on_its_frame_alone_and_the_boxes_hold_every_change():
    painter, before = Painter((320, 240)), None
    for number, (name, frame) in enumerate(tour()):
        for now in (10 * number, 10 * number + 0.1, 10 * number + 9):
            image, changed, moving = painter.paint(frame, now)
            if before:
                for box in changed:
                    before.paste(image.crop(box), box[:2])
                assert before == image, name
            before = image.copy()
        assert (moving, image) == (False, still(frame, (320, 240))), name
        assert painter.paint(frame._replace(), now).changed == []


@sweep
@pytest.mark.parametrize(
    ("name", "change"),
    [
        (
            "a split hand",
            lambda scene: {
                "hands": tuple(hand._replace(active=not hand.active) for hand in scene.hands)
            },
        ),
        ("a hand", lambda scene: {"hands": (scene.hands[0]._replace(stake=25),)}),
        (
            "holds",
            lambda scene: {"cards": tuple(card._replace(held=False) for card in scene.cards)},
        ),
        (
            "poker hint",
            lambda scene: {"cards": tuple(card._replace(advised=False) for card in scene.cards)},
        ),
        ("cannot save", lambda scene: {"tone": Tone.PLAIN}),
        ("service", lambda scene: {"items": scene.items[:8]}),
    ],
    ids=["the active hand", "the stake", "holds", "advice", "an alarm", "more of a menu"],
)
def test_the_picture_shows_what_the_scene_says(name, change):
    frame = frame_called(name)
    assert still(frame) != still(frame._replace(scene=frame.scene._replace(**change(frame.scene))))


def is_gold(image, x, y):
    return image.getpixel((x, y)) == (0xFF, 0xCF, 0x4A)


def test_the_legends_are_lit_as_the_lamps_are():
    frame = frame_called("a split hand")
    image, cells = still(frame), [Layout(800, 480).keys[key] for key in SOFT_KEYS]
    assert [is_gold(image, cell.left + 6, cell.y) for cell in cells] == [
        key in frame.lamps for key in SOFT_KEYS
    ]


def test_only_a_held_cards_key_is_filled_with_gold():
    image, cells = still(frame_called("holds")), [Layout(800, 480).keys[key] for key in SOFT_KEYS]
    assert [is_gold(image, cell.left + 9, cell.y) for cell in cells] == [True] * 2 + [False] * 3


def test_the_winning_line_of_the_pay_table_is_lit():
    lit = [
        [is_gold(still(frame_called(name)), 11, y) for y in (47, 64, 81)]
        for name in ("holds", "poker result")
    ]
    assert lit == [[False] * 3, [True, False, False]]


def replay_of(*presses):
    """Each frame of a paced round, with the time that it is shown."""
    cabinet, frames = Cabinet("cabinet.delay_scale=1", "blackjack.penetration=0"), []
    show = cabinet.lcd.show
    cabinet.lcd.show = lambda frame: (frames.append((cabinet.clock.now, frame)), show(frame))
    cabinet.stack("TS 9C KH 7D QS")
    for key in presses:
        cabinet.press(key)
        cabinet.settle()
    shown = [(at, frame) for at, frame in frames if frame.sound is not Sound.SILENCE]
    return [next(same) for _, same in groupby(shown, lambda one: (one[1].scene, one[1].mode))]


def test_a_card_slides_in_and_turns_and_is_at_rest_before_the_next_is_dealt():
    painter, moved = Painter((320, 240)), 0
    for at, frame in replay_of("DEAL", "DEAL"):
        if frame.mode is Mode.REPLAY:
            ages = (0, 0.08, 0.16, frame.lasts - 0.01)
            paintings = [painter.paint(frame, at + age) for age in ages]
            assert [one.moving for one in paintings] == [True, True, True, False]
            moved += all(one.changed for one in paintings)
    assert moved == 4


def test_a_win_is_celebrated_and_then_the_table_is_still():
    painter, frames = Painter((320, 240)), replay_of("DEAL", "DEAL", "STD")
    for at, frame in frames:
        painter.paint(frame, at)
        if isinstance(frame.scene, Seats) and frame.scene.status.cheer:
            cheering = painter.paint(frame, at + 0.09).image.copy(), frame
    assert ImageChops.difference(cheering[0], still(cheering[1], (320, 240))).getbbox()
    image, _, moving = painter.paint(frame, at + 1)
    assert (image, moving) == (still(frame, (320, 240)), False)


def test_coming_back_from_the_menu_moves_nothing():
    painter = Painter((320, 240))
    painter.paint(frame_called("menu"), 0)
    assert not painter.paint(frame_called("a hand"), 1).moving
