"""A card is a number from 0 to 51, and a hand or a pile is the bytes of its cards."""

from typing import TypeAlias

Cards: TypeAlias = bytes

RANKS = "A23456789TJQK"
SUITS = "CDHS"
NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK: Cards = bytes(range(len(NAMES)))

_NUMBERS = {name: card for card, name in enumerate(NAMES)}


def rank(card: int) -> int:
    """Return a card's rank: 0 for an ace, up to 12 for a king."""
    return card % 13


def suit(card: int) -> int:
    """Return a card's suit, as an index into SUITS."""
    return card // 13


def names(cards: Cards) -> list[str]:
    """Return each card's name, as rank then suit, such as `TS`."""
    return [NAMES[card] for card in cards]


def spell(cards: Cards) -> str:
    """Return the cards as text, such as `TS QH AS`."""
    return " ".join(names(cards))


def parse(text: str) -> Cards:
    """Return the cards in text that `spell` wrote. Raise ValueError for an unknown name."""
    try:
        return bytes(_NUMBERS[name] for name in text.split())
    except KeyError as error:
        raise ValueError(f"{error} is not a card") from None


def faces(cards: Cards) -> list[str]:
    """Return each card as a display shows it, such as `T♠`."""
    return [RANKS[rank(card)] + "♣♦♥♠"[suit(card)] for card in cards]
