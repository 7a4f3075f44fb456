"""The poker hands that go in a player's book, and the game's milestones."""

from collections.abc import Iterator

from appliance.cards.deck import Cards
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import Score
from appliance.model.book import NotableHand
from appliance.table.milestones import FOR_STUDY, for_hand

RARITY = {
    Score.TWO_PAIR: 8,
    Score.THREE_OF_A_KIND: 13,
    Score.STRAIGHT: 80,
    Score.FLUSH: 85,
    Score.FULL_HOUSE: 90,
    Score.FIVE_OF_A_KIND: 310,
    Score.FOUR_OF_A_KIND: 420,
    Score.WILD_ROYAL: 560,
    Score.FOUR_DEUCES: 4900,
    Score.STRAIGHT_FLUSH: 9000,
    Score.ROYAL_FLUSH: 40_000,
}
BONUS_FOURS = (
    Score.FOUR_LOW,
    Score.FOUR_LOW_WITH_KICKER,
    Score.FOUR_ACES,
    Score.FOUR_ACES_WITH_KICKER,
)
# With wild cards these come far more often, so they are kept apart.
EASIER_WILD = {
    Score.FOUR_OF_A_KIND: ("WILD FOUR", 16),
    Score.STRAIGHT_FLUSH: ("WILD STRAIGHT FLUSH", 250),
}

MILESTONES = (
    *FOR_STUDY,
    for_hand(Score.FULL_HOUSE.title, "Make a full house at poker."),
    for_hand(Score.FOUR_OF_A_KIND.title, "Make four of a kind, with no wild card."),
    for_hand(Score.STRAIGHT_FLUSH.title, "Make a straight flush, none wild."),
    for_hand(Score.ROYAL_FLUSH.title, "Make a royal flush, with no wild card."),
)


def notable_hands(rules: Rules, hand: Cards) -> Iterator[NotableHand]:
    """Yield the notable hand that these five cards make, if they make one."""
    score = rules.score(hand)
    wild = rules.game.wild
    if score in BONUS_FOURS:
        score = Score.FOUR_OF_A_KIND
    if any(map(rules.is_wild, hand)) and score in EASIER_WILD:
        name, rarity = EASIER_WILD[score]
        yield NotableHand(name, rarity, hand, wild)
    elif score in RARITY:
        yield NotableHand(score.title, RARITY[score], hand, wild)
