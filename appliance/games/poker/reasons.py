"""Why one hold beats another: what each is worth, and the hands that make the difference."""

from collections.abc import Mapping

from appliance.cards.deck import Cards, faces
from appliance.games.poker.coach.holds import hold_chances, hold_values
from appliance.games.poker.engine import held_cards
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import HAND, Score
from appliance.games.poker.wording import how_often
from appliance.panel.words import places_to_tell_apart

WORTH_NAMING = 1 / 3  # of the first hand's part in the difference, for a second to be named
RARE = 0.01  # A smaller chance reads better as "1 in so many".

# The hands whose title does not fit into a sentence as it is.
HAND_WORDS = {
    Score.JACKS_OR_BETTER: "a high pair",
    Score.STRAIGHT: "a straight",
    Score.FLUSH: "a flush",
    Score.FULL_HOUSE: "a full house",
    Score.STRAIGHT_FLUSH: "a straight flush",
    Score.ROYAL_FLUSH: "a royal",
    Score.WILD_ROYAL: "a wild royal",
    Score.FOUR_LOW_WITH_KICKER: "four 2s-4s + A-4",
}


def hold_words(cards: Cards, hold: int) -> str:
    """Return a hold in words: "nothing", "all five", or the faces of the held cards."""
    if hold == 0:
        return "nothing"
    if hold.bit_count() == HAND:
        return "all five"
    return "".join(faces(held_cards(cards, hold)))


def hand_words(score: Score) -> str:
    return HAND_WORDS.get(score, score.title.lower())


def reason(rules: Rules, cards: Cards, better: int, worse: int) -> str:
    """Return what two holds pay on average, and then why the better one pays more."""
    values = hold_values(rules, cards)
    places = places_to_tell_apart(values[better], values[worse], least=2)
    other = "drawing five" if worse == 0 else hold_words(cards, worse)
    cause = _cause(rules, hold_chances(rules, cards, better), hold_chances(rules, cards, worse))
    return (
        f"Hold {hold_words(cards, better)}. That averages {values[better]:.{places}f} a coin, "
        f"and {other} {values[worse]:.{places}f}. {cause}"
    )


def _cause(rules: Rules, better: Mapping[Score, float], worse: Mapping[Score, float]) -> str:
    """Return the sentence about the hand, or two, whose worth differs most between the holds."""
    leads = {score: pays * (better[score] - worse[score]) for score, pays in rules.lines.items()}
    first, second, *_ = sorted(leads, key=leads.__getitem__, reverse=True)
    one, other = hand_words(first), hand_words(second)
    if leads[second] < WORTH_NAMING * leads[first]:
        return _one_hand_sentence(one, better[first], worse[first])
    if not worse[first] and not worse[second]:
        return f"Only this hold can make {one} or {other}."
    return f"It makes {one} and {other} more often."


def _one_hand_sentence(hand: str, better: float, worse: float) -> str:
    if better == 1:
        return f"It keeps {hand}, which is sure to pay."
    if not worse:
        return f"Only this hold can make {hand} ({how_often(better)})."
    if better < RARE:
        return f"It makes {hand} more often: 1 in {1 / better:.0f}, against {1 / worse:.0f}."
    places = places_to_tell_apart(100 * better, 100 * worse, least=0 if worse >= RARE else 1)
    return f"It makes {hand} more often: {better:.{places}%} against {worse:.{places}%}."
