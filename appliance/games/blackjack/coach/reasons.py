"""Why one play beats another: what each wins, and then the largest cause of the difference."""

from typing import NamedTuple

from appliance.games.blackjack.coach.bags import Counts, count_by_value
from appliance.games.blackjack.coach.causes import Cause, causes
from appliance.games.blackjack.coach.chances import Chances, chances
from appliance.games.blackjack.coach.chart import line_of
from appliance.games.blackjack.coach.decision import Decision, insurance_values
from appliance.games.blackjack.coach.indices import hand_values_at, true_count, typical_shoe
from appliance.games.blackjack.coach.strategy import after_the_upcard
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.rules.wording import MOVES
from appliance.panel.words import places_to_tell_apart

DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrender",
    Move.INSURE: "insuring",
    Move.DECLINE: "saying no",
}


class Contrast(NamedTuple):
    """Two plays of one hand, and the figures that their reason can quote."""

    decision: Decision
    better: Move
    worse: Move
    odds: Chances

    @property
    def total(self) -> int:
        return line_of(self.decision.hand)[1]

    @property
    def dealer(self) -> str:
        return _card_words(self.decision.up)


def reason(decision: Decision, better: Move, worse: Move, count: int | None) -> str:
    """Return why one play beats another, from a full shoe or from one typical of the count."""
    values = move_values(decision, count)
    unseen = unseen_at(decision, count)
    if Move.INSURE in decision.moves:
        cause = _insurance_sentence(better, _share_of_tens(unseen))
    else:
        odds = chances(decision.rules, decision.hand, decision.up, unseen)
        parts = causes(better, worse, values, odds)
        largest = max(parts, key=parts.__getitem__)
        cause = SENTENCES[largest](Contrast(decision, better, worse, odds))
    comparison = _comparison(better, 100 * values[better], worse, 100 * values[worse])
    return f"{MOVES[better].word.capitalize()}. {comparison} {cause[0].upper()}{cause[1:]}"


def unseen_at(decision: Decision, count: int | None) -> Counts:
    """Return the cards left after this deal, from a full shoe or one typical of the count."""
    rules, up = decision.rules, decision.up
    hand = count_by_value(decision.hand)
    if count is None:
        shoe = after_the_upcard(rules, up)
    else:
        # The middle of the count must be reached once the hand's own cards have been dealt too.
        middle = count + 0.5
        shift = true_count(typical_shoe(rules, up, middle) - hand) - middle
        shoe = typical_shoe(rules, up, middle - shift)
    unseen: Counts = (shoe - hand).clip(0)
    return unseen


def move_values(decision: Decision, count: int | None) -> dict[Move, float]:
    """Return each move's worth from a full shoe, or at the true count if one is given."""
    if count is None:
        return decision.from_a_full_shoe().answer()
    if Move.INSURE in decision.moves:
        return insurance_values(_share_of_tens(unseen_at(decision, count)))
    return hand_values_at(decision.rules, decision.hand, decision.up, count, decision.moves)


def _share_of_tens(unseen: Counts) -> float:
    return float(unseen[-1] / unseen.sum())


def _comparison(better: Move, more: float, worse: Move, less: float) -> str:
    """Return the sentence that sets two plays side by side, from their nets for 100 bet."""
    # A small net needs a decimal place, or it would read as "wins 0".
    places = max(places_to_tell_apart(more, less), 1 if 0 < min(abs(more), abs(less)) < 1 else 0)

    def result(net: float) -> str:
        if not net:
            return "costs nothing"
        return f"{'wins' if net > 0 else 'loses'} {abs(net):.{places}f}"

    second = f"{abs(less):.{places}f}" if more * less > 0 else result(less)
    return f"Per 100 bet, {DOING[better]} {result(more)} and {DOING[worse]} {second}."


def _card_words(value: int) -> str:
    return {1: "an ace", 8: "an 8", 10: "a ten"}.get(value, f"a {value}")


def _insurance_sentence(better: Move, tens: float) -> str:
    if better is Move.INSURE:
        return f"over a third of the cards are tens: {tens:.1%}."
    return f"only {tens:.1%} are tens. It needs a third."


def _improves(contrast: Contrast) -> str:
    odds, total = contrast.odds, contrast.total
    good = f"{odds.improving.chance:.0%} of cards"
    if total >= 17:
        beaten = f"{contrast.dealer} beats it {odds.standing.loses:.0%} of the time"
        return f"{beaten}, but {good} improve it."
    if not odds.busting.chance:
        return f"no card can bust it, and {good} make 17 to 21."
    rarely = f"{contrast.dealer} busts only {odds.dealer_busts:.0%} of the time"
    return f"{rarely}, but {good} make you 17 to 21."


def _spoils(contrast: Contrast) -> str:
    odds = contrast.odds
    return (
        f"{odds.spoiling.chance:.0%} of cards weaken {contrast.total}, "
        f"and only {odds.improving.chance:.0%} improve it."
    )


def _busts(contrast: Contrast) -> str:
    odds = contrast.odds
    risk = f"{odds.busting.chance:.0%} of cards bust {contrast.total}"
    if contrast.better is Move.SURRENDER:
        return f"{risk}, and the rest may still lose."
    if contrast.better is Move.SPLIT:
        return f"{risk}, but none can bust a split hand."
    if contrast.total >= 17:
        return f"{risk}, and only {odds.improving.chance:.0%} improve it."
    return f"{risk}. Let the dealer draw: {contrast.dealer} busts {odds.dealer_busts:.0%}."


def _draws_again(contrast: Contrast) -> str:
    if contrast.worse is Move.DOUBLE:
        weak = f"{contrast.odds.left_weak:.0%} of cards leave you under 17"
        return f"a double gets one card, and {weak}."
    if contrast.odds.busting.chance:
        return "after a small card you may draw again."
    return "no card can bust it, and you may draw again."


def _second_bet(contrast: Contrast) -> str:
    wins, loses = contrast.odds.one_card
    if contrast.worse is Move.DOUBLE:
        return f"with one card it loses {loses:.0%} and wins {wins:.0%}, so a second bet loses."
    return f"with one card it wins {wins:.0%} and loses {loses:.0%}, so a second bet gains."


def _second_hand(contrast: Contrast) -> str:
    card = _card_words(contrast.decision.hand[0])
    if contrast.better is Move.SPLIT:
        return f"{card} alone is ahead of the dealer, so a second bet gains."
    return f"{card} alone is behind the dealer, so a second bet loses too."


def _new_hands(contrast: Contrast) -> str:
    card = _card_words(contrast.decision.hand[0])
    if contrast.better is Move.SPLIT:
        return f"{card} alone is a better start than {contrast.total}."
    return f"{contrast.total} is a better hand than {card} alone."


def _gives_up(contrast: Contrast) -> str:
    loses = f"{contrast.odds.standing.loses:.0%}"
    if contrast.better is Move.SURRENDER:
        return f"{contrast.dealer} beats {contrast.total} in {loses} of hands, so save half."
    return "give up only if playing on would lose more than half the bet."


SENTENCES = {
    Cause.IMPROVES: _improves,
    Cause.SPOILS: _spoils,
    Cause.BUSTS: _busts,
    Cause.DRAWS_AGAIN: _draws_again,
    Cause.SECOND_BET: _second_bet,
    Cause.NEW_HANDS: _new_hands,
    Cause.SECOND_HAND: _second_hand,
    Cause.GIVES_UP: _gives_up,
}
