"""The named tables. Each is in the style of its place, and makes no claim about any casino."""

from fractions import Fraction

from appliance.games.blackjack.rules.house_rules import HoleCard, Rules, odds_text
from appliance.panel.scene_parts import Fact
from appliance.panel.words import count_with_noun, worded
from appliance.table.game import NamedTable, Summary

DEFAULT_RETURN = 0.99669740
TABLES = {
    "strip": NamedTable(
        "STRIP", Rules(dealer_hits_soft_17=True, resplit_aces=True, min_bet=25), 0.99541000
    ),
    "downtown": NamedTable(
        "DOWNTOWN",
        Rules(decks=2, dealer_hits_soft_17=True, resplit_aces=True, surrender=False, min_bet=5),
        0.99672490,
    ),
    "reno": NamedTable(
        "RENO",
        Rules(
            decks=1,
            dealer_hits_soft_17=True,
            double_on="10-11",
            double_after_split=False,
            surrender=False,
            min_bet=5,
            max_bet=200,
        ),
        0.99571914,
    ),
    "europe": NamedTable(
        "EUROPE",
        Rules(double_on="9-11", max_hands=2, surrender=False, hole_card=HoleCard.NONE),
        0.99338810,
    ),
    "six-five": NamedTable(
        "SIX-FIVE",
        Rules(
            decks=1,
            dealer_hits_soft_17=True,
            blackjack_pays=Fraction(6, 5),
            double_after_split=False,
            surrender=False,
        ),
        0.98453503,
    ),
}


def summary(rules: Rules) -> Summary:
    """Return the rules, each beside its shorthand, such as H17.

    A rule is left out if it is the usual one, or if the table does not allow that play.
    """
    facts = [Fact(count_with_noun(rules.decks, "deck"), f"{rules.decks}D")]
    if rules.dealer_hits_soft_17:
        facts.append(Fact(worded("The dealer hits soft 17", "Hits soft 17"), "H17"))
    else:
        facts.append(Fact(worded("The dealer stands on soft 17", "Stands soft 17"), "S17"))
    if rules.double_on != "any":
        shorthand = "D" + rules.double_on.removesuffix("-11")
        facts.append(
            Fact(
                worded(f"Double only on {rules.double_on}", f"Double on {rules.double_on}"),
                shorthand,
            )
        )
    if rules.double_after_split and rules.max_hands > 1:
        facts.append(Fact(worded("Double after a split", "Double splits"), "DAS"))
    if rules.resplit_aces and rules.max_hands > 2:
        facts.append(Fact(worded("Aces may be split again", "Resplit aces"), "RSA"))
    if rules.surrender:
        facts.append(Fact("Late surrender", "LS"))
    if rules.hole_card is HoleCard.NONE:
        facts.append(Fact("No hole card", "ENHC"))
    bets = Fact("Bets", f"{rules.min_bet}-{rules.max_bet}")
    return Summary((Fact("Blackjack pays", odds_text(rules.blackjack_pays)), bets), tuple(facts))
