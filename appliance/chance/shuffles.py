"""Ways to shuffle a pile of cards."""

import math
from itertools import product

from appliance.chance.generators import Generator

COINS_A_DRAW = 6  # the narrowest generator gives six bits at a time
_COINS = [bytes(coins) for coins in product((0, 1), repeat=COINS_A_DRAW)]


def perfect_shuffle(cards: bytes, generator: Generator) -> bytes:
    """Return the cards in a random order, picking each from those left (Fisher-Yates)."""
    left = bytearray(cards)
    return bytes(map(left.pop, generator.below(range(len(left), 0, -1))))


def shuffle_by_riffling(cards: bytes, generator: Generator, riffles: int | None = None) -> bytes:
    """Return the cards shuffled as by hand: some riffles, and then a cut.

    By default the number of riffles is 1.5 times log2 of the pile's size.
    """
    if riffles is None:
        riffles = math.ceil(1.5 * math.log2(len(cards)))
    for _ in range(riffles):
        cards = riffle(cards, generator)
    (cut,) = generator.below([len(cards)])
    return cards[cut:] + cards[:cut]


def riffle(cards: bytes, generator: Generator) -> bytes:
    """Return the cards after one Gilbert-Shannon-Reeds riffle.

    A coin is tossed for each place in the new pile, and says which half fills it.
    """
    draws = generator.below([2**COINS_A_DRAW] * math.ceil(len(cards) / COINS_A_DRAW))
    coins = b"".join([_COINS[draw] for draw in draws])[: len(cards)]
    cut = coins.count(0)
    halves = iter(cards[:cut]), iter(cards[cut:])
    # For each coin, take the next card from the half that it names.
    return bytes(map(next, map(halves.__getitem__, coins)))
