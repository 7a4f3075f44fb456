"""Hi-Lo card counting at the casino table: showing the count, asking for it, judging the bet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from appliance.cards.deck import DECK
from appliance.games.blackjack.coach.ramp import fit_ramp, units_at
from appliance.games.blackjack.rules.engine import cut_card
from appliance.games.blackjack.rules.hands import POINTS
from appliance.games.blackjack.rules.hi_lo import decks_left, fair_counts, running_count
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.notable_hands import COUNTS_RIGHT
from appliance.games.blackjack.rules.round import Round
from appliance.model.scorecard import JudgedBet
from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, Line, Tone, Tray
from appliance.panel.words import figure_with_sign, worded
from appliance.table.training import true_count_sum
from appliance.ui.page import Choice, Page, Step, go_on, short_hold
from appliance.ui.picker import Picker
from appliance.ui.state import State
from appliance.ui.widgets import ok_keys, read_then_deal

GUESSES = {
    count: figure_with_sign(count) for count in range(-200, 201)
}  # wider than any count of 8 decks
ASK_COUNT = worded("What is the running count?", "The running count?")
QUIZ_EVERY = 5  # rounds

Guess = TypeVar("Guess", int, float)


def _unseen_values(round: Round) -> bytes:
    """Return the values of the cards that the player has not seen, including a hole card."""
    hidden = round.dealer[1:] if round.is_open else b""
    return (hidden + round.shoe.cards[round.shoe.drawn :]).translate(POINTS)


def _running_count(round: Round) -> int:
    return -running_count(_unseen_values(round))


def _cards_in_tray(round: Round) -> int:
    """Return how many cards are in the tray. A finished round has been swept into it."""
    return round.shoe.discarded if round.is_open else round.shoe.drawn


def _decks_left(round: Round) -> float:
    return decks_left(len(round.shoe.cards) - _cards_in_tray(round))


def _fair_counts(round: Round) -> list[int]:
    unseen = _unseen_values(round)
    return fair_counts(unseen, len(round.shoe.cards) - _cards_in_tray(round) - len(unseen))


def is_spent(rules: Rules, last: Round) -> bool:
    """Return whether the same seats' next round will start with a shuffle."""
    return last.shoe.is_spent(rules.decks, cut_card(rules, len(last.seats)))


def count_line(round: Round) -> Fact:
    """Return the line that shows the running count, and the true count that the tray gives."""
    running, true = _running_count(round), _fair_counts(round)[0]
    return Fact(f"COUNT {figure_with_sign(running)}", f"TRUE {figure_with_sign(true)}")


def discard_tray(state: State, round: Round) -> Tray:
    """Return the discard tray for a round. Only a counter is told how many decks are left."""
    left = _decks_left(round) if state.options.is_tested_on_the_count else None
    return Tray(round.rules.decks, _cards_in_tray(round) / len(DECK), left)


def bet_ladder(state: State, rules: Rules) -> Sequence[int]:
    """Return the bets to choose from, which for a counter include every bet of their ramp."""
    if not state.options.is_tested_on_the_count:
        return rules.ladder
    ramp = fit_ramp(state.saved.player.ramp, rules)
    return sorted({*rules.ladder, *(units * rules.min_bet for units in ramp)})


def top_of_ramp(state: State, rules: Rules) -> int:
    """Return the most that a counter means to bet, or for anyone else the smallest bet."""
    is_counting = state.options.is_tested_on_the_count
    return rules.min_bet * (max(fit_ramp(state.saved.player.ramp, rules)) if is_counting else 1)


def dial_page(
    question: Notice,
    names: Mapping[Guess, str],
    answer: Callable[[State, Guess], State],
    state: State,
    guess: Guess,
    is_dialled: bool = False,
) -> Page:
    """Return a page that asks the player to choose a number from `names`, with - and +.

    DEAL led to this page, so a mere tap on DEAL cannot submit the first guess.
    """
    again = partial(dial_page, question, names, answer, is_dialled=True)
    picker = Picker(list(names), guess, lambda to: state.swap(partial(again, guess=to)))
    keys = picker.keys({Key.ONE: ("-", -1), Key.TWO: ("+", 1)})
    keys[Key.MENU] = go_on("BACK", state.back)
    keys |= ok_keys(Choice("OK", lambda: answer(state, guess)))
    if not is_dialled:
        keys[Key.DEAL] = short_hold(keys[Key.DEAL], f"{names[guess]}? Press longer")
    return Page(question._replace(entry=names[guess]), keys, keep_showing=True)


def count_dial_page(question: Notice, answer: Callable[[State, int], State], state: State) -> Page:
    """Return a page that asks the player for a count, starting from 0."""
    return dial_page(question, GUESSES, answer, state, 0)


def judge_bet(state: State, rules: Rules, last: Round | None, bet: int) -> JudgedBet:
    """Compare a bet with the player's ramp. `last` is None if the bet is on a new shoe."""
    ramp = fit_ramp(state.saved.player.ramp, rules)
    affordable = max(rung for rung in bet_ladder(state, rules) if rung <= state.purse.balance)
    counts = _fair_counts(last) if last else [0]
    fair_bets = [min(rules.min_bet * units_at(ramp, true), affordable) for true in counts]
    return JudgedBet(
        bet=bet,
        right=bet if bet in fair_bets else fair_bets[0],
        running_count=_running_count(last) if last else 0,
        decks_left=_decks_left(last) if last else rules.decks,
        true_count=counts[0],
    )


def bet_verdict(judged: JudgedBet, is_new_shoe: bool) -> tuple[Line, ...]:
    """Return the lines that work out the true count, and say whether the bet followed the ramp."""
    division = true_count_sum(judged)
    working = "New shoe" if is_new_shoe else worded(division, division.rsplit(" ", 1)[0], "")
    right = judged.right
    verdict = worded(
        f"Wrong bet: your ramp says {right}", f"Bad bet: ramp is {right}", f"Ramp bets {right}"
    )
    true = Fact(working, f"TRUE {figure_with_sign(judged.true_count)}")
    return true, "Your bet is fine" if judged.bet == right else verdict


def quiz_page(
    moment: str, round: Round, remarks: tuple[Line, ...], onward: Step, state: State
) -> Page:
    """Return the page that asks for the running count, and then goes `onward` under its verdict.

    Backing out changes nothing, and DEAL asks again.
    """
    count = _running_count(round)

    def answer(state: State, guess: int) -> State:
        saved = state.session.after_scoring(lambda card: card.after_count(guess, count))
        player = saved.player.with_report_counts(
            saved.game, counts_asked=1, counts_right=guess == count
        )
        if not state.options.show_count:  # A count that was on show earns no achievement.
            player = player._replace(book=player.book.after_answer(COUNTS_RIGHT, guess == count))
        word, tone = ("Right", Tone.GOOD) if guess == count else ("Wrong", Tone.BAD)
        verdict = Notice(Fact(word, f"IT WAS {figure_with_sign(count)}"), remarks, tone=tone)
        moved_on = onward(state.save(replace(saved, player=player)))
        return moved_on.open(read_then_deal(verdict, State.back))

    return count_dial_page(Notice(moment, (ASK_COUNT,)), answer, state)
