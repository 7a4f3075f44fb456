"""The blackjack hands that go in a player's book, and the game's milestones."""

from collections.abc import Iterator

from appliance.games.blackjack.rules.hands import NATURALS, POINTS, total
from appliance.games.blackjack.rules.round import Move
from appliance.model.book import NotableHand
from appliance.model.practice import TEST_PASSED
from appliance.table.cashier import Ending
from appliance.table.milestones import FOR_STUDY, Milestone, for_hand

# A player's book records the counting achievements under these names.
DECK_COUNTED = "deck"
DECK_COUNTED_FAST = "fast deck"
COUNTS_RIGHT = "counts"

FAST_COUNT = 30  # seconds

DOUBLED = for_hand("DOUBLE TO 21", "Double down, and draw to 21.")
SPLIT = for_hand("CLEAN SPLIT", "Split, and win every hand.")
FIVE_CARDS = for_hand("FIVE-CARD 21", "Make 21 with five cards or more.")
RUN = for_hand("SIX-SEVEN-EIGHT", "Make 21 with a 6, a 7 and an 8.")
SEVENS = for_hand("THREE SEVENS", "Make 21 with three sevens.")

COMMON_MILESTONES = (FIVE_CARDS, RUN, SEVENS)
CASINO_MILESTONES = (
    *FOR_STUDY,
    Milestone("DECK COUNTER", "Get the course's RUNNING COUNT right.", DECK_COUNTED),
    Milestone("QUICK COUNT", f"Get RUNNING COUNT right in {FAST_COUNT} s.", DECK_COUNTED_FAST),
    Milestone("CARD COUNTER", "Give 5 right counts in a row at a table.", COUNTS_RIGHT, 5),
    Milestone("READY", "Pass the counting course's TEST.", TEST_PASSED),
    DOUBLED,
    SPLIT,
    *COMMON_MILESTONES,
)


def notable_hands(ending: Ending, bet: int) -> Iterator[NotableHand]:
    """Yield each notable hand that one seat made in a finished round."""
    hands = {who: cards for who, cards in ending.cards.items() if who != "dealer"}
    wagers = [ending.wagers[who] for who in hands]
    if Move.SPLIT in ending.moves and all(paid > stake for stake, paid in wagers):
        first, *others = hands.values()
        yield NotableHand(SPLIT.name, rarity=110, cards=first, other_hands=tuple(others))
    for cards, wager in zip(hands.values(), wagers, strict=True):
        if total(cards) != 21:
            continue
        points = sorted(cards.translate(POINTS))
        if cards in NATURALS and len(hands) == 1:
            yield NotableHand("BLACKJACK", rarity=21, cards=cards)
        else:
            yield NotableHand("TWENTY-ONE", rarity=14, cards=cards)
        if wager.stake > bet:
            yield NotableHand(DOUBLED.name, rarity=60, cards=cards)
        if len(cards) >= 5:
            yield NotableHand(FIVE_CARDS.name, rarity=250, cards=cards)
        if points == [6, 7, 8]:
            yield NotableHand(RUN.name, rarity=600, cards=cards)
        if points == [7, 7, 7]:
            yield NotableHand(SEVENS.name, rarity=5000, cards=cards)
