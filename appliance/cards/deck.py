"""A card is a number from 0 to 51, and a hand or a pile is the bytes of its cards."""

from typing import TypeAlias

Cards: TypeAlias = bytes

RANKS = "A23456789TJQK"
SUITS = "CDHS"
NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK: Cards = bytes(range(len(NAMES)))

_NUMBERS = {name: card for card, name in enumerate(NAMES)}


def rank(card: int) -> int:
    """0 for an ace, up to 12 for a king."""
    return card % 13


def suit(card: int) -> int:
    """An index into SUITS."""
    return card // 13


def names(cards: Cards) -> list[str]:
    """Each card as rank then suit."""
    return [NAMES[card] for card in cards]


def spell(cards: Cards) -> str:
    """Cards as text, such as `TS QH AS`."""
    return " ".join(names(cards))


def parse(text: str) -> Cards:
    """The inverse of `spell`."""
    try:
        return bytes(_NUMBERS[name] for name in text.split())
    except KeyError as error:
        raise ValueError(f"{error} is not a card") from None


def faces(cards: Cards) -> list[str]:
    """Each card as a display shows it, such as `T♠`."""
    return [RANKS[rank(card)] + "♣♦♥♠"[suit(card)] for card in cards]
