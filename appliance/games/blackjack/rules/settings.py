"""The casino table's rules, as the settings file and the HOUSE RULES page name them."""

import re
from collections.abc import Iterator
from fractions import Fraction

from appliance.games.blackjack.rules.house_rules import DOUBLING, HoleCard, Rules, odds_text
from appliance.model.purse import CAP, STARTING_BANK
from appliance.model.setting import (
    NO_YES,
    PERCENT,
    YES_NO,
    Kind,
    Problem,
    Setting,
    fixed_choices,
    number,
    whole_number,
    with_prefix,
    words,
)
from appliance.panel.words import Prose, worded

MOST_DECKS = 8


def _parse_odds(text: str) -> Fraction:
    """Read odds that are written as 3:2, 3/2, 3 to 2 or 1.5."""
    pattern = r"(\d{1,3}(?:\.\d{1,3})?)(?:\s*(?:[:/\u2013-]|-?to-?)\s*([1-9]\d?))?"
    parts = re.fullmatch(pattern, text.lower())
    if parts:
        odds = Fraction(parts[1]) / int(parts[2] or 1)
        if 1 <= odds <= 3:
            return odds
    raise ValueError("odds from 1:1 to 3:1, such as 3:2 or 6:5")


def _parse_penetration(text: str) -> float:
    """Read the share of the shoe that is dealt before a shuffle, and return it as 0 to 1.

    A bare 75 is a percentage. A bare 4.5 may be a count of decks, so it is refused.
    """
    try:
        share: float = number(0, 100, PERCENT).parse(text)
        if share <= 1:
            return share
        if share > MOST_DECKS and "%" not in text:
            return round(share / 100, 9)
    except ValueError:
        pass
    raise ValueError("a share of the shoe from 0 to 1, such as 0.75 or 75%")


def _parse_surrender(text: str) -> bool:
    if text.lower() in ("early", "es"):
        raise ValueError("late or no: early surrender is not a rule here")
    allowed: bool = words({"late": True, "ls": True, "none": False}, YES_NO).parse(text)
    return allowed


def _coins_kind(most: int) -> Kind:
    """Return the kind of setting that is 1 to `most` coins, with or without a currency sign."""
    signs = dict.fromkeys(("$", "£", "€", "coin", "coins"), 1)
    return with_prefix("[$£€]", whole_number(1, most, signs | {"k": 1000}))


_ODDS = Kind(_parse_odds, odds_text)
_DECKS = whole_number(1, MOST_DECKS, {"d": 1, "deck": 1, "decks": 1})
_MIN_BET = _coins_kind(STARTING_BANK)  # A new bank must cover the smallest bet.
_MAX_BET = _coins_kind(CAP)
_HITS = {"hit": True, "hits": True, "h17": True, "stand": False, "stands": False, "s17": False}
_YES_HITS = words(_HITS, YES_NO)
_YES_STANDS = words(_HITS, NO_YES)
_DOUBLE_ON = words(
    {name: name for name in DOUBLING}
    | dict.fromkeys(("any two", "any 2", "all", "doa", "da2"), "any")
    | dict.fromkeys(("9,10,11", "9-10-11", "d9"), "9-11")
    | dict.fromkeys(("10,11", "d10"), "10-11")
)
_HOLE_CARD = words(
    dict.fromkeys(("peek", "yes", "american"), HoleCard.PEEK)
    | dict.fromkeys(("none", "no", "european", "enhc"), HoleCard.NONE)
)
_EITHER = fixed_choices(False, True)
_BETS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 100, 200, 300, 500)


def _parse_double_on(text: str) -> str:
    spelt = re.sub(r"\s*(?:[\u2013-]|to)\s*", "-", text.lower())
    try:
        totals: str = _DOUBLE_ON.parse(re.sub(r"\s*(?:,? (?:or|and) |[,/])\s*", ",", spelt))
    except ValueError:
        raise ValueError("one of " + ", ".join(DOUBLING)) from None
    return totals


def _switch_kind(yes: object, no: object) -> Kind:
    """Return the kind for a yes-or-no key that is named after a value, as in `enhc = yes`."""
    return Kind(lambda text: yes if YES_NO.parse(text) else no)


def _yes_no(value: bool) -> str:
    return "YES" if value else "NO"


SETTINGS = (
    Setting(
        "blackjack_pays",
        _ODDS,
        "Blackjack pays",
        lambda rules: odds_text(rules.blackjack_pays),
        aliases=dict.fromkeys(("bj_pays", "blackjack_payout", "natural_pays"), _ODDS),
        lacks={"table": "a named table is chosen at the panel, under MENU, GAMES"},
        choices=fixed_choices(*map(Fraction, ("1", "6/5", "7/5", "3/2", "2"))),
    ),
    Setting(
        "decks",
        _DECKS,
        "Decks",
        lambda rules: str(rules.decks),
        aliases=dict.fromkeys(("num_decks", "number_of_decks", "packs"), _DECKS),
        choices=fixed_choices(*range(1, MOST_DECKS + 1)),
    ),
    Setting(
        "min_bet",
        _MIN_BET,
        "Smallest bet",
        lambda rules: str(rules.min_bet),
        aliases=dict.fromkeys(("minimum_bet", "table_min", "table_minimum"), _MIN_BET),
        choices=fixed_choices(*_BETS),
    ),
    Setting(
        "max_bet",
        _MAX_BET,
        "Largest bet",
        lambda rules: str(rules.max_bet),
        aliases=dict.fromkeys(("maximum_bet", "table_max", "table_maximum"), _MAX_BET),
        choices=fixed_choices(*_BETS, 1000, 2000, 5000, 10_000, CAP),
    ),
    Setting(
        "dealer_hits_soft_17",
        Kind(_YES_HITS.parse, YES_NO.show),
        worded("On soft 17 the dealer", "On soft 17"),
        lambda rules: "HITS" if rules.dealer_hits_soft_17 else "STANDS",
        aliases={
            **dict.fromkeys(("h17", "hit_soft_17", "dealer_hits_on_soft_17"), _YES_HITS),
            **dict.fromkeys(("s17", "stand_soft_17", "stand_on_soft_17"), _YES_STANDS),
            **dict.fromkeys(("dealer_stands_soft_17", "dealer_stands_on_soft_17"), _YES_STANDS),
            "soft_17": words(_HITS),  # Here "yes" could mean hit or stand, so it is refused.
        },
        choices=_EITHER,
    ),
    Setting(
        "double_on",
        Kind(_parse_double_on),
        "Double on",
        lambda rules: "ANY TWO" if rules.double_on == "any" else rules.double_on,
        aliases={
            "double": Kind(_parse_double_on),
            "d9": _switch_kind("9-11", "any"),
            "d10": _switch_kind("10-11", "any"),
        },
        lacks=dict.fromkeys(("doa", "da2"), "double_on says which totals may be doubled"),
        choices=fixed_choices(*DOUBLING),
    ),
    Setting(
        "double_after_split",
        YES_NO,
        worded("Double after a split", "Dbl after split"),
        lambda rules: _yes_no(rules.double_after_split),
        aliases={"das": YES_NO, "ndas": NO_YES, "no_das": NO_YES},
        choices=_EITHER,
    ),
    Setting(
        "max_hands",
        whole_number(1, 4),
        "Split",
        lambda rules: f"TO {rules.max_hands} HANDS" if rules.max_hands > 1 else "NO",
        lacks=dict.fromkeys(("max_splits", "resplit"), "max_hands limits the splitting"),
        choices=fixed_choices(1, 2, 3, 4),
    ),
    Setting(
        "resplit_aces",
        YES_NO,
        "Resplit aces",
        lambda rules: _yes_no(rules.resplit_aces) if rules.max_hands > 2 else "N/A",
        aliases={"rsa": YES_NO, "nrsa": NO_YES},
        lacks=dict.fromkeys(("hsa", "hit_split_aces"), "split aces get one card each"),
        choices=_EITHER,
    ),
    Setting(
        "surrender",
        Kind(_parse_surrender, YES_NO.show),
        "Surrender",
        lambda rules: "LATE" if rules.surrender else "NO",
        aliases={"ls": YES_NO, "late_surrender": YES_NO, "no_surrender": NO_YES},
        lacks=dict.fromkeys(
            ("es", "early_surrender"), "a dealer's blackjack always takes the whole bet"
        ),
        choices=_EITHER,
    ),
    Setting(
        "hole_card",
        Kind(_HOLE_CARD.parse),
        "Hole card",
        lambda rules: (
            "NONE" if rules.hole_card is HoleCard.NONE else worded("DEALER PEEKS", "DLR PEEKS")
        ),
        aliases=dict.fromkeys(("enhc", "no_hole_card"), _switch_kind(HoleCard.NONE, HoleCard.PEEK))
        | dict.fromkeys(("peek", "dealer_peeks"), _switch_kind(HoleCard.PEEK, HoleCard.NONE)),
        lacks={"obo": "with no hole card, a dealer's blackjack takes doubles and splits too"},
        choices=fixed_choices(HoleCard.PEEK, HoleCard.NONE),
    ),
    Setting(
        "insurance",
        YES_NO,
        "Insurance",
        lambda rules: "PAYS 2:1" if rules.insurance else "NO",
        aliases={"no_insurance": NO_YES},
        choices=_EITHER,
    ),
    Setting(
        "penetration",
        Kind(_parse_penetration, number(0, 1, PERCENT).show),
        "Shuffle",
        lambda rules: f"AT {rules.penetration:.0%}" if rules.penetration else "EVERY ROUND",
        aliases={"pen": Kind(_parse_penetration)},
        choices=fixed_choices(0.0, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9),
    ),
)


def problems(rules: Rules) -> Iterator[Problem]:
    """Yield a problem for each way in which these rules clash."""
    if rules.min_bet > rules.max_bet:
        text = f"min_bet ({rules.min_bet}) is above max_bet ({rules.max_bet}). Change one."
        yield Problem(
            ("min_bet", "max_bet"),
            text,
            worded("The smallest bet is above the largest", "Smallest > largest"),
        )
    pays = odds_text(rules.blackjack_pays)
    step = rules.bet_step
    for key, bet in (("min_bet", rules.min_bet), ("max_bet", rules.max_bet)):
        if bet % step:
            text = (
                f"with {key} = {bet}, a blackjack's payout at {pays} would need less than half a "
                f"coin, and payouts are never rounded. Make {key} a multiple of {step}."
            )
            yield Problem((key, "blackjack_pays"), text, Prose(f"{pays} needs bets in {step}s"))
