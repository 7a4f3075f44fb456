"""The colour screen's words, judged by their pixels."""

import pytest

from appliance.picture.drawing.lettering import line_height, text_width, words
from appliance.picture.drawing.typeface import Weight, glyph

SENTENCE = "just one card cannot bust A♥ 7♦, half of"


def ink(text, height=20, widest=10_000, weight=Weight.BOLD):
    return words(text, height, "white", widest, weight).getchannel("A")


def weighed(mask):
    return sum(mask.tobytes())


@pytest.mark.parametrize("weight", Weight)
def test_the_capitals_are_as_high_as_asked_and_midway_down(weight):
    for height in range(5, 70):
        mask = ink("H", height, weight=weight)
        _, top, _, bottom = mask.getbbox()
        assert abs(bottom - top - height) <= (height > 20), height
        assert mask.height == line_height(height) == 2 * bottom - height


def test_the_regular_weight_is_lighter():
    assert weighed(ink("Stand", weight=Weight.REGULAR)) < 0.8 * weighed(ink("Stand"))


@pytest.mark.parametrize("weight", Weight)
def test_text_is_as_wide_as_it_measures_and_all_figures_alike(weight):
    for height in (7, 12, 40):
        assert ink(SENTENCE, height, weight=weight).width == text_width(SENTENCE, height, weight)
        assert len({text_width(f"{digit * 4} ", height, weight) for digit in "0123456789"}) == 1


def test_text_that_is_too_wide_shrinks_and_keeps_its_end():
    for widest in range(20, 500, 7):
        mask = ink(f"{SENTENCE} █", widest=widest)
        assert 0.75 * widest <= mask.width <= widest
        assert mask.getbbox()[2] >= mask.width - 2


@pytest.mark.parametrize("char", "ÅŠỄçjf(")
def test_no_accent_tail_or_overhang_is_cut(char):
    for height in (7, 19, 64):
        assert weighed(ink(char, height)) == weighed(glyph(char, height, Weight.BOLD).mask)


@pytest.mark.parametrize("weight", Weight)
def test_accents_other_alphabets_and_signs_each_have_their_own_shape(weight):
    chars = "eéOØLŁSŠßðΩж♠♥♦♣▲▼▒█\uffff"
    assert len({ink(char, weight=weight).tobytes() for char in chars}) == len(chars)


def test_an_accent_typed_apart_joins_its_letter():
    assert ink("Jose\u0301").tobytes() == ink("José").tobytes()


@pytest.mark.parametrize("text", ["", " ", "中🂡", "a\nb\t", "\0", "\udc80", "\u200b", "\u0301"])
def test_odd_text_can_be_drawn_at_any_size_without_an_error(text):
    for height, widest in ((1, 100), (20, 100), (20, -3)):
        assert ink(text, height, widest).width >= 1
