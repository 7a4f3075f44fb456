"""Best play from a full shoe: what the whole game returns, and the basic-strategy chart."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from appliance.games.blackjack.coach.bags import VALUES, Counts, count_by_value, multisets
from appliance.games.blackjack.coach.chart import UPCARDS, Line, Ranking, line_of
from appliance.games.blackjack.coach.splits import split_value
from appliance.games.blackjack.coach.values import Tree
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move
from appliance.model.question import rank_plays


class StartingHand(NamedTuple):
    """A first two cards against one upcard."""

    hand: bytes
    chance: float  # given the upcard
    clear: float  # the chance that the peek finds no natural
    values: dict[Move, float]


def full_shoe(rules: Rules) -> bytes:
    """Return the value of every card in a new shoe, with aces as 1."""
    return bytes([*range(1, 11), 10, 10, 10]) * 4 * rules.decks


def after_the_upcard(rules: Rules, up: int) -> Counts:
    """Return the counts of a full shoe that has given the dealer this upcard."""
    unseen: Counts = count_by_value(full_shoe(rules)) - (up == VALUES)
    return unseen


def solve(rules: Rules, up: int, unseen: Counts) -> tuple[Tree, list[StartingHand]]:
    """Return the values of all hands against an upcard, and of each first two cards."""
    tree, openings = Tree(rules, b"", up, unseen), []
    for low, high in combinations_with_replacement(range(1, 11), 2):
        first = tree.child[low - 1, 0]
        row, hand = tree.child[high - 1, first], bytes([low, high])
        values = tree.values(row)
        if not rules.may_double_on(line_of(hand)[1]):
            del values[Move.DOUBLE]
        if not rules.surrender:
            del values[Move.SURRENDER]
        if low == high and rules.max_hands > 1:
            values[Move.SPLIT] = split_value(
                rules, low, up, unseen - count_by_value(hand), rules.max_hands
            )
        if (low, high) == (1, 10):
            values = {Move.STAND: float(rules.blackjack_pays * (1 - tree.late[row]))}
        chance = tree.draw[low - 1, 0] * tree.draw[high - 1, first] * (1 + (low != high))
        openings.append(StartingHand(hand, float(chance), float(tree.clear[row]), values))
    return tree, openings


@lru_cache(maxsize=40)
def openings(rules: Rules, up: int) -> list[StartingHand]:
    """Return each first two cards against an upcard, dealt from a full shoe."""
    return solve(rules, up, after_the_upcard(rules, up))[1]


def game_return(rules: Rules) -> float:
    """Return what comes back for each coin first bet. Best play takes no insurance."""
    shoe, net = full_shoe(rules), 0.0
    for up in UPCARDS:
        for hand, chance, clear, values in openings(rules, up):
            to_a_natural = 0 if hand == bytes([1, 10]) else -1
            worth = clear * max(values.values()) + (1 - clear) * to_a_natural
            net += shoe.count(up) / len(shoe) * chance * worth
    return 1 + net


@lru_cache(maxsize=40)
def chart_column(rules: Rules, up: int) -> Mapping[Line, Ranking]:
    """Return one upcard's column of the chart: for each row, the moves from best to worst.

    A move is ranked by its worth over all the two-card hands that make the row's total.
    """
    sums: dict[Line, dict[Move, float]] = defaultdict(lambda: defaultdict(float))
    column = {}
    for hand, chance, clear, values in openings(rules, up):
        if Move.SPLIT in values:
            column["pair", hand[0]] = rank_plays(values)
        for move in values.keys() - {Move.SPLIT}:
            sums[line_of(hand)][move] += chance * clear * values[move]
    return column | {line: rank_plays(values) for line, values in sums.items()}


def chart_move(rules: Rules, line: Line, up: int, moves: Collection[Move]) -> Move:
    """Return the chart's play for a hand that may make only these moves."""
    return next(move for move in chart_column(rules, up)[line] if move in moves)


def playbook(rules: Rules) -> dict[int, dict[bytes, Ranking]]:
    """Return basic strategy for every hand, by upcard and then by sorted card values."""
    bags = multisets()
    hands = [bytes(np.repeat(VALUES, counts).tolist()) for counts in bags.counts.T]
    hitting, standing = (Move.HIT,), (Move.STAND,)
    book: dict[int, dict[bytes, Ranking]] = {}
    for up in UPCARDS:
        tree, first_two = solve(rules, up, after_the_upcard(rules, up))
        hits = zip(hands, (tree.hit > tree.stand).tolist(), strict=True)
        book[up] = {hand: hitting if hit else standing for hand, hit in hits}
        book[up] |= {opening.hand: rank_plays(opening.values) for opening in first_two}
    return book
