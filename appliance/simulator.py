"""Playing the cabinet's own state machines, very many times, by the coach's strategy."""

import math
import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from appliance.cards.deck import DECK
from appliance.cards.shoe import Shoe, Shuffle
from appliance.chance.generators import Strong
from appliance.chance.shuffles import perfect
from appliance.games.blackjack import engine as blackjack
from appliance.games.blackjack.coach.strategy import playbook
from appliance.games.blackjack.engine import DECLINE, HIT, INSURING, PLAYING, POINTS, STAND
from appliance.games.blackjack.rules import Rules
from appliance.games.poker import engine as poker
from appliance.games.poker.coach.holds import hold_values
from appliance.model.purse import CAP

# Each stint has a generator of its own, so the result is the same on any number of cores.
STINT = 20_000

_playbook = cache(playbook)


class Tally(NamedTuple):
    """Net results in whole coins, so that adding stints up loses nothing."""

    bet: int
    nets: Counter[int]  # how many rounds ended with each

    @property
    def rounds(self) -> int:
        return self.nets.total()

    @property
    def game_return(self) -> float:
        return 1 + sum(net * count for net, count in self.nets.items()) / self.rounds / self.bet

    @property
    def standard_error(self) -> float:
        mean = (self.game_return - 1) * self.bet
        squares = sum((net - mean) ** 2 * count for net, count in sorted(self.nets.items()))
        return math.sqrt(squares / max(self.rounds - 1, 1) / self.rounds) / self.bet


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def prepare(rules: Rules | poker.PayTable) -> Tally:
    """Work out the strategy, once, for forked workers to inherit. Gives a tally of no rounds."""
    return _stint(rules, 0, 0, 0)


def simulate(
    rules: Rules | poker.PayTable, rounds: int, seed: int, workers: int
) -> Iterator[Tally]:
    """The tally so far, after each stint."""
    stints, total = range(-(-rounds // STINT)), prepare(rules)
    play = partial(_stint, rules, rounds, seed)
    if min(workers, len(stints)) == 1:
        yield from _running(total, map(play, stints))
        return
    deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    with multiprocessing.Pool(min(workers, len(stints)), signal.signal, deaf) as pool:
        yield from _running(total, pool.imap_unordered(play, stints))


def _running(total: Tally, tallies: Iterator[Tally]) -> Iterator[Tally]:
    for tally in tallies:
        total = Tally(total.bet, total.nets + tally.nets)
        yield total


def _stint(rules: Rules | poker.PayTable, rounds: int, seed: int, number: int) -> Tally:
    generator = Strong(seed)
    generator.power_on(number.to_bytes(8))
    shuffle, count = partial(perfect, generator=generator), min(STINT, rounds - number * STINT)
    if isinstance(rules, Rules):
        return Tally(rules.min_bet, Counter(_blackjack(rules, count, shuffle)))
    return Tally(1, Counter(_poker(rules, count, shuffle)))


def _blackjack(rules: Rules, rounds: int, shuffle: Shuffle) -> Iterator[int]:
    book, shoe, bet = _playbook(rules), Shoe(), rules.min_bet
    for _ in range(rounds):
        round = blackjack.deal(rules, bet, CAP, shoe, shuffle)
        if round.phase is INSURING:
            round = blackjack.play(round, DECLINE, CAP, shuffle)
        up = POINTS[round.dealer[0]]
        while round.phase is PLAYING:
            hand = bytes(sorted(round.hands[round.active].cards.translate(POINTS)))
            for move in book[up][hand]:
                if move is HIT or move is STAND or move in blackjack.legal_moves(round, CAP):
                    break
            round = blackjack.play(round, move, CAP, shuffle)
        shoe = round.shoe
        yield blackjack.payout(round) - round.staked


def _poker(table: poker.PayTable, rounds: int, shuffle: Shuffle) -> Iterator[int]:
    deck = DECK
    hold_values(table, deck[: poker.HAND])
    for _ in range(rounds):
        round = poker.deal(table, 1, deck, shuffle)
        values = hold_values(table, round.dealt)
        best = values.index(max(values))
        for position in range(poker.HAND):
            if best >> position & 1:
                round = poker.toggle(round, position)
        deck = round.deck
        yield poker.payout(poker.draw(round)) - round.staked
