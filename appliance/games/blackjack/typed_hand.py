"""A hand as players say it: its cards, a pair, or a total such as `soft 18`."""

import re

from appliance.cards import typed
from appliance.cards.words import RANK_PLURALS
from appliance.panel.fault import BadArguments

LOWEST = {"hard": 4, "soft": 12}


def total_in(text: str) -> tuple[str, int] | None:
    """The chart's line, if a total was typed. A bare 22 or 88 is two cards."""
    parts = re.fullmatch(r"(HARD|H|SOFT|S)? ?(\d\d?)", typed.plain(text))
    if not parts or (not parts[1] and int(parts[2]) > 21):
        return None
    kind, points = "soft" if parts[1] in ("SOFT", "S") else "hard", int(parts[2])
    if not LOWEST[kind] <= points <= 21:
        raise BadArguments(f"A {kind} total is from {LOWEST[kind]} to 21.")
    return kind, points


def cards_in(text: str) -> list[str]:
    hand = typed.plain(text)
    if pair := re.fullmatch(r"(?:A )?PAIR (?:OF )?(\w+)(?: S)?", hand):
        return typed.names(RANK_PLURALS.get(pair[1], pair[1].removesuffix("S"))) * 2
    return [RANK_PLURALS[hand]] * 2 if hand in RANK_PLURALS else typed.names(text)
