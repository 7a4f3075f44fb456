"""Poker in words: a hand's name, the pay table, and a round as LAST TEN ROUNDS tells it."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from appliance.cards.deck import Cards, faces, rank
from appliance.games.poker.pay_tables import MOST_COINS, VARIANTS
from appliance.games.poker.rules import Rules, pay_text
from appliance.games.poker.scores import HAND, Score
from appliance.model.played import Played
from appliance.panel.scene_parts import (
    Block,
    Fact,
    Group,
    Heading,
    Holding,
    Line,
    PayTable,
    ShownCard,
)
from appliance.panel.words import Prose, figure
from appliance.table.game import Summary


class PanelOdds(NamedTuple):
    """The coach's part of the PAY TABLE page."""

    how_often: Mapping[Score, str]
    notes: tuple[Line, ...]


def whole_table(rules: Rules) -> str:
    """Return every figure of the pay table, such as "800/50/25/9/6/4/3/2/1"."""
    return pay_text(tuple(rules.lines.values()))


def table_name(rules: Rules) -> str:
    """Return the pay table's short form, such as "9/6", or "OWN TABLE" if it has none."""
    return "OWN TABLE" if len(rules.pay_table) == len(rules.lines) else pay_text(rules.pay_table)


def short_bet_warning(rules: Rules) -> str:
    """Return the sentence that says why to bet five coins, at a machine with a short royal."""
    royal = rules.pays[Score.ROYAL_FLUSH]
    return f"Below five coins a royal pays {rules.short_royal} a coin, not {royal}."


def how_often(chance: float) -> str:
    """Return a chance in words, such as "21%" or "1 in 423"."""
    if not chance:
        return "never"
    return f"{chance:.0%}" if chance >= 0.1 else f"1 in {1 / chance:.0f}"


def summary(rules: Rules) -> Summary:
    lines: list[Line] = [Fact("Pays", table_name(rules)), rules.game.title]
    if rules.has_short_royal:
        lines.append(Fact("Short royal", str(rules.short_royal)))
    return Summary(tuple(lines), tuple(_pay_facts(rules)))


def pay_table(rules: Rules) -> list[Block]:
    """Return the rows of the PAY TABLE page, without the odds."""
    return [Heading(rules.game.title), *_pay_facts(rules), *pay_table_notes(rules)]


def pay_table_notes(rules: Rules) -> list[Line]:
    notes: list[Line] = [Prose("Each is paid for every coin bet, and includes the bet.")]
    if rules.has_short_royal:
        notes.append(Prose(short_bet_warning(rules)))
    if rules.game.wild is not None:
        notes.append(Prose("Every 2 is wild. The top royal flush has none."))
    return notes


def _pay_facts(rules: Rules) -> list[Fact]:
    return [Fact(score.title, str(rules.pays[score])) for score in rules.lines]


def shown_cards(rules: Rules, cards: Cards, held: Container[int] = ()) -> tuple[ShownCard, ...]:
    """Return the cards face up, with the held cards and the wild cards marked."""
    named = zip(cards, faces(cards), strict=True)
    return tuple(ShownCard(face, card in held, wild=rules.is_wild(card)) for card, face in named)


def recount(played: Played) -> list[Group]:
    """Return a past round for LAST TEN ROUNDS."""
    rules = Rules(played.variant if played.variant in VARIANTS else "jacks")
    dealt = played.cards.get("dealt", b"")
    hand = played.cards.get("player", b"")
    paid = f"Paid {figure(played.bet + played.net)} for {played.bet}"
    held = " ".join(faces(bytes(card for card in dealt if card in hand)))
    return [
        (Holding("Dealt", shown_cards(rules, dealt, hand)), Fact("Held", held or "NONE")),
        (
            Holding("Final", shown_cards(rules, hand)),
            hand_title(rules, hand) if len(hand) == HAND else "",
        ),
        (paid, f"On {rules.game.title}"),
    ]


def hand_title(rules: Rules, hand: Cards) -> str:
    """Return the name of the line that a hand makes, or why the hand wins nothing."""
    if score := rules.score(hand):
        return score.title
    if Score.JACKS_OR_BETTER not in rules.pays:
        return "NEEDS 3 OF A KIND"
    return "PAIR BELOW JACKS" if len(set(map(rank, hand))) < HAND else "NO PAIR"


def pay_lines(machine: Rules, coins: int, coin: int = 1, hand: Cards = b"") -> PayTable:
    """Return what each line pays for one to five coins, each worth `coin`.

    The table marks the column for `coins`, and any line that `hand` makes.
    """
    paying = list(machine.lines)
    made = machine.score(hand) if hand else Score.NOTHING
    columns = [(count * coin, machine.at(count).pays) for count in range(1, MOST_COINS + 1)]
    lines = tuple(
        (score.title, tuple(bet * pays[score] for bet, pays in columns)) for score in paying
    )
    return PayTable(machine.game.title, lines, coins - 1, paying.index(made) if made else None)
