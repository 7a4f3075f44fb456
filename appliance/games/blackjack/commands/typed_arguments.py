"""A hand or a ramp as people type it: cards, a pair, `soft 18`, or `1,2,4`."""

import re

from appliance.cards import typed
from appliance.cards.typed import RANK_PLURALS
from appliance.games.blackjack.coach.ramp import FURTHEST, Ramp
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.panel.fault import BadArguments

LOWEST = {"hard": 4, "soft": 12}
_SPREAD = re.compile(r"([1-9]\d{0,8})\s*(?:[-\u2013:]|to)\s*([1-9]\d{0,8})", re.IGNORECASE)
_BETWEEN = re.compile(r"\s*[,;:/]\s*|\s+[-\u2013]\s+|[-\u2013]|\s+")


def parse_total(text: str) -> tuple[str, int] | None:
    """Return the chart's row if a total was typed, or else None. A bare 22 or 88 is two cards."""
    parts = re.fullmatch(r"(HARD|H|SOFT|S)? ?(\d\d?)", typed.normalise(text))
    if not parts or (not parts[1] and int(parts[2]) > 21):
        return None
    kind = "soft" if parts[1] in ("SOFT", "S") else "hard"
    points = int(parts[2])
    if not LOWEST[kind] <= points <= 21:
        raise BadArguments(f"A {kind} total is from {LOWEST[kind]} to 21.")
    return kind, points


def parse_cards(text: str) -> list[str]:
    """Return the names of the typed cards, which may be given as `pair of 8s` or `eights`."""
    hand = typed.normalise(text)
    if pair := re.fullmatch(r"(?:A )?PAIR (?:OF )?(\w+)(?: S)?", hand):
        return typed.names(RANK_PLURALS.get(pair[1], pair[1].removesuffix("S"))) * 2
    return [RANK_PLURALS[hand]] * 2 if hand in RANK_PLURALS else typed.names(text)


def parse_ramp(rules: Rules, text: str) -> Ramp:
    """Return the typed ramp. Raise `BadArguments` if it is no ramp, or too high for the table."""
    bare = text.strip(" ,[]()")
    if spread := _SPREAD.fullmatch(bare):
        low, high = map(int, spread.groups())
        units = max(1, high // low)
        raise BadArguments(
            f"Is {bare!r} a spread? Then `odds --spread {units}` finds its best ramp. "
            f"To bet {low} at 0 or less and {high} from +1, write --ramp {low},{high}."
        )
    steps = _BETWEEN.split(bare)
    if not all(re.fullmatch(r"0|[1-9]\d{0,8}", step) for step in steps):
        raise BadArguments(
            f"{text[:40]!r} is not a ramp. Give the bet at a true count of 0 or less, +1, +2 and "
            "so on, each as a whole number of smallest bets, such as 1,2,4,8,12. A 0 sits out."
        )
    ramp = tuple(map(int, steps))
    if len(ramp) > FURTHEST + 1:
        raise BadArguments(f"A ramp ends by a true count of +{FURTHEST}. Its last bet holds above.")
    if not any(ramp):
        raise BadArguments("That ramp sits out every round. Give a bet too, such as 0,1,2,4,8.")
    check_top_bet(rules, max(ramp), "ramp")
    return ramp


def check_top_bet(rules: Rules, units: int, what: str) -> None:
    """Raise `BadArguments` unless the table takes a bet of so many smallest bets."""
    if not rules.min_bet <= units * rules.min_bet <= rules.max_bet:
        raise BadArguments(
            f"This table takes bets of {rules.min_bet} to {rules.max_bet}, and a {what} counts in "
            f"smallest bets. So it can go from 1 up to {rules.max_bet // rules.min_bet}."
        )
