import csv
import json
from fractions import Fraction
from pathlib import Path

import pytest

from appliance.cards.deck import RANKS
from appliance.games.blackjack.coach import strategy
from appliance.games.blackjack.coach.bags import count_by_value
from appliance.games.blackjack.coach.splits import split_value
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules
from appliance.games.catalogue import GAMES
from appliance.games.poker.coach import deals
from appliance.games.poker.rules import Rules as PokerRules


def rows(name):
    with (Path(__file__).parent / "reference" / f"{name}.csv").open() as file:
        return list(csv.DictReader(file))


@pytest.fixture
def advise(command):
    def advise(row, *rules):
        rules += (f"decks={row['decks']}", f"dealer_hits_soft_17={row['soft17'] == 'H17'}")
        flags = [f"--set=blackjack.{rule}" for rule in rules]
        return json.loads(
            command("advise", "blackjack", row["hand"], "--up", row["upcard"], "--json", *flags).out
        )

    return advise


def test_stand_hit_and_double_values_match_the_reference(advise):
    for row in rows("blackjack_hands"):
        values = advise(row)["ev"]
        natural = row["hand"] == "A T"  # which stands by itself
        for move in ["stand"] if natural else ["stand", "hit", "double"]:
            expected = row[f"ev_{move}"] and pytest.approx(float(row[f"ev_{move}"]), abs=1e-8)
            assert values.get(move, "") == expected, (row, move)


@pytest.mark.parametrize(
    ("column", "rules", "error"),
    [
        ("ev_split_2hands_nodas", ["max_hands=2", "double_after_split=no"], 1e-5),
        ("ev_split_2hands_das", ["max_hands=2"], 1e-5),
        ("ev_split_4hands_das", ["max_hands=4"], 0.0025),
    ],
)
def test_split_values_match_the_reference(advise, column, rules, error):
    pairs = [(row, advise(row, *rules)) for row in rows("blackjack_hands") if row[column]]
    # With four hands the reference resplits even tens and fives, which we do not.
    pairs = [
        (row, advice)
        for row, advice in pairs
        if "2hands" in column or row["hand"] not in ("T T", "5 5")
    ]
    assert len(pairs) >= 5
    for row, advice in pairs:
        assert advice["ev"]["split"] == pytest.approx(float(row[column]), abs=error), row


def test_resplit_values_from_one_deck_are_close_to_the_reference():
    """The reference's play after a split is fixed, so ours may be worth a little more."""
    for row in rows("single_deck_splits"):
        rules = Rules(decks=1, dealer_hits_soft_17=row["soft17"] == "H17")
        pair, up = int(row["pair"]), RANKS.index(row["upcard"]) + 1
        unseen = strategy.after_the_upcard(rules, up) - count_by_value(bytes([pair, pair]))
        for hands in (2, 3, 4):
            gain = split_value(rules, pair, up, unseen, hands) - float(row[f"to_{hands}_hands"])
            assert -0.0002 < gain < 0.005, (row, hands)


@pytest.mark.parametrize("row", rows("blackjack_returns"), ids=lambda row: "-".join(row.values()))
def test_blackjack_returns_match_the_reference(row):
    rules = Rules(
        decks=int(row["decks"]),
        dealer_hits_soft_17=row["soft17"] == "H17",
        double_after_split=row["double_after_split"] == "1",
        max_hands=int(row["max_split_hands"]),
        surrender=row["late_surrender"] == "1",
        blackjack_pays=Fraction(row["blackjack_pays"].replace(":", "/")),
    )
    error = 1e-8 if rules.max_hands == 1 else 2e-5
    assert strategy.game_return(rules) == pytest.approx(float(row["return"]), abs=error)


def test_move_values_with_no_hole_card_match_the_reference(advise):
    for row in rows("blackjack_no_hole_card_hands"):
        values = advise(row, "hole_card=none")["ev"]
        for move in ("stand", "hit", "double"):
            assert values[move] == pytest.approx(float(row[f"ev_{move}"]), abs=1e-8), row


@pytest.mark.parametrize(
    "row", rows("blackjack_rule_returns"), ids=lambda row: "-".join(row.values())
)
def test_blackjack_returns_under_rarer_rules_match_the_reference(row):
    rules = Rules(
        decks=int(row["decks"]),
        dealer_hits_soft_17=row["soft17"] == "H17",
        double_on=row["double_on"],
        double_after_split=row["double_after_split"] == "1",
        max_hands=int(row["max_hands"]),
        resplit_aces=row["resplit_aces"] == "1",
        surrender=row["late_surrender"] == "1",
        hole_card=HoleCard(row["hole_card"]),
    )
    assert strategy.game_return(rules) == pytest.approx(float(row["return"]), abs=2e-5)


def test_poker_hold_values_match_the_reference(command):
    for row in rows("poker_holds") + rows("poker_variant_holds"):
        flags = [
            "--json",
            "--table",
            row.get("variant", "jacks"),
            f"--set=poker.pay_table={row['pay_table']}",
        ]
        holds = json.loads(command("advise", "poker", row["hand"], *flags).out)["holds"]
        values = {" ".join(hold["cards"]): hold["ev"] for hold in holds}
        assert len(values) == 32
        assert values[row["hold"]] == pytest.approx(float(row["ev"]), abs=1e-8)
        assert (values[row["hold"]] == holds[0]["ev"]) == (row["best"] == "1"), row


def test_poker_returns_match_the_reference():
    for row in rows("poker_returns") + rows("poker_variant_returns"):
        rules = PokerRules(
            row.get("variant", "jacks"), tuple(map(int, row["pay_table"].split("/")))
        )
        assert deals.game_return(rules) == pytest.approx(float(row["return"]), abs=1e-9)


@pytest.mark.parametrize("game", ["blackjack", "poker"])
def test_the_figures_stored_for_the_named_tables_are_the_coachs(game):
    record = GAMES[game]
    assert len(record.tables) == {"blackjack": 5, "poker": 7}[game]
    for rules in {record.defaults, *(table.rules for table in record.tables.values())}:
        exact = record.coach().game_return(rules)
        assert record.stored_return(rules) == pytest.approx(exact, abs=1e-8)


def test_the_indices_are_within_one_of_the_published_ones(command):
    found = json.loads(
        command("odds", "blackjack", "--indices", "--json", "--set=blackjack.surrender=no").out
    )
    ours = {tuple(one.values())[:4]: one["index"] for one in found["indices"]}
    for row in rows("hi_lo_indices"):
        assert abs(ours[tuple(row.values())[:4]] - int(row["index"])) <= 1, row
    assert any(hand.startswith("soft ") for hand, *_ in ours)
