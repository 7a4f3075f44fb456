"""A poker deal, as the coach is asked about it."""

from typing import NamedTuple

from appliance.cards.deck import Cards, faces
from appliance.games.poker.engine import PayTable, kept
from appliance.model.question import Mark, against_the_best


class Deal(NamedTuple):
    """What does each hold pay, per coin? Bit n of a hold is the nth card."""

    pay_table: PayTable
    cards: Cards

    def answer(self) -> dict[int, float]:
        from appliance.games.poker.coach.holds import hold_values

        return dict(enumerate(hold_values(self.pay_table, self.cards)))

    def name(self, play: int) -> str:
        return "".join(faces(kept(self.cards, play))) or "HOLD NONE"

    def mark(self, played: int, as_counter: bool) -> Mark:
        return against_the_best(self.answer(), played)
