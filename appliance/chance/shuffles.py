"""Ways to shuffle a pile of cards."""

import math
from itertools import product

from appliance.chance.generators import Generator

COINS_A_DRAW = 6  # the narrowest generator gives six bits at a time
_COINS = [bytes(coins) for coins in product((0, 1), repeat=COINS_A_DRAW)]


def perfect(cards: bytes, generator: Generator) -> bytes:
    """Pick a card at random from those left, until none is (Fisher-Yates)."""
    left = bytearray(cards)
    return bytes(map(left.pop, generator.below(range(len(left), 0, -1))))


def riffled(cards: bytes, generator: Generator, riffles: int | None = None) -> bytes:
    """As hands do it: some riffles, by default 1.5 log2 of the pile's size, and a cut."""
    for _ in range(math.ceil(1.5 * math.log2(len(cards))) if riffles is None else riffles):
        cards = riffle(cards, generator)
    (cut,) = generator.below([len(cards)])
    return cards[cut:] + cards[:cut]


def riffle(cards: bytes, generator: Generator) -> bytes:
    """One Gilbert-Shannon-Reeds riffle: a coin for each place says which half fills it."""
    draws = generator.below([2**COINS_A_DRAW] * math.ceil(len(cards) / COINS_A_DRAW))
    coins = b"".join([_COINS[draw] for draw in draws])[: len(cards)]
    cut = coins.count(0)
    hands = iter(cards[:cut]), iter(cards[cut:])
    return bytes(map(next, map(hands.__getitem__, coins)))
