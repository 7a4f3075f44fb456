"""Why a play is right: what the dealer's card is likely to become, and what a draw may do."""

from appliance.games.blackjack.coach.bags import Counts, count_by_value
from appliance.games.blackjack.coach.chances import Chances, chances
from appliance.games.blackjack.coach.chart import line_of
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.coach.indices import indices_of, play_at, typical_shoe
from appliance.games.blackjack.coach.strategy import after_the_upcard
from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.rules.wording import MOVES
from appliance.panel.words import signed


def reason(decision: Decision, play: Move, count: int | None) -> str:
    """From a full shoe, or one that is typical of the count."""
    if Move.INSURE in decision.moves:
        return _insurance(decision, count)
    rules, hand, up = decision.rules, decision.hand, decision.up
    odds = chances(rules, hand, up, unseen_at(decision, count))
    kind, total = line_of(hand)
    dealer = f"{'An' if up in (1, 8) else 'A'} {'ace' if up == 1 else up}"
    busts = f"{dealer} busts {odds.dealer_busts:.0%} of the time"
    wins, loses = odds.one_card if play is Move.DOUBLE else odds.standing
    record = f"wins {wins:.0%} and loses {loses:.0%}"
    if play is Move.DOUBLE:
        cause = f"{busts}. With just one more card this hand {record}, so bet more on it."
    elif play is Move.SPLIT:
        cause = f"{busts}. {_splitting(decision, count)}"
    else:
        standing = f"standing on {total} {record}" if total >= 17 else "only then can standing win"
        cause = f"{busts}, and {standing}. {_drawing(play, kind, total, odds)}"
    return f"{_index(decision, play, count)} {cause}".strip()


def against(decision: Decision, played: Move, count: int | None) -> str:
    """What comes of a wrong play that the reason for the right one does not speak of."""
    if played is Move.DOUBLE:
        rules, hand, up = decision.rules, decision.hand, decision.up
        wins, loses = chances(rules, hand, up, unseen_at(decision, count)).one_card
        return f"Doubled, it gets only one card, and wins {wins:.0%} and loses {loses:.0%}."
    if played is Move.SPLIT:
        return f"Splitting does worse. {_splitting(decision, count)}"
    if played is Move.SURRENDER:
        best = max(worths(decision, count).values())
        return f"Of 100 bet, giving up costs at least 50. Playing on, you {_on_average(best)}."
    return ""


def unseen_at(decision: Decision, count: int | None) -> Counts:
    rules, up = decision.rules, decision.up
    shoe = after_the_upcard(rules, up) if count is None else typical_shoe(rules, up, count + 0.5)
    unseen: Counts = (shoe - count_by_value(decision.hand)).clip(0)
    return unseen


def worths(decision: Decision, count: int | None) -> dict[Move, float]:
    if count is None:
        return decision.from_a_full_shoe().answer()
    return play_at(decision.rules, decision.hand, decision.up, count, decision.moves)


def _drawing(play: Move, kind: str, total: int, odds: Chances) -> str:
    busts, improves = f"{odds.card_busts:.0%} of cards bust {total}", f"{odds.card_improves:.0%}"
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


def _splitting(decision: Decision, count: int | None) -> str:
    values, card = worths(decision, count), decision.hand[0]
    split = values.pop(Move.SPLIT)
    return (
        f"For every 100 first bet, hands that start from one {'ace' if card == 1 else card} each "
        f"{_on_average(split)}. Kept together, the cards {_on_average(max(values.values()))}."
    )


def _on_average(net: float) -> str:
    return f"{'win' if net >= 0 else 'lose'} {100 * abs(net):.1f}"


def _insurance(decision: Decision, count: int | None) -> str:
    need = "Insurance pays 2 to 1, so it needs a ten under the ace one time in three."
    if count is not None:
        return f"{need} Count on that from a true count of +{INSURE_AT}, and not below it."
    unseen = unseen_at(decision, None)
    return f"{need} Tens are only {unseen[-1] / unseen.sum():.0%} of the cards."


def _index(decision: Decision, play: Move, count: int | None) -> str:
    """The nearest one that leads to this play, if the count is what decides it."""
    if count is None:
        return ""
    found = indices_of(decision.rules, decision.line, decision.up)
    for index in sorted(found, key=lambda index: abs(index.true - count - 0.5)):
        sides = index.below, index.at_or_above
        if sides[count >= index.true] is play and set(sides) <= set(decision.moves):
            below, above = (MOVES[move].word.lower() for move in sides)
            return f"From {signed(index.true)}, {above}; below that, {below}."
    return ""
