"""What each index gains over the chart, for a counter who bets by a ramp.

A bet is placed at every spot of a counted shoe, and followed forwards, card by card, through the
hands that the chart plays. That says how much is staked on each hand at each true count. An index
gains that stake times its play's advantage, at the counts where it changes the play.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from appliance.games.blackjack.coach.bags import Floats
from appliance.games.blackjack.coach.chart import UPCARDS, Line, line_of
from appliance.games.blackjack.coach.counted_shoe import CountedShoe, Spots
from appliance.games.blackjack.coach.indices import (
    COUNTS,
    Index,
    all_indices,
    departures,
    row_curves,
)
from appliance.games.blackjack.coach.ramp import Ramp
from appliance.games.blackjack.coach.round_starts import shoe_and_starts
from appliance.games.blackjack.coach.strategy import chart_move, openings
from appliance.games.blackjack.rules.hands import best_total
from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move

FURTHEST = 40  # A single deck reaches such true counts, and they are where its indices gain most.
EVERY_COUNT = np.arange(-FURTHEST, FURTHEST + 1)
HIT_OR_STAND = (Move.HIT, Move.STAND)

# A row of the chart, and the moves that the hand may make.
Situation: TypeAlias = tuple[Line, tuple[Move, ...]]


class Gains(NamedTuple):
    """What each departure from the chart gains, in smallest bets for 100 rounds."""

    by_index: Mapping[Index, float]  # best first
    insurance: float

    def best(self, how_many: int | None) -> list[Index]:
        """Return the indices that gain most, best first. None asks for all of them."""
        return list(self.by_index)[:how_many]

    def share_of(self, how_many: int | None) -> float:
        """Return the share of all the indices' gain that the best few bring."""
        whole = sum(self.by_index.values())
        return sum(self.by_index[index] for index in self.best(how_many)) / whole if whole else 0


@lru_cache(maxsize=4)
def index_gains(rules: Rules, ramp: Ramp) -> Gains:
    """Return what each index, and insurance, gains at this table with this ramp."""
    shoe, starts = shoe_and_starts(rules)
    bets = np.array(ramp)[shoe.true.clip(0, len(ramp) - 1)]
    staked: Spots = (100 * bets * starts / starts.sum()).astype(np.float32)
    bins = shoe.true.clip(-FURTHEST, FURTHEST) + FURTHEST
    gains = dict.fromkeys(all_indices(rules), 0.0)
    for up in UPCARDS:
        for (line, moves), stakes in _stakes_met(shoe, rules, up, shoe.deal(staked, up)).items():
            by_count = np.bincount(bins, stakes, len(EVERY_COUNT))
            for index, advantage in _advantages(rules, line, up, moves):
                if index in gains:
                    gains[index] += float(by_count @ advantage)
    ranked = dict(sorted(gains.items(), key=lambda entry: -entry[1]))
    return Gains(ranked, _insurance_gain(shoe, rules, staked))


def _insurance_gain(shoe: CountedShoe, rules: Rules, staked: Spots) -> float:
    if not rules.insurance:
        return 0.0
    under_an_ace = shoe.deal(staked, 1)
    offered = sum(
        shoe.behind(under_an_ace * shoe.hand_chance(1, start.hand, start.chance), start.hand)
        for start in openings(rules, 1)
    )
    worth = (3 * shoe.chance(10) - 1) / 2  # It pays 2 to 1 on half of the bet.
    return float((offered * worth)[shoe.true >= INSURE_AT].sum())


def _stakes_met(shoe: CountedShoe, rules: Rules, up: int, staked: Spots) -> dict[Situation, Spots]:
    """Return the stakes that reach each situation, from those at the spots after the upcard."""
    met: dict[Situation, Spots] = defaultdict(lambda: 0 * shoe.ones)
    hitting: dict[tuple[int, bool], Spots] = defaultdict(lambda: 0 * shoe.ones)

    def meet(hard: int, has_ace: bool, moves: tuple[Move, ...], stakes: Spots) -> None:
        total = best_total(hard, has_ace)
        if total < 21:
            line = ("hard" if total == hard else "soft"), total
            met[line, moves] += stakes
            if chart_move(rules, line, up, moves) is Move.HIT:
                hitting[hard, has_ace] += stakes

    for hand, chance, clear, values in openings(rules, up):
        stakes = shoe.behind(staked * shoe.hand_chance(up, hand, chance * clear), hand)
        moves = tuple(values)
        pair = "pair", hand[0]
        if Move.SPLIT in moves:
            met[pair, moves] += stakes
        if Move.SPLIT not in moves or chart_move(rules, pair, up, moves) is not Move.SPLIT:
            meet(sum(hand), 1 in hand, tuple(move for move in moves if move != Move.SPLIT), stakes)
        elif hand[0] != 1:  # Split aces have no choice to make.
            for card in range(1, 11):
                split = bytes([hand[0], card])
                later = _moves_after_a_split(rules, split)
                meet(sum(split), card == 1, later, 2 * shoe.deal(stakes, card))
    # Every card raises the hard total, so this order finishes with a hand before drawing to it.
    for hard in range(2, 21):
        for has_ace in (False, True):
            if (hard, has_ace) in hitting:
                for card in range(1, 11):
                    drawn = shoe.deal(hitting[hard, has_ace], card)
                    meet(hard + card, has_ace or card == 1, HIT_OR_STAND, drawn)
    return met


def _moves_after_a_split(rules: Rules, hand: bytes) -> tuple[Move, ...]:
    may_double = rules.double_after_split and rules.may_double_on(line_of(hand)[1])
    return (*HIT_OR_STAND, Move.DOUBLE) if may_double else HIT_OR_STAND


def _advantages(
    rules: Rules, line: Line, up: int, moves: tuple[Move, ...]
) -> Iterator[tuple[Index, Floats]]:
    """Yield each index of a situation, with its advantage for one bet at each of `EVERY_COUNT`."""
    curves = row_curves(rules, line, up)
    downwards, upwards = departures(rules, line, up, moves)
    for index in (*downwards, *upwards):
        lead = _extend(curves[index.at_or_above] - curves[index.below])
        is_above = index.true <= EVERY_COUNT
        yield index, lead * is_above if index in upwards else -lead * ~is_above


def _extend(curve: Floats) -> Floats:
    """Return a curve over `COUNTS`, carried on in a straight line to each of `EVERY_COUNT`."""
    beyond = EVERY_COUNT - EVERY_COUNT.clip(COUNTS[0], COUNTS[-1])
    slope = np.where(beyond < 0, curve[1] - curve[0], curve[-1] - curve[-2])
    extended: Floats = np.interp(EVERY_COUNT, COUNTS, curve) + slope * beyond
    return extended
