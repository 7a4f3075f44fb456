"""House rules for the blackjack machine, as data."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from appliance.model.purse import CAP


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
    # Without a peek the dealer has no naturals: a two-card 21 is just 21.
    peek: bool = True
    dealer_wins_ties_to: int = 0

    @property
    def bet_step(self) -> int:
        """Bets that are multiples of this never need a payout rounded."""
        return math.lcm(self.blackjack_pays.denominator, 1 + (self.surrender or self.insurance))

    @property
    def ladder(self) -> tuple[int, ...]:
        """The bets on offer: 1, 2, 5, 10, 20... times the smallest, and the largest."""
        rungs = (self.min_bet * step * 10**power for power in range(5) for step in (1, 2, 5))
        return (*(bet for bet in rungs if bet < self.max_bet), self.max_bet)


TEN_POINT = Rules(
    decks=1,
    penetration=0.0,
    blackjack_pays=Fraction(1),
    max_hands=1,
    surrender=False,
    insurance=False,
    peek=False,
    min_bet=1,
    max_bet=CAP,
)
HUNDRED_POINT = replace(
    TEN_POINT, peek=True, double=False, dealer_wins_ties_to=19, min_bet=10, max_bet=10
)
