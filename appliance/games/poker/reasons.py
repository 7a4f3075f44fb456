"""Why one hold beats another: what each can become, how often, and what that is worth."""

from appliance.cards.deck import Cards, faces
from appliance.games.poker.coach.holds import hold_chances, hold_values
from appliance.games.poker.engine import held_cards
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import HAND
from appliance.games.poker.wording import how_often

MOST_NAMED = 2  # hands, for each hold
WORTH_NAMING = 0.15  # of a hold's value
MOST_PLACES = 6


def hold_words(cards: Cards, hold: int) -> str:
    """Return a hold in words: "nothing", "all five", or the faces of the held cards."""
    if hold == 0:
        return "nothing"
    if hold.bit_count() == HAND:
        return "all five"
    return "".join(faces(held_cards(cards, hold)))


def reason(rules: Rules, cards: Cards, better: int, worse: int) -> str:
    """Return two sentences that compare the better hold with the worse."""
    values = hold_values(rules, cards)
    more, less = _format_distinctly(values[better], values[worse])
    better_cards = hold_words(cards, better)
    worse_cards = hold_words(cards, worse)
    return (
        f"Hold {better_cards} for {_prospects(rules, cards, better)}: worth {more} a coin. "
        f"Holding {worse_cards} gets {_prospects(rules, cards, worse)}: worth {less}."
    )


def _prospects(rules: Rules, cards: Cards, hold: int) -> str:
    """Return, in words, the hands that give a hold most of its value."""
    chances = hold_chances(rules, cards, hold)
    worth = {score: chances[score] * pays for score, pays in rules.lines.items() if chances[score]}
    if not worth:
        return "no win"
    first, *others = sorted(worth, key=worth.__getitem__, reverse=True)[:MOST_NAMED]
    named = [
        first,
        *(other for other in others if worth[other] >= WORTH_NAMING * sum(worth.values())),
    ]
    return " or ".join(f"{score.title.lower()} ({how_often(chances[score])})" for score in named)


def _format_distinctly(more: float, less: float) -> tuple[str, str]:
    """Return both values as text, with enough decimal places to tell them apart."""
    places = 2
    while round(more, places) == round(less, places) and places < MOST_PLACES:
        places += 1
    return f"{more:.{places}f}", f"{less:.{places}f}"
