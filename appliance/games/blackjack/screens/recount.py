"""A finished blackjack round: what the last rounds keep of it, and how LAST TEN ROUNDS shows it."""

from appliance.cards.deck import Cards
from appliance.games.blackjack.rules import payouts
from appliance.games.blackjack.rules.hands import NATURALS, total
from appliance.games.blackjack.rules.house_rules import HoleCard
from appliance.games.blackjack.rules.round import Move, Round
from appliance.games.blackjack.rules.wording import DEALER, MOVES, face_up, total_words
from appliance.model.played import Played, Wager
from appliance.panel.scene_parts import Block, Fact, Group, Holding
from appliance.panel.words import TIE, Text, outcome_words, worded
from appliance.table.cashier import Ending

LOST_TIE = "Dealer wins low ties"
TAKES_ALL = "Blackjack takes all"
SPLIT_21 = worded("21 after a split is no blackjack, and pays 1:1", "Split 21 pays 1:1")


def ending(round: Round) -> Ending:
    """Return the cards, moves and wagers of one seat's finished round, for the cashier."""
    hands = {
        f"player {number}" if number > 1 else "player": hand
        for number, hand in enumerate(round.hands, 1)
    }
    wagers = {
        who: Wager(hand.stake, payouts.hand_payout(round, hand)) for who, hand in hands.items()
    }
    if round.insurance:
        wagers["insurance"] = Wager(round.insurance, payouts.insurance_payout(round))
    cards = {"dealer": round.dealer} | {who: hand.cards for who, hand in hands.items()}
    return Ending(cards, round.moves, wagers, round.rules.hole_card.value)


def recount(played: Played) -> list[Group]:
    """Return a past round for LAST TEN ROUNDS, with each hand grouped with its own result."""
    dealer = played.cards.get("dealer", b"")
    hands = {who: cards for who, cards in played.cards.items() if who != "dealer"}
    has_split = len(hands) > 1
    dealers_hand = _holding(DEALER, dealer, may_be_natural=played.variant != HoleCard.BLIND)
    groups: list[Group] = [(dealers_hand,)]
    for number, (who, cards) in enumerate(hands.items(), 1):
        place = worded(f"Split hand {number} of {len(hands)}", f"{number}/{len(hands)}")
        label = place if has_split else "You"
        group: list[Block] = [_holding(label, cards, may_be_natural=not has_split)]
        stake, paid = played.wagers.get(who, (0, 0))
        if stake and (has_split or stake != played.bet):
            wager = f"Doubled to {stake}" if stake != played.bet else f"Bet {stake}"
            group.append(Fact(worded(wager, f"Bet {stake}"), outcome_words(paid - stake, TIE)))
        if Move.SURRENDER in played.moves:
            group = [Holding("You", face_up(cards), "SURRENDER")]
        elif stake and not paid and total(cards) == total(dealer) < 21:
            group.append(LOST_TIE)
        groups.append(tuple(group))
    if played.variant == HoleCard.NONE and dealer in NATURALS and played.net < 0:
        groups.append((TAKES_ALL,))
    if insurance := played.wagers.get("insurance"):
        groups.append((Fact("Insurance", outcome_words(insurance.paid - insurance.stake)),))
    words = [MOVES[Move(move)].word.lower() for move in played.moves if move in MOVES]
    if words:
        groups.append((f"Moves: {', '.join(words)}",))
    return groups


def _holding(label: Text, cards: Cards, may_be_natural: bool) -> Holding:
    caption = "BLACKJACK" if may_be_natural and cards in NATURALS else total_words(cards)
    return Holding(label, face_up(cards), caption)
