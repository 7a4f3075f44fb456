"""A hand or a ramp as people type it: cards, a pair, `soft 18`, or `1,2,4`."""

import re

from appliance.cards import typed
from appliance.cards.typed import RANK_PLURALS
from appliance.games.blackjack.coach.ramp import FURTHEST, Ramp
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.panel.fault import BadArguments

LOWEST = {"hard": 4, "soft": 12}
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
    steps = _BETWEEN.split(text.strip(" ,[]()"))
    if not all(re.fullmatch(r"[1-9]\d{0,8}", step) for step in steps):
        raise BadArguments(
            f"{text[:40]!r} is not a ramp. Give the bet at a true count of 0 or less, +1, +2 and "
            "so on, each as a whole number of smallest bets from 1 up, such as 1,2,4,8,12."
        )
    ramp = tuple(map(int, steps))
    if len(ramp) > FURTHEST + 1:
        raise BadArguments(f"A ramp ends by a true count of +{FURTHEST}. Its last bet holds above.")
    if max(ramp) * rules.min_bet > rules.max_bet:
        raise BadArguments(
            f"This table takes bets of {rules.min_bet} to {rules.max_bet}, so a ramp can go up to "
            f"{rules.max_bet // rules.min_bet}. Lower it, or --set blackjack.max_bet."
        )
    return ramp
