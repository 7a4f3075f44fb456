"""Blackjack played on the real engine, for `cabinet simulate`: by basic strategy, or counting."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import fsum

from appliance.cards.deck import DECK, Cards
from appliance.cards.shoe import Shoe, Shuffle
from appliance.games.blackjack.coach.chart import UPCARDS
from appliance.games.blackjack.coach.indices import count_position, moves_by_count
from appliance.games.blackjack.coach.ramp import AtCount, ByCount
from appliance.games.blackjack.coach.strategy import playbook
from appliance.games.blackjack.rules import engine, payouts
from appliance.games.blackjack.rules.hands import POINTS
from appliance.games.blackjack.rules.hi_lo import INSURE_AT, TAGS
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move, Phase
from appliance.model.purse import CAP
from appliance.panel.words import Amount
from appliance.table.game import NetCounts

_playbook = cache(playbook)
_TAGS = bytes(TAGS.get(points, 0) + 1 for points in POINTS)  # for bytes.translate: high 0, low 2


def autoplay(rules: Rules, rounds: int, shuffle: Shuffle) -> NetCounts:
    """Play so many rounds by basic strategy, and count how many ended with each net."""
    return NetCounts(rules.min_bet, Counter(_nets(rules, rounds, shuffle)))


def _nets(rules: Rules, rounds: int, shuffle: Shuffle) -> Iterator[Amount]:
    """Yield the net of each round, played by basic strategy at the smallest bet."""
    book, shoe, bet = _playbook(rules), Shoe(), rules.min_bet
    for _ in range(rounds):
        round = engine.deal(rules, bet, CAP, shoe, shuffle)
        if round.phase is Phase.INSURANCE:
            round = engine.play(round, Move.DECLINE, CAP, shuffle)
        column = book[POINTS[round.dealer[0]]]
        while round.phase is Phase.PLAYING:
            for move in column[_sorted(round.hand.cards.translate(POINTS))]:
                if engine.may_play(round, move, CAP):
                    break
            round = engine.play(round, move, CAP, shuffle)
        shoe = round.shoe
        yield payouts.payout(round) - round.staked


def autoplay_counting(rules: Rules, rounds: int, shuffle: Shuffle) -> NetCounts:
    """Play so many rounds as a counter would, and count the nets at each true count.

    Every bet is the smallest. A net is in proportion to its bet, so this scores any ramp.
    """
    counted = Counter(_counted_nets(rules, rounds, shuffle))
    return NetCounts(rules.min_bet, Counter(net for _, net in counted.elements()), counted)


def as_played(net_counts: NetCounts) -> ByCount:
    """Return how often each true count came, and the mean and mean square of its nets."""
    found = []
    for true in sorted({true for true, _ in net_counts.counted}):
        nets = {
            net / net_counts.bet: times
            for (at, net), times in net_counts.counted.items()
            if at == true
        }
        rounds = sum(nets.values())
        mean = fsum(net * times for net, times in nets.items()) / rounds
        square = fsum(net**2 * times for net, times in nets.items()) / rounds
        found.append(AtCount(true, rounds / net_counts.nets.total(), mean, square))
    return tuple(found)


def _counted_nets(rules: Rules, rounds: int, shuffle: Shuffle) -> Iterator[tuple[int, Amount]]:
    """Yield the true count before each round, and that round's net."""
    book, shoe = _counters_book(rules), Shoe()
    for _ in range(rounds):
        before = 0 if shoe.is_spent(rules.decks, rules.penetration) else _count(shoe, b"")
        round = engine.deal(rules, rules.min_bet, CAP, shoe, shuffle)
        while round.is_open:
            count = _count(round.shoe, round.dealer[1:])
            if round.phase is Phase.INSURANCE:
                move = Move.INSURE if count >= INSURE_AT else Move.DECLINE
            else:
                hand = _sorted(round.hand.cards.translate(POINTS))
                moves = tuple(engine.legal_moves(round, CAP))
                move = book(hand, POINTS[round.dealer[0]], moves)[count_position(count)]
            round = engine.play(round, move, CAP, shuffle)
        shoe = round.shoe
        yield before, payouts.payout(round) - round.staked


@cache
def _counters_book(rules: Rules) -> Callable[[bytes, int, tuple[Move, ...]], list[Move]]:
    """Return a function that gives the move for a hand at each true count."""
    for up in UPCARDS:  # the slow part, which is done now for the workers to inherit
        moves_by_count(rules, bytes([6, 10]), up, (Move.HIT, Move.STAND))
    return cache(partial(moves_by_count, rules))


@cache
def _sorted(points: bytes) -> bytes:
    """Return the values in order. Hands repeat, and a look-up is quicker than a sort."""
    return bytes(sorted(points))


def _count(shoe: Shoe, hidden: Cards) -> int:
    """Return the exact true count, rounded down, without a step of Python for each card."""
    tags = (hidden + shoe.cards[shoe.drawn :]).translate(_TAGS)
    return (tags.count(0) - tags.count(2)) * len(DECK) // max(1, len(tags))
