"""High-low: a whole game in one file, to show that a game needs no change anywhere else.

One card is face up and one face down. Say whether the second is higher or lower. Ties lose.
It has type annotations, so that a copy of it in appliance/ passes mypy.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from appliance.cards import typed
from appliance.cards.deck import DECK, Cards, faces, rank
from appliance.cards.shoe import Shuffle
from appliance.model.played import Played, Wager
from appliance.model.purse import Currency
from appliance.model.question import Mark, Training, mark_against_best, rank_plays
from appliance.model.setting import Problem, Setting, whole_number
from appliance.panel.fault import BadArguments
from appliance.panel.keys import Key
from appliance.panel.scene import GameScene, Seats
from appliance.panel.scene_parts import Group, Holding, Seat, ShownCard, Status
from appliance.panel.words import TIE
from appliance.table import cashier, training
from appliance.table.betting import bet_page, empty_table_scene, welcome_page, welcome_scene
from appliance.table.cashier import Ending
from appliance.table.game import Coach, Game, NetCounts, Printout, Screens, rules_page
from appliance.table.hints import Advice, page_with_hint, with_headline
from appliance.table.how_to_play import HowToPlay, paragraphs
from appliance.table.rounds import SeatResult, continue_round, finish_round
from appliance.table.shuffling import with_shuffle
from appliance.ui.page import Choice, Page
from appliance.ui.state import Stage, State

HOW_TO_PLAY = HowToPlay(paragraphs("Higher or lower?"))
TITLE = "HIGH-LOW"
BETS = (1, 2, 5)
CALLS = {"higher": (Key.ONE, "HI"), "lower": (Key.TWO, "LO")}


@dataclass(frozen=True)
class Rules:
    pays: int = 1


class Round(NamedTuple):
    rules: Rules
    bet: int
    cards: bytes
    call: str | None = None

    @property
    def seats(self):
        return [self]

    @property
    def turn(self):
        return 0

    @property
    def paid_by(self):
        return self.rules

    @property
    def staked(self) -> int:
        return self.bet

    @property
    def is_open(self) -> bool:
        return self.call is None

    def is_legal(self) -> bool:
        return len(self.cards) == 2 and self.bet in BETS and self.call in (None, *CALLS)

    def payout(self) -> int:
        up, down = map(rank, self.cards)
        right = down > up if self.call == "higher" else down < up
        return right * self.bet * (1 + self.rules.pays)


class Guess(NamedTuple):
    """What the coach is asked. It leaves out the hidden card."""

    rules: Rules
    up: int

    @property
    def plays(self) -> Collection[str]:
        return CALLS

    @property
    def topic(self) -> str:
        return f"SHOWING {faces(bytes([self.up]))[0]}"

    @property
    def cards_shown(self) -> tuple[Holding, ...]:
        return (Holding("Showing", tuple(map(ShownCard, faces(bytes([self.up]))))),)

    def answer(self) -> dict[str, float]:
        ranks = {"higher": 12 - rank(self.up), "lower": rank(self.up)}
        return {call: 4 * count / 51 * (1 + self.rules.pays) - 1 for call, count in ranks.items()}

    def name(self, play: str) -> str:
        return play.upper()

    def mark(self, played: str, training: Training) -> Mark:
        return mark_against_best(self.answer(), played)


def table(state: State, rules: Rules, round: Round | None) -> Page:
    if round and round.is_open:
        return calling(state, round)
    if state.view.stage is Stage.WELCOME:
        return welcome_page(state, welcome_scene(state, TITLE, round, finished))
    scene: GameScene = empty_table_scene(state, TITLE, BETS[0])
    if round and state.view.stage is Stage.RESULT:
        scene = finished(state, round)
    return bet_page(state, scene, BETS, partial(deal, rules))


def scene_of(round: Round, status: Status) -> Seats:
    up, down = faces(round.cards)
    dealer = Seat((ShownCard(None if round.is_open else down),), 0, "")
    return Seats(dealer, (Seat((ShownCard(up),), 0, "", round.bet),), status)


def finished(state: State, round: Round) -> Seats:
    return scene_of(round, cashier.result(state, 0, round.payout() - round.bet, TIE))


def deal(rules: Rules, state: State, bet: int) -> State:
    state, deck = with_shuffle(state, lambda shuffle: shuffle(DECK))
    return continue_round(cashier.record_move(state, Round(rules, bet, deck[:2])))


def calling(state: State, round: Round) -> Page:
    guess = Guess(round.rules, round.cards[0])
    scene = scene_of(round, Status(cashier.money(state, "BET", round.bet)))

    def make(call: str) -> State:
        called = round._replace(call=call)
        made = cashier.record_move(training.submit(state, guess, call, round.bet), called)
        cards = {"dealer": round.cards[1:], "player": round.cards[:1]}
        return finish_round(
            made,
            lambda _: Ending(cards, [call], {"player": Wager(round.bet, called.payout())}),
            [],
            lambda paid, seat: SeatResult(finished(paid, called), called.payout() - called.bet),
        )

    def advise(values: Mapping[str, float], place: int) -> Advice:
        call = rank_plays(values)[place]
        return Advice(
            with_headline(scene, f"{'WORSE' if place else 'HINT'}: {guess.name(call)}"),
            {CALLS[call][0]},
        )

    keys = {key: Choice(label, partial(make, call)) for call, (key, label) in CALLS.items()}
    return page_with_hint(state, scene, keys, guess, advise)


def recount(played: Played) -> list[Group]:
    return [
        (Holding(who, tuple(map(ShownCard, faces(cards)))),) for who, cards in played.cards.items()
    ]


def advise_typed(rules: Rules, text: str, up: str | None) -> Printout:
    cards = typed.by_rank(typed.names(text))
    if len(cards) != 1:
        raise BadArguments("Name the one card that is face up.")
    best = rank_plays(Guess(rules, cards[0]).answer())[0]
    return Printout({"best": best}, best)


def game_return(rules: Rules) -> float:
    return 1 + sum(max(Guess(rules, up).answer().values()) for up in DECK) / len(DECK)


def autoplay(rules: Rules, rounds: int, shuffle: Shuffle) -> NetCounts:
    def net(cards: Cards) -> int:
        return Round(rules, 1, cards, rank_plays(Guess(rules, cards[0]).answer())[0]).payout() - 1

    return NetCounts(1, Counter(net(shuffle(DECK)[:2]) for _ in range(rounds)))


def coach() -> Coach[Rules]:
    return Coach(advise_typed, game_return, autoplay)


def problems(rules: Rules) -> Iterator[Problem]:
    if rules.pays == 7:
        yield Problem(("pays",), "seven is too generous.")


SETTINGS = [Setting("pays", whole_number(1, 9), "A WIN PAYS", lambda rules: f"{rules.pays}:1")]
GAME = Game(
    name="high-low",
    screens=Screens(TITLE, HOW_TO_PLAY, table, partial(rules_page, SETTINGS), recount),
    defaults=Rules(),
    round=Round,
    position=Guess,
    play=str,
    judge=Guess.mark,
    coach=coach,
    settings=SETTINGS,
    problems=problems,
    currency=Currency("high-low", "BEANS", 20, "BEANS"),
)
