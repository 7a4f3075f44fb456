"""A poker deal, as the coach is asked about it."""

from typing import NamedTuple

from appliance.cards.deck import Cards, faces, parse, spell
from appliance.games.poker.coach.holds import hold_values
from appliance.games.poker.engine import held_cards
from appliance.games.poker.pay_tables import MOST_COINS
from appliance.games.poker.reasons import reason
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import HAND
from appliance.games.poker.wording import shown_cards
from appliance.model.question import (
    TIE,
    Mark,
    Training,
    mark_against_best,
    mark_as_good_enough,
    rank_plays,
)
from appliance.panel.scene_parts import Holding


class Deal(NamedTuple):
    """Five dealt cards and the coins bet on them. A play is a hold, whose bit n is the nth card."""

    rules: Rules
    cards: Cards
    coins: int = MOST_COINS

    @classmethod
    def from_key(cls, rules: Rules, key: str) -> "Deal | None":
        """Return the deal that has this `key`, or None if the text names no deal."""
        hand, _, coins = key.partition(" x")
        try:
            deal = cls(rules, parse(hand), int(coins or MOST_COINS))
        except ValueError:
            return None
        # A key's cards are sorted by suit, which would give a flush away.
        mixed = bytes(sorted(deal.cards, key=lambda card: card * 37 % 53))
        return deal._replace(cards=mixed) if deal.is_legal() else None

    @property
    def is_short(self) -> bool:
        """Whether the bet is too small for the whole royal."""
        return self.coins < MOST_COINS and self.rules.has_short_royal

    @property
    def key(self) -> str:
        """The deal's name among a player's weak hands. It has the coins wherever they matter."""
        hand = spell(bytes(sorted(self.cards)))
        return f"{hand} x{self.coins}" if self.is_short else hand

    @property
    def topic(self) -> str:
        return " ".join(["DEALT", *faces(self.cards)])

    @property
    def cards_shown(self) -> tuple[Holding, ...]:
        return (Holding("Dealt", shown_cards(self.rules, self.cards)),)

    @property
    def plays(self) -> range:
        return range(2**HAND)

    def is_legal(self) -> bool:
        return len(set(self.cards)) == len(self.cards) == HAND and 1 <= self.coins <= MOST_COINS

    def answer(self) -> dict[int, float]:
        """Return what each hold pays on average, per coin bet."""
        return dict(enumerate(hold_values(self.rules.at(self.coins), self.cards)))

    def name(self, play: int) -> str:
        if play == 0:
            return "DRAW FIVE"
        if play.bit_count() == HAND:
            return "HOLD ALL FIVE"
        return "HOLD " + "".join(faces(held_cards(self.cards, play)))

    def right_holds(self) -> list[int]:
        """Return every hold that is as good as one of the chart's. The hold to teach is first."""
        # The chart is imported late: it loads NumPy, and the best hold can be marked without it.
        from appliance.games.poker.coach.ranking import chart_holds

        values = self.answer()
        charted = sorted(chart_holds(self.rules, self.cards), key=values.__getitem__)
        right = [hold for hold in rank_plays(values) if values[hold] > values[charted[0]] - TIE]
        # The chart is for five coins, so it is no guide to fewer.
        taught = right[0] if self.is_short else charted[-1]
        return list(dict.fromkeys([taught, *right]))

    def reason(self, better: int, worse: int) -> str:
        return reason(self.rules.at(self.coins), self.cards, better, worse)

    def mark(self, played: int, training: Training) -> Mark:
        """Judge a hold. The best hold is right, and so is any that is as good as the chart's."""
        values = self.answer()
        strict = mark_against_best(values, played)
        if not strict.cost:
            return Mark(played, 0.0)
        right = self.right_holds()
        if played in right:
            return mark_as_good_enough(played, strict.better, strict.cost, training)
        better = right[0]
        cost = round(values[better] - values[played], 9)
        return Mark(better, cost, self.key, reason=self.reason(better, played))
