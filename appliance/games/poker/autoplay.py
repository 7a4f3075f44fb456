"""Poker played on the real engine by the best holds, for `cabinet simulate`."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from appliance.cards.deck import DECK
from appliance.cards.shoe import Shuffle
from appliance.games.poker import engine
from appliance.games.poker.coach.holds import hold_values, sums
from appliance.games.poker.engine import Round
from appliance.games.poker.rules import Rules
from appliance.table.game import NetCounts


def autoplay(rules: Rules, rounds: int, shuffle: Shuffle) -> NetCounts:
    """Play `rounds` rounds for one coin each, and count how often each net comes up."""
    sums(rules)  # These are built even for no rounds, so that workers inherit them.
    return NetCounts(1, Counter(_nets(rules, rounds, shuffle)))


def _nets(rules: Rules, rounds: int, shuffle: Shuffle) -> Iterator[int]:
    """Yield the net of each round, played by its best hold."""
    deck = DECK
    known = _best_holds(rules)
    for _ in range(rounds):
        round = engine.deal(rules, 1, deck, shuffle)
        deck = round.deck
        dealt = round.dealt
        # Deals that differ only in which suit is which are played alike, so each is solved once.
        suits = [0, 0, 0, 0]  # for each suit, a bit for each rank dealt
        for card in dealt:
            suits[card // 13] |= 1 << card % 13
        ordered = sorted(dealt, key=lambda card: (suits[card // 13], card))
        suits.sort()
        kind = tuple(suits)
        if kind not in known:
            values = hold_values(rules, bytes(ordered))
            known[kind] = values.index(max(values))
        best = known[kind]
        held = tuple([bool(best >> ordered.index(card) & 1) for card in dealt])
        yield engine.payout(engine.draw(Round(rules, 1, deck, held))) - 1


@lru_cache(maxsize=1)
def _best_holds(rules: Rules) -> dict[tuple[int, ...], int]:
    """Return the cache of best holds, which fills as deals come up and lasts between batches."""
    return {}
