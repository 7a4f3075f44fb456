"""House rules for the blackjack machine, as data."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from appliance.model.purse import CAP
from appliance.model.stored import one_of

# The totals that may be doubled. Two cards that are soft make at least 12.
DOUBLING = {"any": range(22), "9-11": range(9, 12), "10-11": range(10, 12)}
_TENS = [step * 10**power for power in range(4) for step in (10, 15, 20, 30, 50)]
RUNGS = (1, 2, 3, 4, 5, 6, 8, *_TENS)


class HoleCard(StrEnum):
    PEEK = "peek"  # dealt face down, and checked for a natural before the first move
    NONE = "none"  # dealt when the player has finished, so a natural takes every stake
    BLIND = "blind"  # never checked: the dealer's two-card 21 is just 21


def odds_text(pays: Fraction) -> str:
    return f"{pays.numerator}:{pays.denominator}"


@dataclass(frozen=True)
class Rules:
    """The defaults are the casino table's."""

    decks: int = 6
    dealer_hits_soft_17: bool = False
    blackjack_pays: Fraction = Fraction(3, 2)
    double_after_split: bool = True
    max_hands: int = 4
    surrender: bool = True
    insurance: bool = True
    penetration: float = 0.75
    min_bet: int = 10
    max_bet: int = 500
    double: bool = True
    double_on: Annotated[str, one_of(DOUBLING)] = "any"
    resplit_aces: bool = False
    hole_card: HoleCard = HoleCard.PEEK
    dealer_wins_ties_to: int = 0

    @property
    def bet_step(self) -> int:
        """The number that every bet must be a multiple of, so that no win needs a quarter coin."""
        return (2 * self.blackjack_pays).denominator

    def may_double_on(self, total: int) -> bool:
        return self.double and total in DOUBLING[self.double_on]

    def showdown(self, players: int, dealers: int) -> int:
        """Return 1 if the player's total wins, 0 for a tie, and -1 if it loses.

        The table and the coach both ask here. The coach asks only about a dealer's 17 to 21,
        and takes any bust of the dealer's for a win.
        """
        if players > 21:
            return -1
        if dealers > 21 or players > dealers:
            return 1
        is_a_tie = players == dealers and players > self.dealer_wins_ties_to
        return 0 if is_a_tie else -1

    @property
    def ladder(self) -> tuple[int, ...]:
        """The bets on offer: multiples of the smallest, and the largest."""
        rungs = (self.min_bet * rung for rung in RUNGS)
        return (*(bet for bet in rungs if bet < self.max_bet), self.max_bet)


TEN_POINT = Rules(
    decks=1,
    penetration=0.0,
    blackjack_pays=Fraction(1),
    max_hands=1,
    surrender=False,
    insurance=False,
    hole_card=HoleCard.BLIND,
    min_bet=1,
    max_bet=CAP,
)
HUNDRED_POINT = replace(
    TEN_POINT, hole_card=HoleCard.PEEK, double=False, dealer_wins_ties_to=19, min_bet=10, max_bet=10
)
