"""The shoe: every card of a game, in order, and how far the dealing has got."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from appliance.cards.deck import DECK, Cards

Shuffle: TypeAlias = Callable[[Cards], Cards]


class Shoe(NamedTuple):
    """A shoe whose `cards` are the discards, then the cards on the table, then those to come."""

    cards: Cards = b""
    discarded: int = 0
    drawn: int = 0

    def is_spent(self, decks: int, penetration: float) -> bool:
        """Return whether a shuffle is due: the cut card is out, or the decks are wrong."""
        size = len(self.cards)
        return size != decks * len(DECK) or self.drawn >= penetration * size

    def cleared(self, decks: int, penetration: float, shuffle: Shuffle) -> "Shoe":
        """Return the shoe ready for a round: the table's cards discarded, or shuffled if spent."""
        cards = self.cards
        if not self.is_spent(decks, penetration):
            return Shoe(cards, self.drawn, self.drawn)
        gathered = cards if len(cards) == decks * len(DECK) else DECK * decks
        return Shoe(shuffle(gathered))

    @property
    def reserve(self) -> Cards:
        """The cards to use if the shoe runs dry: the discards, or failing those another deck."""
        return self.cards[: self.discarded] or DECK

    def draw(self, count: int, shuffle: Shuffle) -> tuple[Cards, "Shoe"]:
        """Return the next `count` cards, and the shoe after dealing them.

        A shoe that runs dry has its reserve shuffled in behind what is left.
        """
        cards, discarded, drawn = self
        if drawn + count > len(cards):
            cards = cards[discarded:] + shuffle(self.reserve)
            discarded, drawn = 0, drawn - discarded
        return cards[drawn : drawn + count], Shoe(cards, discarded, drawn + count)

    def is_whole(self) -> bool:
        """Return whether the shoe holds complete decks and nothing else."""
        decks = DECK * (len(self.cards) // len(DECK))
        in_order = 0 <= self.discarded <= self.drawn <= len(self.cards)
        return bool(decks) and in_order and sorted(self.cards) == sorted(decks)
