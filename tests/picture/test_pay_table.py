"""Every variant's pay table can be read, and nothing on the poker table hides anything."""

from itertools import combinations

import pytest
from PIL.ImageColor import getrgb

from appliance.games.poker.pay_tables import VARIANTS
from appliance.games.poker.rules import Rules
from appliance.games.poker.wording import pay_lines
from appliance.panel.scene import FiveCards
from appliance.panel.scene_parts import Money, ShownCard, Status
from appliance.picture import compose
from appliance.picture.drawing.lettering import words
from appliance.picture.drawing.palette import IVORY
from appliance.picture.layout import Layout
from appliance.picture.scenes.five_cards import five_cards
from appliance.picture.scenes.pay_table import LIT_COLUMN
from tests.rig import Cabinet

SMALLEST_LETTERS = {(320, 240): 7, (800, 480): 10, (480, 800): 10}


@pytest.fixture(scope="module")
def frame():
    cabinet, frames = Cabinet(), []
    show = cabinet.lcd.show
    cabinet.lcd.show = lambda frame: (frames.append(frame), show(frame))
    cabinet.press("MENU")
    return frames[-1]


def table(frame, size, pays):
    cards = (ShownCard("T♦", held=True),) * 5
    scene = FiveCards(cards, "", Status(Money("BANK", 5, "PAID", 4000)), pays=pays, settled=True)
    return list(five_cards(Layout(*size), frame, scene))


def ink(piece):
    left, top, right, bottom = piece.image.getchannel("A").getbbox()
    x, y = piece.area[:2]
    return x + left, y + top, x + right, y + bottom


def are_apart(one, other):
    return one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


@pytest.mark.parametrize("size", SMALLEST_LETTERS, ids=str)
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(("coins", "coin"), [(1, 1), (5, 1), (5, 5)])
def test_every_pay_line_is_whole_at_one_legible_size_and_touches_nothing(
    frame, coins, coin, variant, size
):
    pays = pay_lines(Rules(variant), coins, coin)
    pieces = table(frame, size, pays)
    columns = [pays.column] if size == (320, 240) else range(5)
    texts = [text for name, row in pays.lines for text in (name, *(str(row[at]) for at in columns))]
    for height in range(SMALLEST_LETTERS[size], 30):
        shapes = [words(text, height, IVORY).getchannel("A") for text in set(texts)]
        written = [
            piece
            for piece in pieces
            if piece.image.info.get("words") in texts and piece.image.getchannel("A") in shapes
        ]
        if len(written) == len(texts):
            break
    else:
        pytest.fail("some line is too small")
    cards, result = [piece for piece in pieces if piece.card], pieces[-1]
    inks = {piece: ink(piece) for piece in [*written, *cards]}
    for one, other in combinations(inks, 2):
        assert (one.card and other.card) or are_apart(inks[one], inks[other])
    assert all(are_apart(inks[line], ink(result)) for line in written)


def test_the_columns_are_for_one_to_five_coins_and_only_five_earn_the_whole_royal():
    pays = pay_lines(Rules("jacks", short_royal=250), coins=2, coin=10)
    assert pays.lines[0] == ("ROYAL FLUSH", (2500, 5000, 7500, 10_000, 40_000))
    assert (pays.lines[-1][1], pays.column) == ((10, 20, 30, 40, 50), 1)


@pytest.mark.parametrize("coins", range(1, 6))
def test_the_lit_column_is_the_one_for_the_bet(frame, coins):
    pieces = table(frame, (800, 480), pay_lines(Rules("jacks"), coins))
    (lit,) = (
        piece
        for piece in pieces
        if piece.image.getpixel((piece.image.width // 2, 5))[:3] == getrgb(LIT_COLUMN)
    )
    inside = [
        piece.image.info["words"]
        for piece in pieces
        if "words" in piece.image.info and not are_apart(piece.area, lit.area)
    ]
    assert inside == [str(coins * pays) for pays in (800, 50, 25, 9, 6, 4, 3, 2, 1)]


def test_the_pay_table_page_has_each_hands_pay_beside_how_often_it_comes():
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.menu("PAY TABLE")
    pieces = [one for one in compose.pieces(Layout(800, 480), cabinet.frame) if one.image.info]
    (y,) = (piece.y for piece in pieces if piece.image.info["words"] == "FULL HOUSE")
    row = [piece.image.info["words"] for piece in pieces if piece.y == y]
    assert row[:3] == ["FULL HOUSE", "9", "1 in 87"]


def test_a_held_small_card_shows_the_whole_of_its_large_rank(frame):
    pieces = table(frame, (320, 240), pay_lines(Rules("jacks"), 5))
    at, card = next((at, piece) for at, piece in enumerate(pieces) if piece.card)
    foot_of_rank = card.y + 0.58 * card.card.width
    assert pieces[at + 1].area.top >= round(foot_of_rank)
