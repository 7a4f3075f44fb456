"""Converts the data of an older save format to today's format.

Every value here is written out. A default that changes in the game must not change an old image.
"""

from collections.abc import Callable, Iterable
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
_NO_MARKS = {"plays": 0, "mistakes": 0, "cost": 0.0, "unmarked": 0}
_SCRATCH = {"bank": 49_450, "step": 0, "register": 0x1337D00D}


def upgrade_live(version: int, live: Any) -> Any:
    """Return a live record's data in today's format. Unknown keys are left for the codec."""
    return _apply_steps(_live_steps()[version - 1 :], live)


def upgrade_roster(version: int, roster: Any, live: Any) -> Any:
    """Return a roster's data in today's format.

    Format 2 was the first to have a roster. Until format 5, the players' last rounds were in
    `live`.
    """

    def with_own_rounds(player: Data) -> Data:
        table = _apply_steps(_live_steps()[version - 1 : 3], live)["table"]
        return _player_from_format_4(player, table.get("recall", []))

    steps = (_player_from_format_2, _player_from_format_3, with_own_rounds)[version - 2 :]
    return [_apply_steps(steps, player) for player in roster]


def _live_steps() -> tuple[Callable[[Data], Data], ...]:
    return (_from_format_1, _from_format_2, _from_format_3, _from_format_4)


def _apply_steps(steps: Iterable[Callable[[Data], Data]], data: Any) -> Any:
    """Run each migration in turn, and raise ValueError if the data has the wrong shape."""
    for migrate in steps:
        try:
            data = migrate(data)
        except (AttributeError, LookupError) as error:
            raise ValueError(f"not the format that it claims: {error}") from None
    return data


def _from_format_1(data: Data) -> Data:
    """Convert format 1 to 2, making its one player the guest.

    Format 1 could leave out a key that had a default.
    """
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
    last_rounds = [{"over_cap": 0, "wagers": {}, **played} for played in old.pop("recall", [])]
    statistics = _STATISTICS | old.pop("player", {})
    own_rounds = last_rounds[max(0, len(last_rounds) - statistics["rounds"]) :]
    started_afresh = len(own_rounds) < len(last_rounds)
    report = _REPORT | old.pop("report", {})
    trained = report != _REPORT
    cost = report.pop("coins_lost")
    player = {
        "name": None,
        "purses": {currency: _PURSE | purse for currency, purse in purses.items()},
        "options": _OPTIONS | old.pop("options", {}),
        "statistics": statistics,
        "bets": {
            game: round["bet"]
            for game, round in rounds.items()
            if not started_afresh or any(played["game"] == game for played in own_rounds)
        },
        # Format 1's only report mixed all of the games.
        "reports": {"earlier": {**report, "cost": cost, "unmarked": 0}} if trained else {},
        "reviews": [],
    }
    table = {
        "player": player,
        "rounds": rounds,
        "recall": last_rounds,
        "chance": old.pop("chance", {}),
        "scratch": _SCRATCH | old.pop("scratch", {}),
        "scores": [{"initials": "---", **score} for score in old.pop("scores", [])],
        "signing": old.pop("signing", None),
    }
    return {"table": table | old, "roster": 0}


def _from_format_2(data: Data) -> Data:
    """Convert format 2 to 3.

    In format 2 every game was at the house's table, and poker was Jacks or Better.
    """
    old = data["table"]
    table = {
        "player": _player_from_format_2(old["player"]),
        "rounds": {
            game: _with_format_3_rules(game, round) for game, round in old["rounds"].items()
        },
        "recall": [
            {"variant": "jacks" if played["game"] == "poker" else "", "player": None, **played}
            for played in old["recall"]
        ],
        "seatings": {},
        "wrong_codes": 0,
        "sitting": {"rounds": 0, "net": 0, "bets": {}, "marks": _NO_MARKS},
        "party": None,
        "challenges": [],
    }
    return data | {"table": old | table}


def _player_from_format_2(old: Data) -> Data:
    reviews = []
    for review in old["reviews"]:
        position = {**review["position"]}
        if review["game"] == "poker":
            position["rules"] = {"pay_table": position.pop("pay_table")}
        new = review | {"position": _with_format_3_rules(review["game"], position)}
        new["training"] = "counter" if new.pop("as_counter") else "basic"
        new["mark"] = new["mark"] and {"hand": "", "note": "", **new["mark"]}
        reviews.append(new)
    options = {"coin": 1, **old["options"]}
    return old | {"options": options, "reviews": reviews, "misses": [], "progress": {}}


def _with_format_3_rules(game: str, holder: Data) -> Data:
    rules = {**holder["rules"]}
    if game == "poker":
        pays = rules["pay_table"]
        rules |= {"variant": "jacks", "pay_table": [pays["full_house"], pays["flush"]]}
    elif game in ("blackjack", "ten-point", "hundred-point"):
        hole_card = "peek" if rules.pop("peek") else "blind"
        rules |= {"double_on": "any", "resplit_aces": False, "hole_card": hole_card}
    return holder | {"rules": rules}


def _from_format_3(data: Data) -> Data:
    """Convert format 3 to 4.

    In format 3 a name was a player's identity, and a challenge was a party of one.
    """
    old = {**data["table"]}
    signing = old.pop("signing")
    party = old["party"]
    sitting = {**old["sitting"]}
    scores = []
    for place, score in enumerate(old["scores"]):
        score = {**score}
        name = score.pop("initials")
        owner: int | None
        if place == signing:
            owner = 0
        elif name == "---":
            owner = None
        else:
            owner = _id_of(name)
        scores.append({"name": name, "player": owner, **score})
    sitting["stakes"] = [
        {"game": game, "rules": old["rounds"].get(game, {}).get("rules"), "bets": bets}
        for game, bets in sitting.pop("bets").items()
    ]
    table = {
        "player": _player_from_format_3(old["player"]),
        "recall": [played | {"player": _id_of(played["player"])} for played in old["recall"]],
        "scores": scores,
        "sitting": sitting,
        "challenges": [
            {"player": _id_of(result["name"]), **result} for result in old["challenges"]
        ],
    }
    return data | {"table": old | table | _contest_from_format_3(party, old)}


def _contest_from_format_3(party: Data | None, table: Data) -> Data:
    if party is None:
        return {}
    party = {**party}
    marks = party.pop("marks")
    party["last"] = party["last"] and party["last"] | {"player": None}
    if len(party["people"]) > 1:
        return {"party": _party_from_format_3(party, table)}
    kept = {key: party[key] for key in ("game", "rules", "rounds", "round", "last")}
    challenge = kept | {"chips": party["people"][0]["chips"], "marks": marks}
    return {"party": None, "challenge": challenge}


def _party_from_format_3(party: Data, table: Data) -> Data:
    """Convert a party in which people played one after another.

    Any hand on the table stays, and the rest of the people play together.
    """
    turn = party.pop("turn")
    last = party.pop("last")
    number = party["round"]
    round = table["rounds"].get(party["game"], {})
    is_open = round.get("is_open") or round.get("phase") in ("insurance", "playing")
    seated = [turn] if turn is not None and (last or is_open) else []
    people = []
    for index, old in enumerate(party["people"]):
        person = {**old}
        has_played = turn is None or index < turn or index in seated
        secret = person.pop("secret")
        placed, played = (0, number) if has_played else (secret, number - 1)
        people.append(person | {"placed": placed, "played": played})
    step = 5 if party["game"] == "poker" else party["rules"]["min_bet"]
    options = table["player"]["options"]
    return party | {"people": people, "step": step, "seated": seated, "options": options}


def _player_from_format_3(old: Data) -> Data:
    return old | {
        "id": _id_of(old["name"]),
        "statistics": {"score": old["statistics"]["best_bank"], **old["statistics"]},
        "misses": [
            dict(zip(("game", "hand", "times", "run"), miss, strict=True)) for miss in old["misses"]
        ],
    }


def _from_format_4(data: Data) -> Data:
    """Convert format 4 to 5.

    In format 4 one list held everyone's last ten rounds, and each kind of contest had a key of its
    own.
    """
    table = {**data["table"]}
    last_rounds = table.pop("recall", [])
    table["player"] = _player_from_format_4(table.get("player", {}), last_rounds)
    table["last_player"] = last_rounds[-1].get("player") if last_rounds else None
    table["table_choices"] = table.pop("seatings", {})
    table["contest"] = _contest_from_format_4(
        table.pop("party", None), table.pop("challenge", None), table.pop("practice", None)
    )
    return data | {"table": table}


def _contest_from_format_4(
    party: Data | None, challenge: Data | None, practice: Data | None
) -> Data | None:
    if party:
        return {"party": _with_a_pace(party)}
    if challenge:
        return {"challenge": _with_its_last_round(challenge)}
    if practice:
        practice = _with_its_last_round(practice)
        practice["computer_seats"] = practice.pop("company", 0)
        return {"practice": practice}
    return None


def _with_its_last_round(contest: Data) -> Data:
    last = contest.get("last")
    return contest | {"last": last and _without_its_player(last)}


def _without_its_player(played: Data) -> Data:
    return {key: value for key, value in played.items() if key != "player"}


def _player_from_format_4(old: Data, everyones_rounds: list[Data]) -> Data:
    own = [played for played in everyones_rounds if played.get("player") == old.get("id", 0)]
    return _with_a_pace(old) | {"last_rounds": [_without_its_player(played) for played in own]}


def _with_a_pace(owner: Data) -> Data:
    """Return a player or a party with a `pace` option in place of the switch for dealing fast."""
    options = {**owner.get("options", {})}
    is_fast = options.pop("fast_deal", False)
    pace = {False: "usual", True: "fast"}[is_fast]
    return owner | {"options": options | {"pace": pace}}


def _id_of(name: str | None) -> int | None:
    """Return a player's id from the name alone, since the two records are migrated apart.

    The guest's name was None, and a deleted player's name was "".
    """
    if name is None:
        return 0
    return int.from_bytes(name.encode()) or None
