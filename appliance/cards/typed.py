"""Cards as people type them: `10`, `t`, `K`, `kd`, `Q♠`, with spaces, commas or nothing between."""

import re
from collections import Counter

from appliance.cards.deck import RANKS, SUITS, Cards
from appliance.panel.fault import BadArguments

_CARD = re.compile(r"(10|[2-9ATJQK])([CDHS]?)")
_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0f")
_TENS_ALIKE = dict.fromkeys("JQK", "T")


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
    """Refuse more of a card than the decks hold. A bare T stands for any card worth ten."""
    shoe = f"{decks} deck" + "s hold" * (decks > 1) + " holds" * (decks == 1)
    for name, count in Counter(card for card in cards if len(card) == 2).items():
        if count > decks:
            raise BadArguments(f"There cannot be {count} of {name}: {shoe} {decks}.")
    for name, count in Counter(_TENS_ALIKE.get(card[0], card[0]) for card in cards).items():
        if count > (supply := decks * len(SUITS) * (4 if name == "T" else 1)):
            raise BadArguments(f"There cannot be {count} cards of rank {name}: {shoe} {supply}.")


def by_rank(cards: list[str]) -> Cards:
    """For a game in which suits do not matter."""
    return bytes(RANKS.index(card[0]) for card in cards)
