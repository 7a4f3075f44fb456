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
# The short chart leaves out the hard totals that are always hit, or always stood.
SHORT_LINES = [line for line in LINES if line[0] != "hard" or 7 <= line[1] <= 18]
# These totals have no row, since they are nearly always split.
ONLY_PAIRS = (("hard", 4), ("soft", 12))
INSURANCE: Line = ("insure", 0)
_KEY = re.compile(r"(\w+) (\d+) ([1-9]|10)(?: ([+-]\d))?(?: ([A2-9T]{2,}) ([HSDPRIN]+))?")
BY_LETTER = {names.letter: move for move, names in MOVES.items()}


class Cell(NamedTuple):
    """A place in the chart. A cell with a hand and moves is one decision that was faced there."""

    line: Line
    up: int
    true: int | None = None  # the true count, rounded down, if the player was counting
    hand: bytes = b""  # sorted values
    moves: tuple[Move, ...] = ()

    @property
    def key(self) -> str:
        """The cell's stored name: `hard 16 10`, `hard 16 10 +2` or `hard 16 10 +2 457 HS`."""
        words = [*self.line, self.up]
        if self.true is not None:
            words.append(f"{self.true:+}")
        if self.moves:
            words.append("".join(RANKS[value - 1] for value in self.hand))
            words.append("".join(MOVES[move].letter for move in self.moves))
        return " ".join(map(str, words))

    @classmethod
    def from_key(cls, key: str) -> "Cell | None":
        """Return the cell that has this `key`, or None if the text names no cell."""
        parts = _KEY.fullmatch(key)
        if not parts:
            return None
        kind, number, up, true, cards, letters = parts.groups("")
        hand = bytes(RANKS.index(rank) + 1 for rank in cards)
        moves = tuple(BY_LETTER[letter] for letter in letters)
        cell = cls(
            line=(kind, int(number)),
            up=int(up),
            true=int(true) if true else None,
            hand=hand,
            moves=moves,
        )
        return cell if moves or cell.line in (*LINES, INSURANCE) else None


def line_of(hand: bytes) -> Line:
    """Return the chart's row for the total of these card values, such as ("soft", 18)."""
    best = best_total(sum(hand), 1 in hand)
    kind = "hard" if best == sum(hand) else "soft"
    return kind, best


def hand_name(line: Line, between: str = ",") -> str:
    """Return a row's name as a player says it: `16`, `soft 18` or `8,8`."""
    kind, number = line
    if kind == "pair":
        return between.join(RANKS[number - 1] * 2)
    return f"soft {number}" if kind == "soft" else str(number)


def fallback(ranking: Ranking) -> Move:
    """Return the best move for a hand that may neither double nor surrender."""
    return next(move for move in ranking if move not in FIRST_TWO_ONLY)


def cell_letters(ranking: Ranking) -> str:
    """Return a chart cell's text: the best move's letter, and a small one for any fallback."""
    otherwise = MOVES[fallback(ranking)].letter.lower() if ranking[0] in FIRST_TWO_ONLY else ""
    return MOVES[ranking[0]].letter + otherwise
