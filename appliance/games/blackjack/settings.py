"""The casino table's rules, as the settings file and the HOUSE RULES page name them."""

import re
from collections.abc import Iterator
from fractions import Fraction

from appliance.games.blackjack.rules import Rules, odds_text
from appliance.model.purse import CAP, STARTING_BANK
from appliance.model.setting import PERCENT, YES_NO, Kind, Problem, Setting, number, whole


def _odds(text: str) -> Fraction:
    parts = re.fullmatch(r"(\d{1,3}(?:\.\d{1,3})?)(?:\s*(?::|/|to)\s*([1-9]\d?))?", text.lower())
    if not parts or not 1 <= (odds := Fraction(parts[1]) / int(parts[2] or 1)) <= 3:
        raise ValueError("odds from 1:1 to 3:1, such as 3:2 or 6:5")
    return odds


SETTINGS = (
    Setting(
        "blackjack_pays",
        Kind(_odds, odds_text),
        "BLACKJACK PAYS",
        lambda rules: odds_text(rules.blackjack_pays),
    ),
    Setting("decks", whole(1, 8), "DECKS", lambda rules: str(rules.decks)),
    # A fresh start must cover the smallest bet.
    Setting(
        "min_bet", whole(1, STARTING_BANK), "BETS", lambda rules: f"{rules.min_bet}-{rules.max_bet}"
    ),
    Setting("max_bet", whole(1, CAP)),
    Setting(
        "dealer_hits_soft_17",
        YES_NO,
        "SOFT 17",
        lambda rules: "DEALER HITS" if rules.dealer_hits_soft_17 else "DLR STANDS",
    ),
    Setting(
        "max_hands",
        whole(1, 4),
        "SPLIT",
        lambda rules: f"TO {rules.max_hands} HANDS" if rules.max_hands > 1 else "NO",
    ),
    Setting(
        "double_after_split",
        YES_NO,
        "DBL AFTER SPLIT",
        lambda rules: "YES" if rules.double_after_split else "NO",
    ),
    Setting("surrender", YES_NO, "SURRENDER", lambda rules: "LATE" if rules.surrender else "NO"),
    Setting(
        "insurance", YES_NO, "INSURANCE", lambda rules: "PAYS 2:1" if rules.insurance else "NO"
    ),
    Setting(
        "penetration",
        number(0, 1, PERCENT),
        "SHUFFLE",
        lambda rules: f"AT {rules.penetration:.0%}" if rules.penetration else "EVERY ROUND",
    ),
)


def problems(rules: Rules) -> Iterator[Problem]:
    if rules.min_bet > rules.max_bet:
        text = f"min_bet ({rules.min_bet}) is above max_bet ({rules.max_bet}). Change one."
        yield Problem(("min_bet", "max_bet"), text)
    for key, bet in (("min_bet", rules.min_bet), ("max_bet", rules.max_bet)):
        if bet % rules.bet_step:
            natural = bet % rules.blackjack_pays.denominator
            cause = "a blackjack's payout" if natural else "insurance or surrender"
            text = (
                f"with {key} = {bet}, {cause} would need part of a coin, and payouts are never "
                f"rounded. Make {key} a multiple of {rules.bet_step}."
            )
            yield Problem((key, "blackjack_pays") if natural else (key,), text)
