"""The keys of the two records. Changing any of them needs a new format version and a migration."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from appliance.games import GAMES
from appliance.model.codec import (
    AMOUNT,
    CARDS,
    FLAG,
    REAL,
    TEXT,
    WHOLE,
    Codec,
    UnknownName,
    by_name,
    checked,
    choice,
    expect,
    known,
    list_of,
    one_of,
    optional,
    record,
    row,
)
from appliance.model.misses import Miss
from appliance.model.party import Contestant, Party
from appliance.model.played import Played, Wager
from appliance.model.players import Options, Player, Report, Statistics
from appliance.model.purse import COINS, Purse
from appliance.model.question import Mark, Review, Training
from appliance.model.saved import CUSTOM, HOUSE, Challenged, HighScore, Saved, Scratch, Seating
from appliance.model.sitting import Marks, Sitting


def _game_named(data: Any) -> str:
    return known(data, GAMES)


def _purse_in(till: str) -> Codec[Purse]:
    known(till, {COINS.name, *(game.till.name for game in GAMES.values())})
    return PURSE


@cache
def _review_in(game: str) -> Codec[Review]:
    play: Codec[Any] = Codec(lambda name: name, lambda name: name)  # a word or a number
    return record(
        Review,
        game=GAME_NAME,
        round=WHOLE,
        bet=WHOLE,
        position=GAMES[game].position_codec,
        played=play,
        training=choice(Training),
        mark=optional(record(Mark, better=play, cost=REAL, hand=TEXT, note=TEXT)),
        taught=FLAG,
    )


def _by_its_game(codec_for: Callable[[str], Codec[Any]]) -> Codec[Any]:
    """For a value whose `game` says how the rest of it is stored."""
    return Codec(
        lambda value: codec_for(value.game).write(value),
        lambda data: codec_for(_game_named(expect(dict, data).get("game"))).read(data),
    )


def _whole_by_game(game: str) -> Codec[int]:
    _game_named(game)
    return WHOLE


def _rules_of(name: str) -> Codec[Any]:
    game = GAMES[_game_named(name)]
    if game.rules_codec is None:
        raise UnknownName(f"tables of {name}")
    return checked(game.rules_codec, lambda rules: not any(game.problems(rules)))


@cache
def _seating_at(game: str) -> Codec[Seating]:
    custom = optional(_rules_of(game))
    return record(Seating, table=one_of([HOUSE, CUSTOM, *GAMES[game].tables]), custom=custom)


@cache
def _party_at(game: str) -> Codec[Party]:
    return record(
        Party,
        game=GAME_NAME,
        rules=_rules_of(game),
        rounds=WHOLE,
        people=list_of(CONTESTANT),
        round=WHOLE,
        turn=optional(WHOLE),
        last=optional(PLAYED),
        interrupted=optional(GAME_NAME),
        marks=MARKS,
    )


def _read_review(data: Any) -> Review:
    review: Review = _by_its_game(_review_in).read(data)
    plays, mark = list(review.position.plays), review.mark
    return review._replace(
        played=plays[plays.index(review.played)],
        mark=mark and mark._replace(better=plays[plays.index(mark.better)]),
    )


GAME_NAME: Codec[str] = Codec(str, _game_named)
PURSE = record(Purse, balance=AMOUNT, rounds=WHOLE, wagered=AMOUNT, paid=AMOUNT, granted=AMOUNT)
REPORT = record(
    Report,
    plays=WHOLE,
    mistakes=WHOLE,
    cost=REAL,
    unmarked=WHOLE,
    counts_asked=WHOLE,
    counts_right=WHOLE,
)
REVIEW: Codec[Review] = Codec(_by_its_game(_review_in).write, _read_review)
PLAYER = record(
    Player,
    name=optional(TEXT),
    purses=by_name(_purse_in),
    options=record(
        Options,
        sound=FLAG,
        fast_deal=FLAG,
        training=choice(Training),
        show_count=FLAG,
        ask_count=FLAG,
        coin=WHOLE,
    ),
    statistics=record(
        Statistics,
        rounds=WHOLE,
        wins=WHOLE,
        streak=WHOLE,
        best_streak=WHOLE,
        biggest_win=AMOUNT,
        best_bank=AMOUNT,
    ),
    bets=by_name(lambda _: WHOLE),
    reports=by_name(lambda _: REPORT),
    reviews=list_of(REVIEW),
    misses=list_of(row(Miss, GAME_NAME, TEXT, WHOLE, WHOLE)),
    progress=by_name(lambda _: WHOLE),
)
WAGER = record(Wager, stake=AMOUNT, paid=AMOUNT)
PLAYED = record(
    Played,
    game=GAME_NAME,
    cards=by_name(lambda _: CARDS),
    moves=list_of(TEXT),
    bet=WHOLE,
    net=AMOUNT,
    over_cap=AMOUNT,
    wagers=by_name(lambda _: WAGER),
    variant=TEXT,
    player=optional(TEXT),
)
MARKS = record(Marks, plays=WHOLE, mistakes=WHOLE, cost=REAL, unmarked=WHOLE)
SITTING = record(Sitting, rounds=WHOLE, net=AMOUNT, bets=by_name(_whole_by_game), marks=MARKS)
CONTESTANT = record(Contestant, name=TEXT, chips=PURSE, bet=WHOLE, secret=WHOLE, tie_breaks=WHOLE)
TABLE = record(
    Saved,
    game=GAME_NAME,
    player=PLAYER,
    rounds=by_name(lambda game: GAMES[_game_named(game)].codec),
    recall=list_of(PLAYED),
    chance=by_name(lambda _: WHOLE),
    scratch=record(Scratch, bank=WHOLE, step=WHOLE, register=WHOLE),
    scores=list_of(record(HighScore, bank=AMOUNT, initials=TEXT)),
    signing=optional(WHOLE),
    seatings=by_name(_seating_at),
    wrong_codes=WHOLE,
    sitting=SITTING,
    party=optional(_by_its_game(_party_at)),
    challenges=list_of(record(Challenged, name=TEXT, game=GAME_NAME, skill=REAL, plays=WHOLE)),
)


class Live(NamedTuple):
    table: Saved  # stored without its roster
    roster: int  # the sequence number of the roster record that goes with it; 0 for nobody


LIVE = record(Live, table=TABLE, roster=WHOLE)
ROSTER = list_of(PLAYER)
