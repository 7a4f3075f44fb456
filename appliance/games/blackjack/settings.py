"""The casino table's rules, as the settings file and the HOUSE RULES page name them."""

import re
from collections.abc import Iterator
from fractions import Fraction

from appliance.games.blackjack.rules import Rules, odds_text
from appliance.model.purse import CAP, STARTING_BANK
from appliance.model.setting import (
    NO_YES,
    PERCENT,
    YES_NO,
    Kind,
    Problem,
    Setting,
    number,
    prefixed,
    whole,
    words,
)

MOST_DECKS = 8


def _odds(text: str) -> Fraction:
    pattern = r"(\d{1,3}(?:\.\d{1,3})?)(?:\s*(?:[:/\u2013-]|-?to-?)\s*([1-9]\d?))?"
    parts = re.fullmatch(pattern, text.lower())
    if not parts or not 1 <= (odds := Fraction(parts[1]) / int(parts[2] or 1)) <= 3:
        raise ValueError("odds from 1:1 to 3:1, such as 3:2 or 6:5")
    return odds


def _penetration(text: str) -> float:
    """A bare 75 is a percentage. A bare 4.5 may be a count of decks, and is not guessed at."""
    try:
        share: float = number(0, 100, PERCENT).parse(text)
        if share <= 1:
            return share
        if share > MOST_DECKS and "%" not in text:
            return round(share / 100, 9)
    except ValueError:
        pass
    raise ValueError("a share of the shoe from 0 to 1, such as 0.75 or 75%")


def _surrender(text: str) -> bool:
    if text.lower() in ("early", "es"):
        raise ValueError("late or no: early surrender is not a rule here")
    allowed: bool = words({"late": True, "ls": True, "none": False}, YES_NO).parse(text)
    return allowed


def _coins(most: int) -> Kind:
    signs = dict.fromkeys(("$", "£", "€", "coin", "coins"), 1)
    return prefixed("[$£€]", whole(1, most, signs | {"k": 1000}))


_ODDS = Kind(_odds, odds_text)
_DECKS = whole(1, MOST_DECKS, {"d": 1, "deck": 1, "decks": 1})
_MIN_BET, _MAX_BET = _coins(STARTING_BANK), _coins(CAP)  # a fresh start must cover the smallest
_HITS = {"hit": True, "hits": True, "h17": True, "stand": False, "stands": False, "s17": False}
_YES_HITS, _YES_STANDS = words(_HITS, YES_NO), words(_HITS, NO_YES)
_SPLIT_ACES = "split aces get one card each, and are never split again"

SETTINGS = (
    Setting(
        "blackjack_pays",
        _ODDS,
        "BLACKJACK PAYS",
        lambda rules: odds_text(rules.blackjack_pays),
        aliases=dict.fromkeys(("bj_pays", "blackjack_payout", "natural_pays"), _ODDS),
    ),
    Setting(
        "decks",
        _DECKS,
        "DECKS",
        lambda rules: str(rules.decks),
        aliases=dict.fromkeys(("num_decks", "number_of_decks", "packs"), _DECKS),
    ),
    Setting(
        "min_bet",
        _MIN_BET,
        "BETS",
        lambda rules: f"{rules.min_bet}-{rules.max_bet}",
        aliases=dict.fromkeys(("minimum_bet", "table_min", "table_minimum"), _MIN_BET),
    ),
    Setting(
        "max_bet",
        _MAX_BET,
        aliases=dict.fromkeys(("maximum_bet", "table_max", "table_maximum"), _MAX_BET),
    ),
    Setting(
        "dealer_hits_soft_17",
        Kind(_YES_HITS.parse, YES_NO.show),
        "SOFT 17",
        lambda rules: "DEALER HITS" if rules.dealer_hits_soft_17 else "DLR STANDS",
        aliases={
            **dict.fromkeys(("h17", "hit_soft_17", "dealer_hits_on_soft_17"), _YES_HITS),
            **dict.fromkeys(("s17", "stand_soft_17", "stand_on_soft_17"), _YES_STANDS),
            **dict.fromkeys(("dealer_stands_soft_17", "dealer_stands_on_soft_17"), _YES_STANDS),
            "soft_17": words(_HITS),  # here a yes could mean either
        },
    ),
    Setting(
        "max_hands",
        whole(1, 4),
        "SPLIT",
        lambda rules: f"TO {rules.max_hands} HANDS" if rules.max_hands > 1 else "NO",
        lacks=dict.fromkeys(("rsa", "nrsa", "resplit_aces", "hsa", "hit_split_aces"), _SPLIT_ACES)
        | dict.fromkeys(("max_splits", "resplit"), "max_hands limits the splitting"),
    ),
    Setting(
        "double_after_split",
        YES_NO,
        "DBL AFTER SPLIT",
        lambda rules: "YES" if rules.double_after_split else "NO",
        aliases={"das": YES_NO, "ndas": NO_YES, "no_das": NO_YES},
        lacks=dict.fromkeys(
            ("double", "double_on", "doa", "da2", "d9", "d10"), "any first two cards may be doubled"
        ),
    ),
    Setting(
        "surrender",
        Kind(_surrender, YES_NO.show),
        "SURRENDER",
        lambda rules: "LATE" if rules.surrender else "NO",
        aliases={"ls": YES_NO, "late_surrender": YES_NO, "no_surrender": NO_YES},
        lacks=dict.fromkeys(
            ("es", "early_surrender", "enhc", "peek"),
            "the dealer always checks for blackjack before the first move",
        ),
    ),
    Setting(
        "insurance",
        YES_NO,
        "INSURANCE",
        lambda rules: "PAYS 2:1" if rules.insurance else "NO",
        aliases={"no_insurance": NO_YES},
    ),
    Setting(
        "penetration",
        Kind(_penetration, number(0, 1, PERCENT).show),
        "SHUFFLE",
        lambda rules: f"AT {rules.penetration:.0%}" if rules.penetration else "EVERY ROUND",
        aliases={"pen": Kind(_penetration)},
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
