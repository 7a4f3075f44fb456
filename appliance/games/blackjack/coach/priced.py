"""The house rules that the coach allows for. Any other rule is an error, never a wrong figure."""

from dataclasses import fields
from functools import lru_cache

from appliance.games.blackjack.rules.house_rules import Rules
from appliance.panel.fault import Fault

# A new field of `Rules` goes here only once every part of the coach prices it.
PRICED = frozenset(
    {
        "blackjack_pays",
        "dealer_hits_soft_17",
        "dealer_wins_ties_to",
        "decks",
        "double",
        "double_after_split",
        "double_on",
        "hole_card",
        "insurance",
        "max_hands",
        "penetration",
        "resplit_aces",
        "surrender",
    }
)
CHANGE_NO_ODDS = frozenset({"min_bet", "max_bet"})


@lru_cache(maxsize=8)
def check_priced(rules: Rules) -> None:
    """Raise a `Fault` if a rule is in force that the coach knows nothing of."""
    for rule in fields(rules):
        is_known = rule.name in PRICED | CHANGE_NO_ODDS
        if not is_known and getattr(rules, rule.name) != rule.default:
            raise Fault(f"The coach cannot price a table that has the rule {rule.name}.")
