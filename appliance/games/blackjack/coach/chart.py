"""The strategy chart's rows and cells, and the keys that the drills know a hand by."""

import re
from typing import NamedTuple, TypeAlias

from appliance.cards.deck import RANKS
from appliance.games.blackjack.rules.hands import best_total
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.rules.wording import MOVES

UPCARDS = (*range(2, 11), 1)
FIRST_TWO_ONLY = (Move.DOUBLE, Move.SURRENDER)
# A row of the chart: "hard" or "soft" and a total, or "pair" and a card's value.
Line: TypeAlias = tuple[str, int]
Ranking: TypeAlias = tuple[Move, ...]  # best first; the first that is legal is the one to play

LINES: list[Line] = [
    *(("hard", total) for total in range(5, 21)),
    *(("soft", total) for total in range(13, 21)),
    *(("pair", value) for value in UPCARDS),
]
# Without the hard totals that are always hit, or always stood.
SHORT_LINES = [line for line in LINES if line[0] != "hard" or 7 <= line[1] <= 18]
# Totals that have no row, since they are nearly always split.
ONLY_PAIRS = (("hard", 4), ("soft", 12))
INSURANCE: Line = ("insure", 0)
_KEY = re.compile(r"(\w+) (\d+) ([1-9]|10)(?: ([+-]\d))?(?: ([A2-9T]{2,}) ([HSDPRIN]+))?")
BY_LETTER = {naming.letter: move for move, naming in MOVES.items()}


class Cell(NamedTuple):
    """A place in the chart. With cards and moves, it is one decision that was faced there."""

    line: Line
    up: int
    true: int | None = None  # the true count, rounded down, if the player was counting
    hand: bytes = b""  # sorted values
    moves: tuple[Move, ...] = ()

    @property
    def key(self) -> str:
        """As it is stored: `hard 16 10`, `hard 16 10 +2` or `hard 16 10 +2 457 HS`."""
        words = [*self.line, self.up]
        if self.true is not None:
            words.append(f"{self.true:+}")
        if self.moves:
            words.append("".join(RANKS[value - 1] for value in self.hand))
            words.append("".join(MOVES[move].letter for move in self.moves))
        return " ".join(map(str, words))

    @classmethod
    def named(cls, key: str) -> "Cell | None":
        parts = _KEY.fullmatch(key)
        if not parts:
            return None
        kind, number, up, true, cards, letters = parts.groups("")
        hand = bytes(RANKS.index(rank) + 1 for rank in cards)
        moves = tuple(BY_LETTER[letter] for letter in letters)
        cell = cls((kind, int(number)), int(up), int(true) if true else None, hand, moves)
        return cell if moves or cell.line in (*LINES, INSURANCE) else None


def line_of(hand: bytes) -> Line:
    best = best_total(sum(hand), 1 in hand)
    return "hard" if best == sum(hand) else "soft", best


def hand_name(line: Line, between: str = ",") -> str:
    """`16`, `soft 18` or `8,8`."""
    kind, number = line
    if kind == "pair":
        return between.join(RANKS[number - 1] * 2)
    return f"soft {number}" if kind == "soft" else str(number)


def fallback(ranking: Ranking) -> Move:
    return next(move for move in ranking if move not in FIRST_TWO_ONLY)


def letters(ranking: Ranking) -> str:
    """The move's letter, and a small one for what to do if it is not allowed."""
    otherwise = MOVES[fallback(ranking)].letter.lower() if ranking[0] in FIRST_TWO_ONLY else ""
    return MOVES[ranking[0]].letter + otherwise
