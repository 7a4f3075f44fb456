"""From an older format's data to today's.

Every value here is written out. A default that changes in the game must not change an old image.
"""

from typing import Any, TypeAlias

Data: TypeAlias = dict[str, Any]

_PURSE = {"balance": 0, "rounds": 0, "wagered": 0, "paid": 0, "granted": 0}
_OPTIONS = {
    "sound": True,
    "fast_deal": False,
    "training": "off",
    "show_count": False,
    "ask_count": False,
}
_REPORT = {"plays": 0, "mistakes": 0, "coins_lost": 0.0, "counts_asked": 0, "counts_right": 0}
_STATISTICS = {
    "rounds": 0,
    "wins": 0,
    "streak": 0,
    "best_streak": 0,
    "biggest_win": 0,
    "best_bank": 500,
}
_RULES = {"double": True, "peek": True, "dealer_wins_ties_to": 0}
_SCRATCH = {"bank": 49_450, "step": 0, "register": 0x1337D00D}


def upgraded(version: int, live: Any) -> Any:
    """A live record's data, in today's format. Keys that nobody knows are left for the codec."""
    for migrate in (_from_format_1,)[version - 1 :]:
        try:
            live = migrate(live)
        except (AttributeError, KeyError) as error:
            raise ValueError(f"not format {version}: {error}") from None
    return live


def _from_format_1(data: Data) -> Data:
    """Its one player becomes the guest. Format 1 could leave out a key that had a default."""
    old = {**data}
    bank = old.pop("bank", {"balance": 500, "granted": 500})
    purses = {"bank": bank, **old.pop("purses", {})}
    player = {
        "name": None,
        "purses": {till: _PURSE | purse for till, purse in purses.items()},
        "options": _OPTIONS | old.pop("options", {}),
        "statistics": _STATISTICS | old.pop("player", {}),
        "report": _REPORT | old.pop("report", {}),
    }
    rounds = {
        game: {**round, "rules": _RULES | round["rules"]}
        for game, round in old.pop("tables", {}).items()
    }
    if (poker := old.pop("poker", None)) is not None:
        poker = {**poker}
        rounds["poker"] = {"rules": {"pay_table": poker.pop("pay_table")}, **poker}
    table = {
        "player": player,
        "rounds": rounds,
        "recall": [{"over_cap": 0, **played} for played in old.pop("recall", [])],
        "chance": old.pop("chance", {}),
        "scratch": _SCRATCH | old.pop("scratch", {}),
        "scores": [{"initials": "---", **score} for score in old.pop("scores", [])],
        "signing": old.pop("signing", None),
    }
    return {"table": table | old, "roster": 0}
