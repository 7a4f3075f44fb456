"""Keys and sections that are not spelt as the manual spells them."""

import pytest

from appliance.config import lines
from appliance.config.settings import build_settings


def read(section, text):
    return build_settings(lines.entries(f"[{section}]\n{text}", "my.conf"))


@pytest.mark.parametrize(
    ("section", "line", "key", "value"),
    [
        ("blackjack", "s17 = yes", "dealer_hits_soft_17", False),
        ("blackjack", "S17 = no", "dealer_hits_soft_17", True),
        ("blackjack", "dealer_stands_on_soft_17 = yes", "dealer_hits_soft_17", False),
        ("blackjack", "h17 = yes", "dealer_hits_soft_17", True),
        ("blackjack", "soft 17 = hit", "dealer_hits_soft_17", True),
        ("blackjack", "das = no", "double_after_split", False),
        ("blackjack", "ndas = yes", "double_after_split", False),
        ("blackjack", "doubleAfterSplit = no", "double_after_split", False),
        ("blackjack", "late_surrender = no", "surrender", False),
        ("blackjack", "no_insurance = yes", "insurance", False),
        ("blackjack", "rsa = yes", "resplit_aces", True),
        ("blackjack", "enhc = yes", "hole_card", "none"),
        ("blackjack", "peek = no", "hole_card", "none"),
        ("blackjack", "d10 = yes", "double_on", "10-11"),
        ("lamps", "active_high = no", "active_low", True),
        ("lcd", "port = 3", "bus", 3),
        ("serial", "baudrate = 300", "baud", 300),
    ],
)
def test_other_common_names_for_a_setting_are_accepted(section, line, key, value):
    assert read(section, line).checked().values[section][key] == value


@pytest.mark.parametrize(
    ("section", "text", "remedy"),
    [
        ("blackjack", "hsa = yes", "hsa is not a rule here: split aces get one card each"),
        ("blackjack", "h17 = yes\ns17 = yes", "also set on line 2"),
        ("blackjack", "soft_17 = yes", "soft_17 cannot be 'yes'. Use one of hit"),
        ("blackjack", "dealer_stand_on_soft_17 = yes", "Did you mean dealer_stands_on_soft_17?"),
        ("blackjack", "surredner = no", "Did you mean surrender?"),
        ("cabinet", "das = no", "belongs under [blackjack]"),
        ("leds", "", "The sections are cabinet, blackjack"),
    ],
)
def test_a_wrong_setting_name_gets_its_remedy(section, text, remedy):
    assert remedy in str(read(section, text).problems[0])


@pytest.mark.parametrize(
    ("section", "key"),
    [
        ("lcd", "cols"),
        ("lcd", "pin"),
        ("buttons", "hit"),
        ("buttons", "stand"),
        ("blackjack", "mix_bet"),
        ("blackjack", "min_hands"),
        ("blackjack", "d17"),
        ("blackjack", "double_before_split"),
        ("blackjack", "dealer_stays_soft_17"),
    ],
)
def test_a_far_or_doubtful_name_gets_the_sections_keys(section, key):
    found = read(section, f"{key} = 1")
    assert str(found.problems[0]).endswith(f"Its settings are {', '.join(found.values[section])}.")
