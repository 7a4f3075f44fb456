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
    rounds = {
        game: {**round, "rules": _RULES | round["rules"]}
        for game, round in old.pop("tables", {}).items()
    }
    if (poker := old.pop("poker", None)) is not None:
        poker = {**poker}
        rounds["poker"] = {"rules": {"pay_table": poker.pop("pay_table")}, **poker}
    recall = [{"over_cap": 0, "wagers": {}, **played} for played in old.pop("recall", [])]
    statistics = _STATISTICS | old.pop("player", {})
    own = recall[max(0, len(recall) - statistics["rounds"]) :]
    started_afresh = len(own) < len(recall)
    report = _REPORT | old.pop("report", {})
    trained = report != _REPORT
    cost = report.pop("coins_lost")
    player = {
        "name": None,
        "purses": {till: _PURSE | purse for till, purse in purses.items()},
        "options": _OPTIONS | old.pop("options", {}),
        "statistics": statistics,
        "bets": {
            game: round["bet"]
            for game, round in rounds.items()
            if not started_afresh or any(played["game"] == game for played in own)
        },
        # Its one report mixed all of the games.
        "reports": {"earlier": {**report, "cost": cost, "unmarked": 0}} if trained else {},
        "reviews": [],
    }
    table = {
        "player": player,
        "rounds": rounds,
        "recall": recall,
        "chance": old.pop("chance", {}),
        "scratch": _SCRATCH | old.pop("scratch", {}),
        "scores": [{"initials": "---", **score} for score in old.pop("scores", [])],
        "signing": old.pop("signing", None),
    }
    return {"table": table | old, "roster": 0}
