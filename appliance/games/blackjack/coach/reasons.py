"""Why a play is right: what the dealer's card is likely to become, and what a draw may do."""

from appliance.games.blackjack.coach.bags import Counts, count_by_value
from appliance.games.blackjack.coach.chances import Chances, chances
from appliance.games.blackjack.coach.chart import line_of
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.coach.indices import hand_values_at, indices_of, typical_shoe
from appliance.games.blackjack.coach.strategy import after_the_upcard
from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.rules.wording import MOVES
from appliance.panel.words import figure_with_sign


def reason(decision: Decision, play: Move, count: int | None) -> str:
    """Return why a play is right, with figures from a full shoe or one typical of the count."""
    if Move.INSURE in decision.moves:
        return _insurance_reason(decision, count)
    rules, hand, up = decision.rules, decision.hand, decision.up
    odds = chances(rules, hand, up, unseen_at(decision, count))
    kind, total = line_of(hand)
    article = "An" if up in (1, 8) else "A"
    dealer = f"{article} {'ace' if up == 1 else up}"
    busts = f"{dealer} busts {odds.dealer_busts:.0%} of the time"
    wins, loses = odds.one_card if play is Move.DOUBLE else odds.standing
    record = f"wins {wins:.0%} and loses {loses:.0%}"
    if play is Move.DOUBLE:
        cause = f"{busts}. With just one more card this hand {record}, so bet more on it."
    elif play is Move.SPLIT:
        cause = f"{busts}. {_split_reason(decision, count)}"
    else:
        standing = f"standing on {total} {record}" if total >= 17 else "only then can standing win"
        cause = f"{busts}, and {standing}. {_one_more_card_reason(play, kind, total, odds)}"
    return f"{_index_reason(decision, play, count)} {cause}".strip()


def reason_against(decision: Decision, played: Move, count: int | None) -> str:
    """Return what comes of a wrong play that the reason for the right play does not cover."""
    if played is Move.DOUBLE:
        rules, hand, up = decision.rules, decision.hand, decision.up
        wins, loses = chances(rules, hand, up, unseen_at(decision, count)).one_card
        return f"Doubled, it gets only one card, and wins {wins:.0%} and loses {loses:.0%}."
    if played is Move.SPLIT:
        return f"Splitting does worse. {_split_reason(decision, count)}"
    if played is Move.SURRENDER:
        best = max(move_values(decision, count).values())
        return f"Of 100 bet, giving up costs at least 50. Playing on, you {_net_words(best)}."
    return ""


def unseen_at(decision: Decision, count: int | None) -> Counts:
    """Return the cards left after this deal, from a full shoe or one typical of the count."""
    rules, up = decision.rules, decision.up
    shoe = after_the_upcard(rules, up) if count is None else typical_shoe(rules, up, count + 0.5)
    unseen: Counts = (shoe - count_by_value(decision.hand)).clip(0)
    return unseen


def move_values(decision: Decision, count: int | None) -> dict[Move, float]:
    """Return each move's worth from a full shoe, or at the true count if one is given."""
    if count is None:
        return decision.from_a_full_shoe().answer()
    return hand_values_at(decision.rules, decision.hand, decision.up, count, decision.moves)


def _one_more_card_reason(play: Move, kind: str, total: int, odds: Chances) -> str:
    """Return the sentence about what one more card would do to the hand."""
    busts = f"{odds.card_busts:.0%} of cards bust {total}"
    improves = f"{odds.card_improves:.0%}"
    if play is Move.SURRENDER:
        return f"{busts}. Played out, it loses more than half of the bet on average."
    if play is Move.STAND and kind == "soft":
        return f"A card improves it {improves} of the time, and may spoil it."
    if play is Move.STAND:
        return f"{busts}, and then you lose even if the dealer would have bust."
    if kind == "soft":
        return f"One card cannot bust a soft hand, and {improves} of cards make a better 17 to 21."
    if total <= 11:
        return f"No card can bust {total}, and you may go on drawing."
    return f"{busts}, but {improves} make {max(17, total + 1)} to 21."


def _split_reason(decision: Decision, count: int | None) -> str:
    """Return the sentences that compare splitting a pair with keeping it together."""
    values = move_values(decision, count)
    card = decision.hand[0]
    split = values.pop(Move.SPLIT)
    return (
        f"For every 100 first bet, hands that start from one {'ace' if card == 1 else card} each "
        f"{_net_words(split)}. Kept together, the cards {_net_words(max(values.values()))}."
    )


def _net_words(net: float) -> str:
    """Return a net per bet as words for 100 bet, such as "lose 12.5"."""
    return f"{'win' if net >= 0 else 'lose'} {100 * abs(net):.1f}"


def _insurance_reason(decision: Decision, count: int | None) -> str:
    need = "Insurance pays 2 to 1, so it needs a ten under the ace one time in three."
    if count is not None:
        return f"{need} Count on that from a true count of +{INSURE_AT}, and not below it."
    unseen = unseen_at(decision, None)
    return f"{need} Tens are only {unseen[-1] / unseen.sum():.0%} of the cards."


def _index_reason(decision: Decision, play: Move, count: int | None) -> str:
    """Return a sentence about the nearest index that leads to this play, or "" if none does."""
    if count is None:
        return ""
    found = indices_of(decision.rules, decision.line, decision.up)
    for index in sorted(found, key=lambda index: abs(index.true - count - 0.5)):
        sides = index.below, index.at_or_above
        indexed_move = index.at_or_above if count >= index.true else index.below
        if indexed_move is play and set(sides) <= set(decision.moves):
            below, above = (MOVES[move].word.lower() for move in sides)
            return f"From {figure_with_sign(index.true)}, {above}; below that, {below}."
    return ""
