"""Every variant's pay table can be read, and nothing on the poker table hides anything."""

from itertools import combinations

import pytest

from appliance.games.poker.pay_tables import VARIANTS
from appliance.games.poker.rules import Rules
from appliance.games.poker.wording import pay_lines
from appliance.panel.scene import FiveCards, Money, ShownCard, Status
from appliance.picture.drawing.lettering import words
from appliance.picture.drawing.palette import GOLD, IVORY
from appliance.picture.layout import Layout
from appliance.picture.scenes.five_cards import five_cards
from tests.rig import Cabinet

SMALLEST_LETTERS = {(320, 240): 7, (800, 480): 16, (480, 800): 18}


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
@pytest.mark.parametrize("bet", [1, 5, 25])
def test_every_pay_line_is_whole_at_one_legible_size_and_touches_nothing(frame, bet, variant, size):
    pays = pay_lines(Rules(variant), bet)
    pieces = table(frame, size, pays)
    texts = [text for name, amount in pays.lines for text in ((name, IVORY), (str(amount), GOLD))]
    for height in range(SMALLEST_LETTERS[size], 30):
        expected = [words(text, height, colour) for text, colour in texts]
        written = [piece for piece in pieces if piece.image in expected]
        if len(written) == len(texts):
            break
    else:
        pytest.fail("some line is too small")
    cards, result = [piece for piece in pieces if piece.card], pieces[-1]
    for one, other in combinations([*written, *cards], 2):
        assert (one.card and other.card) or are_apart(ink(one), ink(other))
    assert all(are_apart(ink(line), ink(result)) for line in written)


def test_a_held_small_card_shows_the_whole_of_its_large_rank(frame):
    pieces = table(frame, (320, 240), pay_lines(Rules("jacks"), 5))
    at, card = next((at, piece) for at, piece in enumerate(pieces) if piece.card)
    foot_of_rank = card.y + 0.58 * card.card.width
    assert pieces[at + 1].area.top >= round(foot_of_rank)
