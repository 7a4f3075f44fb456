"""Text that has more than one wording."""

import pickle

import pytest

from appliance.panel.words import Prose, in_full, text_with_key_names, worded, wordings


@pytest.mark.parametrize("text", [worded("Double after a split", "DAS"), Prose("Keep my case")])
def test_formatting_worded_text_is_an_error_because_it_would_drop_the_wordings(text):
    with pytest.raises(TypeError, match="used as a plain string"):
        _ = f"{text}!"


def test_a_key_is_named_by_its_word_in_full_and_by_its_number_on_the_lcd():
    text = text_with_key_names("Press HIT", "Press 1 to hit", "Press 1")
    assert (in_full(text), wordings(text)) == ("Press HIT", ("Press 1 to hit", "Press 1"))


def test_worded_text_comes_back_equal_from_the_coachs_process():
    text = worded("The chart's STAND is right too", "Chart's STD also OK")
    assert pickle.loads(pickle.dumps(text)) == text != worded(in_full(text))
