"""Cards as people type them: `10`, `t`, `K`, `kd`, `Q♠`, with spaces, commas or nothing between."""

import re
from collections import Counter

from appliance.cards.deck import DECK, RANKS, Cards, parse
from appliance.cli.arguments import BadArguments
from appliance.games.blackjack.engine import POINTS

_CARD = re.compile(r"(10|[2-9ATJQK])([CDHS]?)")
_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0f")


def names(text: str) -> list[str]:
    """Each card as a rank, and a suit if it was given one."""
    found = []
    for word in re.findall(r"[^\s,;+/-]+", text.upper().translate(_SUITS)):
        if _CARD.sub("", word):
            raise BadArguments(
                f"{word!r} is not a card. Write cards as A, 2 to 10, T, J, Q or K, "
                "and suits as C, D, H or S."
            )
        found += [rank.replace("10", "T") + suit for rank, suit in _CARD.findall(word)]
    return found


def check_supply(cards: list[str], decks: int) -> None:
    """A bare T stands for any card worth ten."""
    shoe = f"{decks} deck" + "s hold" * (decks > 1) + " holds" * (decks == 1)
    for name, count in Counter(card for card in cards if len(card) == 2).items():
        if count > decks:
            raise BadArguments(f"There cannot be {count} of {name}: {shoe} {decks}.")
    for value, count in Counter(by_rank(cards).translate(POINTS)).items():
        if count > (supply := decks * DECK.translate(POINTS).count(value)):
            raise BadArguments(
                f"There cannot be {count} cards of rank {RANKS[value - 1]}: {shoe} {supply}."
            )


def by_rank(cards: list[str]) -> Cards:
    """For blackjack, where suits do not matter."""
    return bytes(RANKS.index(card[0]) for card in cards)


def poker_hand(text: str) -> Cards:
    cards = names(text)
    if len(cards) != 5 or any(len(card) < 2 for card in cards):
        raise BadArguments('A poker hand is five cards with their suits, such as "KD AH TD 8H 2H".')
    check_supply(cards, decks=1)
    return parse(" ".join(cards))
