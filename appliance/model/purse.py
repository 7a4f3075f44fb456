"""Coins or points, with the meters that account for every one."""

from fractions import Fraction
from typing import NamedTuple

from appliance.panel.words import Amount

CAP = 50_000
STARTING_BANK = 500


class Currency(NamedTuple):
    """A kind of money. Games that name the same currency are played from the same purse."""

    name: str  # in the EEPROM and in `status`
    word: str  # on the LCD
    start: int
    unit: str = "POINTS"


COINS = Currency("bank", "BANK", STARTING_BANK, "COINS")


def half(amount: int) -> Amount:
    """Return exactly half of an amount. A Fraction is slow, so only an odd amount makes one."""
    return Fraction(amount, 2) if amount % 2 else amount // 2


class Purse(NamedTuple):
    """A balance and its meters. `balance` always equals `granted + paid - wagered`."""

    balance: Amount = 0
    rounds: int = 0
    wagered: Amount = 0
    paid: Amount = 0
    granted: Amount = 0

    def stake(self, amount: Amount) -> "Purse":
        """Return the purse after a stake has been put on the table."""
        if not 0 <= amount <= self.balance:
            raise ValueError(f"a purse of {self.balance} cannot stake {amount}")
        return self._replace(balance=self.balance - amount, wagered=self.wagered + amount)

    def settle(self, payout: Amount) -> "Purse":
        """Return the purse after a round, with as much of the payout as fits under the cap."""
        credit = min(payout, CAP - self.balance)
        return self._replace(
            balance=self.balance + credit, paid=self.paid + credit, rounds=self.rounds + 1
        )

    def restart(self, balance: Amount) -> "Purse":
        """Return the purse at exactly this balance, with the difference metered as granted."""
        return self._replace(balance=balance, granted=self.granted + balance - self.balance)

    def is_legal(self) -> bool:
        """Return whether the balance is in range and the meters explain it."""
        metered = self.granted + self.paid - self.wagered
        none_is_negative = min(self.rounds, self.wagered, self.paid) >= 0
        return none_is_negative and 0 <= self.balance <= CAP and self.balance == metered
