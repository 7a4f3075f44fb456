"""The cards of the colour screen, judged by their pixels."""

import pytest
from PIL import Image, ImageChops, ImageDraw

from appliance.picture.deck import faces

RANKS, SUITS = "A23456789TJQK", "♠♥♦♣"
FACES = [rank + suit for rank in RANKS for suit in SUITS]
WIDTHS = [24, 25, 44, 56, 105, 240]


def ink(image: Image.Image) -> Image.Image:
    """White where the card is printed. Red and navy are both low in green."""
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return on_white.getchannel("G").point(lambda green: 255 * (green < 140))


def blots(mask: Image.Image) -> list[Image.Image]:
    """Each connected mark, cropped, from the top down."""
    found = []
    while (at := mask.tobytes().find(255)) >= 0:
        before = mask.copy()
        ImageDraw.floodfill(mask, (at % mask.width, at // mask.width), 0)
        blot = ImageChops.difference(before, mask)
        found.append(blot.crop(blot.getbbox()))
    return found


def pips(face: str) -> list[Image.Image]:
    between_the_indices = ink(faces.card(face, 150)).crop((47, 0, 103, 210))
    return blots(between_the_indices)


def double_ended(image: Image.Image) -> bool:
    return image.tobytes() == image.rotate(180).tobytes()


@pytest.mark.parametrize("width", WIDTHS)
def test_a_card_is_seven_to_five_and_solid_but_for_its_corners(width: int) -> None:
    for face in (None, "A♠", "7♦", "Q♥"):
        image = faces.card(face, width)
        assert (image.mode, image.size) == ("RGBA", (width, faces.height_for(width)))
        assert abs(image.height - 1.4 * width) <= 0.5
        alpha, corner = image.getchannel("A"), width // 10 + 1
        assert alpha.getpixel((0, 0)) < 128
        assert alpha.crop((0, corner, width, image.height - corner)).getextrema() == (255, 255)


@pytest.mark.parametrize("width", WIDTHS)
def test_all_53_cards_differ_in_grey_and_by_the_shape_of_the_corner_alone(width: int) -> None:
    cards = [faces.card(face, width) for face in [*FACES, None]]
    corner = (0, 0, int(0.32 * width), int(0.41 * faces.height_for(width)))
    assert len({card.convert("L").tobytes() for card in cards}) == 53
    assert len({ink(card).crop(corner).tobytes() for card in cards}) == 53


def test_the_index_is_whole_in_a_fanned_hand_at_every_width() -> None:
    for width in [*range(24, 72), *range(72, 301, 19)]:
        for face in ("T♣", "Q♥", "A♣", "K♠"):
            image = Image.new("RGBA", (width, faces.height_for(width)))
            faces._draw_index(image, face)
            left, top, right, bottom = image.getchannel("A").getbbox()
            assert min(left, top) >= 1, (face, width)
            assert right <= 0.32 * width and bottom <= 0.41 * image.height, (face, width)


@pytest.mark.parametrize("suit", SUITS)
def test_a_card_has_as_many_pips_as_its_rank(suit: str) -> None:
    assert [len(pips(rank + suit)) for rank in "23456789T"] == list(range(2, 11))


def test_the_lower_pips_are_upside_down() -> None:
    upper, middle, lower = pips("3♥")
    assert upper.tobytes() == middle.tobytes() == lower.rotate(180).tobytes() != lower.tobytes()


@pytest.mark.parametrize("width", [44, 45, 105, 106, 240])
def test_the_courts_and_the_back_are_double_ended(width: int) -> None:
    for face in [None, *(face for face in FACES if face[0] in "JQK")]:
        assert double_ended(faces.card(face, width)), face


def test_drawing_on_a_card_does_not_mark_the_next() -> None:
    first = faces.card("5♣", 105)
    expected = first.tobytes()
    first.paste("blue", (0, 0, 105, 147))
    assert faces.card("5♣", 105).tobytes() == expected
