"""A poker game's rules: a variant and its pay table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Annotated

from appliance.cards.deck import Cards, rank, suit
from appliance.games.poker.pay_tables import MOST_COINS, VARIANTS, Figures, Variant
from appliance.games.poker.scores import Score, scores
from appliance.model.stored import one_of


def pay_text(figures: Figures) -> str:
    return "/".join(map(str, figures))


@dataclass(frozen=True)
class Rules:
    """A poker machine. The default is full-pay Jacks or Better, paying in proportion to the bet."""

    variant: Annotated[str, one_of(VARIANTS)] = "jacks"
    pay_table: Figures = ()  # left empty, the variant's full pay
    short_royal: int | None = None  # a royal's pay for each coin, below five. None is in full

    def __post_init__(self) -> None:
        # One table has one spelling, so that its rules are equal however it was written.
        if lines := self.game.read(self.pay_table or self.game.full_pay):
            object.__setattr__(self, "pay_table", self.game.write(lines))

    @property
    def game(self) -> Variant:
        return VARIANTS[self.variant]

    @cached_property
    def lines(self) -> Mapping[Score, int]:
        """Every line of the pay table at five coins. It is empty if `pay_table` cannot be read."""
        return self.game.read(self.pay_table) or {}

    @cached_property
    def pays(self) -> Mapping[Score, int]:
        """Every line of the pay table, followed by `Score.NOTHING`, which pays 0."""
        return {**self.lines, Score.NOTHING: 0}

    @property
    def has_short_royal(self) -> bool:
        """Whether a royal pays less per coin on a bet of fewer than five coins."""
        return self.short_royal not in (None, self.pays[Score.ROYAL_FLUSH])

    def is_legal(self) -> bool:
        if not self.lines:
            return False
        return self.short_royal is None or 1 <= self.short_royal <= self.pays[Score.ROYAL_FLUSH]

    def with_line(self, score: Score, pays: int) -> "Rules":
        """Return these rules with one line of the pay table changed."""
        return replace(self, pay_table=self.game.write({**self.lines, score: pays}))

    def at(self, coins: int) -> "Rules":
        """Return the rules whose `pays` are what this machine pays for a bet of `coins` coins."""
        if coins == MOST_COINS or self.short_royal is None:
            return self
        return self.with_line(Score.ROYAL_FLUSH, self.short_royal)

    def is_wild(self, card: int) -> bool:
        return rank(card) == self.game.wild

    def score(self, hand: Cards) -> Score:
        wild = self.game.wild
        suits = {suit(card) for card in hand if rank(card) != wild}
        return _cached_score(self, tuple(sorted(map(rank, hand))), len(suits) == 1)

    def score_ranks(self, ranks: tuple[int, ...], suited: bool) -> Score:
        """Return the best-paying line that a hand of these ranks can count as."""
        wild = self.game.wild
        tame = (
            tuple(card_rank for card_rank in ranks if card_rank != wild) if wild in ranks else ranks
        )
        made = {Score.NOTHING, *scores(tame, suited)}
        return max(filter(made.__contains__, self.pays), key=self.pays.__getitem__)


# A simulation meets each set of ranks many times.
_cached_score = lru_cache(maxsize=8192)(Rules.score_ranks)
