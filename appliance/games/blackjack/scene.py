"""How a blackjack round looks: its rows at any moment, and the stills between two moments."""

from collections.abc import Iterator

from appliance.cards.deck import Cards, spell
from appliance.games.blackjack import engine as blackjack
from appliance.games.blackjack.engine import Move, Outcome, Phase, Round, total
from appliance.panel.frame import Sound
from appliance.panel.text import card_row, centre, faces, fit, spread
from appliance.ui.replay import CARD, READ, SUSPENSE, Still

MARKS = {Outcome.WIN: "W", Outcome.LOSS: "L", Outcome.PUSH: "T"}


def count(cards: Cards) -> str:
    """A hand's total; both of them while it is soft."""
    points = total(cards)
    if points > 21:
        return f"BUST {points}"
    soft = len(cards) > 1 and points < 21 and blackjack.is_soft(cards)
    return f"{points - 10}/{points}" if soft else str(points or "")


def hidden_row(round: Round, back: str, dealt: int = 2) -> str:
    """The dealer's first cards, the second face down."""
    up = round.dealer[: min(dealt, 1)]
    return card_row("DLR", faces(up) + [back] * (dealt - 1), count(up))


def dealer_row(round: Round, dealt: int | None = None) -> str:
    cards = round.dealer[:dealt]
    if blackjack.dealer_has_natural(round):
        return card_row("DLR", faces(cards), "BLACKJACK")
    return card_row("DLR", faces(cards), count(cards) if total(cards) > 21 else str(total(cards)))


def hand_row(round: Round, index: int, dealt: int | None = None) -> str:
    cards = round.hands[index].cards[:dealt]
    who = f"{index + 1}/{len(round.hands)}" if len(round.hands) > 1 else "YOU"
    natural = len(cards) == 2 and blackjack.player_has_natural(round)
    return card_row(who, faces(cards), "BLACKJACK" if natural else count(cards))


def finished_rows(round: Round) -> list[str]:
    return [dealer_row(round), _players_row(round)]


def told(round: Round) -> list[str]:
    """Every hand in full, for a terminal that has the room."""
    up, several = round.dealer[:1], len(round.hands) > 1
    dealer = (
        f"{spell(up)} ??" if round.is_open else f"{spell(round.dealer)} ({total(round.dealer)})"
    )
    lines = [f"Dealer: {dealer}"]
    for index, hand in enumerate(round.hands):
        playing = "to play" if several and index == round.active else ""
        note = playing if round.is_open else blackjack.outcome(round, hand)
        who = f"Hand {index + 1}" if several else "You"
        lines.append(f"{who}: {spell(hand.cards)} ({total(hand.cards)}) {note}")
    return lines


def _players_row(round: Round, judged: bool = True) -> str:
    """The player's row once every hand is played; split hands are marked when `judged`."""
    if len(round.hands) > 1:
        return " ".join(_brief(round, hand, judged) for hand in round.hands)
    cards = round.hands[0].cards
    if Move.SURRENDER in round.moves:
        return card_row("YOU", faces(cards), "SURRENDER")
    if total(cards) < 21:
        return card_row("YOU", faces(cards), str(total(cards)))
    return hand_row(round, 0)


def _brief(round: Round, hand: blackjack.Hand, judged: bool) -> str:
    if total(hand.cards) > 21:
        return "BUST"
    mark = f":{MARKS[blackjack.outcome(round, hand)]}" if judged else ""
    return f"{total(hand.cards):>2}{mark:2}"


def insurance_lines(round: Round) -> list[str]:
    """What became of the insurance, if any was taken."""
    if not round.insurance:
        return []
    paid = blackjack.insurance_payout(round)
    fate = f"WON {paid - round.insurance}" if paid else f"LOST {round.insurance}"
    return [fit(f"INSURANCE {fate}")]


def dealing(round: Round, back: str, money: str) -> Iterator[Still]:
    """The first four cards."""
    if round.shoe.discarded == 0 and round.rules.penetration:
        decks = f"{round.rules.decks} DECK" + "S" * (round.rules.decks > 1)
        yield Still([spread("♠♥", "♦♣"), centre("SHUFFLING"), centre(decks), ""], READ)
    for mine, theirs in ((1, 0), (1, 1), (2, 1), (2, 2)):
        yield Still(
            [hidden_row(round, back, theirs), hand_row(round, 0, mine), money, ""], CARD, Sound.DEAL
        )
    if round.phase is not Phase.INSURANCE:
        yield from _peeking(round, back, money)


def moving(before: Round, after: Round, back: str, money: str) -> Iterator[Still]:
    """The cards that a move brought the player."""
    move = after.moves[-1]
    if before.phase is Phase.INSURANCE:
        yield from _peeking(after, back, money)
        return
    if after.shoe.discarded < before.shoe.discarded:
        yield Still(["", centre("SHOE EMPTY:"), centre("SHUFFLING DISCARDS"), ""], READ)
    seen = [len(hand.cards) for hand in before.hands]
    if move is Move.SPLIT:
        seen[before.active : before.active + 1] = [0, 1]
    for index, hand in enumerate(after.hands):
        for dealt in range(seen[index] + 1, len(hand.cards) + 1):
            leaving = dealt == len(hand.cards) and (index < after.active or not after.is_open)
            rows = [hidden_row(after, back), hand_row(after, index, dealt), money, ""]
            yield Still(rows, SUSPENSE if leaving else CARD, Sound.DEAL)


def showdown(round: Round, money: str) -> Iterator[Still]:
    """The hidden card turned, and the dealer's draw."""
    for dealt in range(2, len(round.dealer) + 1):
        rows = [dealer_row(round, dealt), _players_row(round, judged=False), money, ""]
        yield Still(rows, SUSPENSE, Sound.DEAL)


def _peeking(round: Round, back: str, money: str) -> Iterator[Still]:
    if round.rules.peek and total(round.dealer[:1]) >= 10:
        rows = [hidden_row(round, back), hand_row(round, 0), money]
        yield Still([*rows, "DEALER PEEKS..."], SUSPENSE)
        if round.is_open:
            for line in insurance_lines(round):
                yield Still([*rows, line], READ)
