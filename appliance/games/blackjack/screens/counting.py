"""Hi-Lo card counting at the casino table: showing the count, asking for it, judging the bet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from appliance.cards.deck import DECK
from appliance.games.blackjack.coach.ramp import Ramp, units_at
from appliance.games.blackjack.rules.engine import cut_card
from appliance.games.blackjack.rules.hands import POINTS
from appliance.games.blackjack.rules.hi_lo import decks_left, fair_counts, running_count
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.notable_hands import COUNTS_RIGHT
from appliance.games.blackjack.rules.round import Round
from appliance.panel.keys import Key
from appliance.panel.scene import Fact, Line, Notice, Tone, Tray
from appliance.panel.words import Text, signed, worded
from appliance.ui.page import Choice, Page, go_on, short_hold
from appliance.ui.picker import Picker
from appliance.ui.state import State
from appliance.ui.widgets import ok_keys, read_then_deal

GUESSES = {count: signed(count) for count in range(-200, 201)}  # wider than any count of 8 decks
ASK_COUNT = worded("What is the running count?", "The running count?")
QUIZ_EVERY = 5  # rounds

Guess = TypeVar("Guess", int, float)


def _unseen(round: Round) -> bytes:
    hidden = round.dealer[1:] if round.is_open else b""
    return (hidden + round.shoe.cards[round.shoe.drawn :]).translate(POINTS)


def is_spent(rules: Rules, last: Round) -> bool:
    """Whether the same seats' next round will start with a shuffle."""
    return last.shoe.is_spent(rules.decks, cut_card(rules, len(last.seats)))


def line(round: Round) -> Fact:
    unseen = _unseen(round)
    return Fact(f"COUNT {signed(-running_count(unseen))}", f"TRUE {signed(fair_counts(unseen)[0])}")


def tray(state: State, round: Round) -> Tray:
    """For a round on the table. The decks left are told only to someone who is counting."""
    left = decks_left(len(_unseen(round))) if state.options.is_tested_on_the_count else None
    return Tray(round.rules.decks, round.shoe.discarded / len(DECK), left)


def ladder(state: State, rules: Rules) -> Sequence[int]:
    """A counter can make every bet of their ramp."""
    if not state.options.is_tested_on_the_count:
        return rules.ladder
    ramp = fitted(state.saved.player.ramp, rules)
    return sorted({*rules.ladder, *(units * rules.min_bet for units in ramp)})


def top_of_ramp(state: State, rules: Rules) -> int:
    """The most that a counter means to bet, or for anyone else the smallest bet."""
    is_counting = state.options.is_tested_on_the_count
    return rules.min_bet * (max(fitted(state.saved.player.ramp, rules)) if is_counting else 1)


def fitted(ramp: Ramp, rules: Rules) -> Ramp:
    """Within the table's largest bet."""
    return tuple(min(units, rules.max_bet // rules.min_bet) for units in ramp)


def dial(
    question: Notice,
    names: Mapping[Guess, str],
    answer: Callable[[State, Guess], State],
    state: State,
    guess: Guess,
    is_dialled: bool = False,
) -> Page:
    """Asks for one of some numbers. DEAL led here, so a tap on it cannot give the first guess."""
    again = partial(dial, question, names, answer, is_dialled=True)
    picker = Picker(list(names), guess, lambda to: state.swap(partial(again, guess=to)))
    keys = picker.keys({Key.ONE: ("-", -1), Key.TWO: ("+", 1)})
    keys[Key.MENU] = go_on("BACK", state.back)
    keys |= ok_keys(Choice("OK", lambda: answer(state, guess)))
    if not is_dialled:
        keys[Key.DEAL] = short_hold(keys[Key.DEAL], f"{names[guess]}? Press longer")
    return Page(question._replace(entry=names[guess]), keys, keep_showing=True)


def count_dial(question: Notice, answer: Callable[[State, int], State], state: State) -> Page:
    return dial(question, GUESSES, answer, state, 0)


def quiz(rules: Rules, last: Round, bet: int, deal: Callable[[State], State], state: State) -> Page:
    """Before a deal. Backing out changes nothing, and DEAL asks again."""
    shuffles, unseen = is_spent(rules, last), _unseen(last)
    count, trues = -running_count(unseen), (0,) if shuffles else fair_counts(unseen)

    def answer(state: State, guess: int) -> State:
        saved = state.saved
        player = saved.player.reporting(saved.game, counts_asked=1, counts_right=guess == count)
        if not state.options.show_count:  # or it was there to be read
            player = player._replace(book=player.book.after_answer(COUNTS_RIGHT, guess == count))
        true, words = _judge_bet(state, rules, bet, trues)
        details: tuple[Line, ...] = (
            Fact("New shoe: true" if shuffles else "True count", signed(true)),
            words,
        )
        word, tone = ("Right", Tone.GOOD) if guess == count else ("Wrong", Tone.BAD)
        verdict = Notice(Fact(word, f"IT WAS {signed(count)}"), details, tone=tone)
        dealt = deal(state.save(replace(saved, player=player)))
        return dealt.open(read_then_deal(verdict, State.back))

    moment = "Before the shuffle" if shuffles else "Before the deal"
    return count_dial(Notice(moment, (ASK_COUNT,)), answer, state)


def _judge_bet(state: State, rules: Rules, bet: int, trues: Sequence[int]) -> tuple[int, Text]:
    """The true count that it is judged at, and the verdict."""
    ramp = fitted(state.saved.player.ramp, rules)
    covered = max(rung for rung in ladder(state, rules) if rung <= state.purse.balance)
    wanted = {true: min(rules.min_bet * units_at(ramp, true), covered) for true in trues}
    for true, amount in wanted.items():
        if amount == bet:
            return true, worded("Your bet follows your ramp", "Your bet is right")
    right = wanted[trues[0]]
    return trues[0], worded(
        f"Wrong bet: your ramp says {right}", f"Bad bet: ramp is {right}", f"Ramp bets {right}"
    )
