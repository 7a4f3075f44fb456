"""The wallet cards, and poker's ranked list."""

import json
import random
import re

import pytest

from appliance.cards.deck import DECK
from appliance.games.catalogue import GAMES
from appliance.games.poker.coach.holds import hold_values
from appliance.games.poker.coach.ranking import ranking
from appliance.games.poker.engine import held_cards
from appliance.games.poker.hold_names import name_of


@pytest.mark.parametrize("variant", ["double-bonus", "deuces-wild"])
def test_pokers_ranked_list_loses_what_it_claims_and_under_a_tenth_of_a_percent(variant):
    _, rules, perfect = GAMES["poker"].tables[variant]
    names, returns = ranking(rules)
    assert 0 < perfect - returns < 0.001
    places, chance, lost = {name: at for at, name in enumerate(names)}, random.Random(1), []
    for _ in range(600):
        cards = bytes(chance.sample(DECK, 5))
        values, wilds, offered = hold_values(rules, cards), sum(map(rules.is_wild, cards)), []
        for hold, value in enumerate(values):
            if (name := name_of(rules, held_cards(cards, hold))) and name.wilds == wilds:
                offered.append((places.get(name, places.get(name._replace(detail=""), 999)), value))
        lost.append(max(values) - min(offered)[1])
    assert sum(lost) / len(lost) == pytest.approx(perfect - returns, abs=0.0006)


def test_pokers_chart_and_card_give_the_same_list(command):
    facts = json.loads(command("odds", "poker", "--table=deuces-wild", "--chart", "--json").out)
    page = command("odds", "poker", "--table=deuces-wild", "--chart", "--html").out
    assert re.findall(r"<li>([^<]+)", page) == [line["hold"] for line in facts["chart"]]
    assert f"returns {facts['chart_return']:.2%}" in page


def test_blackjacks_card_has_its_rules_edge_chart_and_indices_and_needs_no_other_file(command):
    page = command("odds", "blackjack", "--table=europe", "--chart", "--html").out
    for part in (
        "<h1>Europe</h1>",
        "6D S17 D9 DAS ENHC",
        "House edge 0.66%",
        "best first</h2>",
        "<ul><li>16 v T: <b>S 0</b>, H<li>",
    ):
        assert part in page
    assert re.sub("<[^>]+>", " ", re.search("<tr><th>11(.*?)<tr>", page)[1]).split() == [
        *["Dh"] * 8,
        "H",
        "H",
    ]
    assert page.isascii() and not re.search("src=|href=|url[(]", page)


@pytest.mark.parametrize("words", [["poker", "--indices"], ["blackjack", "--html", "--json"]])
def test_odds_flags_that_make_no_sense_are_refused(command, words):
    assert command("odds", *words).status == 2
