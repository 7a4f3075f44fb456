"""The part of the state that outlives a power cut.

These classes are the EEPROM's format: their field names are the keys in a record. A new field
needs a default, and an old one is never renamed. See docs/eeprom.md.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from appliance.cards.deck import Cards
from appliance.chance.generators import Lcg32
from appliance.games.blackjack import engine as blackjack
from appliance.games.poker.engine import BETS
from appliance.games.poker.engine import Round as PokerRound
from appliance.model.purse import CAP, STARTING_BANK, Purse

RECALL_LENGTH = 10


class Till(NamedTuple):
    """What a purse is called on the LCD, and what it starts with."""

    word: str
    start: int


COINS = Till("BANK", STARTING_BANK)
OWN_TILLS = {"ten-point": Till("POINTS", 10), "hundred-point": Till("SCORE", 100)}  # by game


@dataclass(frozen=True)
class Scratch:
    """The payoff test's own bank and generator."""

    bank: int = 49_450  # at 9/6, this reaches the royal flush with 49,905
    step: int = 0
    register: int = Lcg32.first_seed


class Training(StrEnum):
    OFF = "off"
    BASIC = "basic"  # basic strategy is never marked wrong
    COUNTER = "counter"  # only the best play for the cards actually left is right


@dataclass(frozen=True)
class Options:
    sound: bool = True
    fast_deal: bool = False
    training: Training = Training.OFF
    show_count: bool = False
    ask_count: bool = False


@dataclass(frozen=True)
class Report:
    """How the player has done in training."""

    plays: int = 0
    mistakes: int = 0
    coins_lost: float = 0.0
    counts_asked: int = 0
    counts_right: int = 0


@dataclass(frozen=True)
class Player:
    """How the player has done since the last fresh start or cash-out."""

    rounds: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    biggest_win: int = 0  # in coins
    best_bank: int = STARTING_BANK

    def after(self, net: int, coins: int, bank: int) -> "Player":
        """One more round, with its net in coins if it was for coins. A tie breaks no streak."""
        streak = 0 if net < 0 else self.streak + (net > 0)
        best = (
            max(self.best_streak, streak),
            max(self.biggest_win, coins),
            max(self.best_bank, bank),
        )
        return Player(self.rounds + 1, self.wins + (net > 0), streak, *best)


@dataclass(frozen=True)
class HighScore:
    bank: int
    initials: str = "---"


@dataclass(frozen=True)
class Played:
    """A finished round, as the recall keeps it."""

    game: str
    cards: dict[str, Cards]  # by who held them
    moves: tuple[str, ...]
    bet: int
    net: int
    over_cap: int = 0  # winnings that did not fit in the purse


@dataclass(frozen=True)
class Saved:
    game: str
    bank: Purse = field(default_factory=lambda: Purse().restart(STARTING_BANK))
    # Each blackjack game's open round, or else its last one, which holds the shoe.
    tables: dict[str, blackjack.Round] = field(default_factory=dict)
    recall: tuple[Played, ...] = ()  # oldest first
    chance: dict[str, int] = field(default_factory=dict)  # each generator's register
    purses: dict[str, Purse] = field(default_factory=dict)  # of the points games played so far
    poker: PokerRound | None = None
    scratch: Scratch = field(default_factory=Scratch)
    options: Options = field(default_factory=Options)
    report: Report = field(default_factory=Report)
    player: Player = field(default_factory=Player)
    scores: tuple[HighScore, ...] = ()  # best first
    signing: int | None = None  # the score that is waiting for its initials

    @property
    def round(self) -> blackjack.Round | PokerRound | None:
        """The current game's open or last round."""
        return self.poker if self.game == "poker" else self.tables.get(self.game)

    @property
    def till(self) -> Till:
        return OWN_TILLS.get(self.game, COINS)

    @property
    def purse(self) -> Purse:
        """What the current game is played for."""
        return self.purse_of(self.game)

    def purse_of(self, game: str) -> Purse:
        if game not in OWN_TILLS:
            return self.bank
        return self.purses.get(game) or Purse().restart(OWN_TILLS[game].start)

    def with_purse(self, purse: Purse) -> "Saved":
        if self.game not in OWN_TILLS:
            return replace(self, bank=purse)
        return replace(self, purses={**self.purses, self.game: purse})

    @property
    def in_round(self) -> bool:
        return self.round is not None and self.round.is_open

    def games_named(self) -> set[str]:
        return {self.game, *self.tables, *self.purses, *(played.game for played in self.recall)}

    def recalling(self, played: Played) -> "Saved":
        return replace(self, recall=(*self.recall, played)[-RECALL_LENGTH:])

    def is_legal(self) -> bool:
        """Whether play could have led here. A record that fails is damaged, checksum or no."""
        parts = (self.bank, *self.purses.values(), *self.tables.values(), self.poker)
        scratch = max(BETS) <= self.scratch.bank <= CAP
        signing = self.signing is None or 0 <= self.signing < len(self.scores)
        return scratch and signing and all(part is None or part.is_legal() for part in parts)
