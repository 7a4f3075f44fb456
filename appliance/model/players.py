"""A player, and all that is theirs: purses, options, statistics, training report and book."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from appliance.model.book import RecordBook
from appliance.model.misses import Miss
from appliance.model.played import Played
from appliance.model.purse import COINS, STARTING_BANK, Currency, Purse
from appliance.model.question import Review, Training
from appliance.model.stored import OfGame
from appliance.model.syllabus import FIRST_INDICES, FIRST_RAMP, Syllabus
from appliance.panel.volume import LOUDEST, VOLUMES
from appliance.panel.words import Amount

MOST_PLAYERS = 8  # not counting the guest
LONGEST_NAME = 8
GUEST = "GUEST"
LAST_ROUNDS_KEPT = 10


class Pace(StrEnum):
    USUAL = "usual"
    SLOW = "slow"  # comes next in the menu, so that someone who feels rushed never meets FAST
    FAST = "fast"


class Options(NamedTuple):
    sound: bool = True
    pace: Pace = Pace.USUAL
    training: Training = Training.OFF
    show_count: bool = False
    ask_count: bool = False
    coin: int = 1  # what one coin takes from the bank, in a game that is played in coins
    volume: int = LOUDEST  # of a loudspeaker
    indices: int | None = FIRST_INDICES  # how many a counter is learning; None for all

    def is_legal(self) -> bool:
        return self.volume in VOLUMES and (self.indices is None or self.indices > 0)

    @property
    def is_tested_on_the_count(self) -> bool:
        """Whether these options need the player to keep the count."""
        return self.training.counts or self.ask_count

    @property
    def sound_and_pace(self) -> "Options":
        """The options that a party, or the next guest, starts with."""
        return Options(sound=self.sound, volume=self.volume, pace=self.pace)


class Report(NamedTuple):
    """How the player has done in training, at one game."""

    plays: int = 0
    mistakes: int = 0
    cost: float = 0.0  # of the mistakes, in that game's coins or points
    unmarked: int = 0  # plays that the coach failed on, or had no room for
    counts_asked: int = 0
    counts_right: int = 0


class Statistics(NamedTuple):
    """How the player has done since the last cash-out."""

    rounds: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    biggest_win: Amount = 0  # in coins
    best_bank: Amount = STARTING_BANK
    score: Amount = STARTING_BANK  # the best bank since the last fresh start

    def after(self, net: Amount, coins: Amount, bank: Amount) -> "Statistics":
        """Return the statistics after one more round. A tie breaks no streak.

        `coins` is the round's net if the round was played for coins, and otherwise 0.
        """
        wins, streak = self.wins, self.streak
        if net > 0:
            wins += 1
            streak += 1
        elif net < 0:
            streak = 0
        return Statistics(
            rounds=self.rounds + 1,
            wins=wins,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            biggest_win=max(self.biggest_win, coins),
            best_bank=max(self.best_bank, bank),
            score=max(self.score, bank),
        )


class Player(NamedTuple):
    name: str | None = None  # None is the guest
    purses: Mapping[Annotated[str, OfGame.CURRENCY], Purse] = {}  # by currency, once played for
    options: Options = Options()
    statistics: Statistics = Statistics()
    bets: Mapping[str, int] = {}  # by game, the last bet since a fresh start
    reports: Mapping[str, Report] = {}  # by game
    reviews: tuple[Review, ...] = ()  # oldest first
    misses: tuple[Miss, ...] = ()  # the weak hands, the longest unasked first
    progress: Mapping[str, int] = {}  # by drill: its place, or best time
    id: int = 0  # what scores and earlier saves know them by, since a name can change hands
    ramp: tuple[int, ...] = FIRST_RAMP  # their bets as a counter, by true count
    book: RecordBook = RecordBook()
    last_rounds: tuple[Played, ...] = ()  # their last rounds since they cashed out, oldest first

    def is_legal(self) -> bool:
        return min(self.ramp, default=0) >= 1

    @property
    def title(self) -> str:
        """The name to show, which is GUEST for the guest."""
        return self.name or GUEST

    @property
    def syllabus(self) -> Syllabus:
        return Syllabus(self.ramp, self.options.indices)

    def purse(self, currency: Currency) -> Purse:
        """Return the player's purse in a currency, or a new purse if they have none yet."""
        return self.purses.get(currency.name) or Purse().restart(currency.start)

    def with_purse(self, currency: Currency, purse: Purse) -> "Player":
        return self._replace(purses={**self.purses, currency.name: purse})

    def with_report_counts(self, game: str, **more: float) -> "Player":
        """Return the player with these amounts added to the counts in a game's report."""
        report = self.reports.get(game, Report())
        sums: dict[str, Any] = {name: round(getattr(report, name) + more[name], 6) for name in more}
        return self._replace(reports={**self.reports, game: report._replace(**sums)})

    @property
    def rounds_finished(self) -> int:
        """The number of rounds ever finished, in all games."""
        return sum(purse.rounds for purse in self.purses.values())

    @property
    def rounds_played(self) -> int:
        """The number of rounds that this person has played.

        The guest's meters also count all earlier guests, so the guest's statistics are used.
        """
        return self.rounds_finished if self.name else self.statistics.rounds

    @property
    def has_something_to_keep(self) -> bool:
        """Whether the player has a name, or has played or learnt anything."""
        has_played = self.rounds_played or self.bank.balance != STARTING_BANK
        has_learnt = self.reports or self.misses or self.progress or self.book != RecordBook()
        return bool(self.name or has_played or has_learnt or self.ramp != FIRST_RAMP)

    @property
    def bank(self) -> Purse:
        return self.purse(COINS)

    @property
    def best_bank(self) -> Amount:
        return max(self.statistics.best_bank, self.bank.balance)
