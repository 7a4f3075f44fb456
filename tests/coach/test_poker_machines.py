"""Pay tables as people write them, the short royal, and each machine's odds."""

import json
from itertools import combinations

import pytest

from appliance.cards.deck import DECK, parse
from appliance.games.catalogue import GAMES
from appliance.games.poker.coach.holds import hold_chances
from appliance.games.poker.engine import held_cards
from appliance.games.poker.rules import Rules
from appliance.panel.keys import SOFT_KEYS, Key
from tests.rig import Cabinet

# Returns are from VideoPoker.com's published pay tables, and variances from
# gaminganddestinations.com. Both are for best play at five coins.
PUBLISHED = [
    ("jacks", "800/50/25/9/6/4/3/2/1", 0.99544, 19.51468),
    ("jacks", "800/50/80/9/6/4/3/1/1", 0.99642, None),
    ("double-bonus", "9/7/5", 0.99106, None),
    ("double-bonus", "9/6/4", 0.96375, None),
    ("double-double-bonus", "800/50/800/160/400/80/50/9/7/4/2/1/1", 0.99578, None),
    ("deuces-wild", "NSUD", 0.99728, 25.78027),
    ("bonus", "800/80/240/120/50/9/5/4/3/1/1", 0.99572, None),
]


def flags(variant, table):
    return f"--set=poker.variant={variant}", f"--set=poker.pay_table={table}"


@pytest.mark.parametrize(("variant", "table", "returns", "variance"), PUBLISHED)
def test_each_machines_return_and_variance_match_the_published_figures(
    command, variant, table, returns, variance
):
    facts = json.loads(command("odds", "poker", "--json", *flags(variant, table)).out)
    assert facts["return"] == pytest.approx(returns, abs=1e-5)
    assert sum(hand["pays"] * hand["chance"] for hand in facts["hands"]) == facts["return"]
    if variance:
        assert facts["variance"] == pytest.approx(variance, abs=1e-5)


def test_bonus_deluxe_and_triple_double_bonus_have_the_published_pay_tables():
    assert Rules("bonus-deluxe").pays == Rules("jacks", (800, 50, 80, 9, 6, 4, 3, 1, 1)).pays
    triple = Rules("double-double-bonus", (800, 50, 800, 160, 400, 80, 50, 9, 7, 4, 2, 1, 1))
    assert Rules("triple-double-bonus").pays == triple.pays


def test_a_short_bet_is_priced(command):
    said = command("odds", "poker", "--table=jacks", "--coins=4").out
    assert "at 4 coins: 250/50/25/9/6/4/3/2/1" in said
    assert "returns 98.37" in said and "A short bet costs 1.17%" in said


@pytest.mark.parametrize("coins", [0, 6])
def test_a_bet_is_one_to_five_coins(command, coins):
    assert "from 1 to 5" in command("odds", "poker", f"--coins={coins}").err


@pytest.mark.parametrize(
    ("variant", "table", "understood"),
    [
        ("double-bonus", "9/5", "800/50/160/80/50/9/5/5/3/1/1"),
        ("double-bonus", "9-5-4", "800/50/160/80/50/9/5/4/3/1/1"),
        ("jacks", "16/10", "800/50/25/16/10/4/3/2/1"),
        ("deuces", "16/10", "800/200/25/16/10/4/4/3/2/1"),
        ("deuces", "Not So Ugly Ducks", "800/200/25/16/10/4/4/3/2/1"),
        ("jacks", "1000/50/25/5/6/4/3/2/1", "1000/50/25/5/6/4/3/2/1"),
    ],
)
def test_config_shows_the_table_that_was_understood(command, variant, table, understood):
    assert f"\n# every line: {understood}\n" in command("config", *flags(variant, table)).out


@pytest.mark.parametrize(
    ("change", "remedy"),
    [
        ("pay_table=NSUD", "full house, flush, straight"),
        ("pay_table=6/9/4", "falling order"),
        ("pay_table=800/50/25/9/6/4/3/2", "all 9 lines"),
        ("pay_table=4000/250/125/45/30/20/15/10/5", "for one coin"),
        ("short_royal=900", "only 800 a coin"),
        ("short_royal=0", "from 1 to"),
    ],
)
def test_an_unplayable_poker_setting_is_refused_with_a_remedy(command, change, remedy):
    assert remedy in command("config", f"--set=poker.{change}").err


def test_a_house_variant_still_has_its_stored_return():
    assert GAMES["poker"].stored_return(Rules("bonus")) == pytest.approx(0.99166, abs=1e-5)


@pytest.mark.parametrize(
    ("variant", "hand"),
    [("deuces-wild", "2C TH JH 4S 9D"), ("triple-double-bonus", "AC AD AH 3S KS")],
)
def test_a_holds_chances_are_those_of_dealing_out_every_draw(variant, hand):
    rules, cards = Rules(variant), parse(hand)
    draws = combinations(set(DECK) - set(cards), 2)
    ends = [rules.score(held_cards(cards, 0b111) + bytes(draw)) for draw in draws]
    assert hold_chances(rules, cards, 0b111) == {
        score: ends.count(score) / len(ends) for score in rules.pays
    }


@pytest.fixture
def jacks():
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.sit_at("JACKS")
    return cabinet


@pytest.mark.parametrize(
    ("keys", "bet", "pays"),
    [([], 5, 800), (["-"], 4, 250), ([Key.TWO, Key.TWO, "-", "-", "-", "-"], 5, 250)],
)
def test_a_named_machine_opens_at_five_and_pays_a_royal_by_the_coins(jacks, keys, bet, pays):
    before = jacks.bank
    jacks.press(*keys)
    warned = any("ROYAL 250, NOT 800" in row for screen in jacks.watch(6) for row in screen)
    assert warned == (pays == 250)
    jacks.stack("JS AS TS KS QS")
    jacks.press("DEAL")
    jacks.power_cycle()
    jacks.press(*SOFT_KEYS, "DEAL")
    assert jacks.bank == before - bet + bet * pays


def test_the_odds_follow_the_pay_table(jacks):
    jacks.menu("PAY TABLE")
    words = " ".join(" ".join(jacks.read()).split())
    for part in ("ROYAL FLUSH 800", "ROYAL FLUSH 1 in 40391", "VARIANCE 19.5", "costs 1.17%"):
        assert part in words


def test_the_editor_changes_any_line(jacks):
    jacks.menu("CHANGE TABLE")
    jacks.press("EDIT", "▲", "▲", "-", *["▼"] * 5, "+", "OK")
    jacks.power_cycle()
    assert jacks.saved.table_choice.custom == Rules("jacks", (800, 50, 25, 9, 6, 4, 3, 1, 1), 300)


def test_a_table_written_from_the_bottom_up_is_refused(command):
    result = command("odds", "poker", "--set", "poker.pay_table=1-2-3-4-6-9-25-50-800")
    assert (result.status, "royal first" in result.err) == (2, True)
