"""The part of the state that outlives a power cut. `storage/codec.py` says how it is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple, Protocol, TypeAlias
from unicodedata import normalize

from appliance.chance.generators import Lcg32
from appliance.model.challenge import Challenge, Challenged
from appliance.model.party import Party
from appliance.model.players import Player
from appliance.model.practice import Practice
from appliance.model.purse import CAP
from appliance.model.sitting import Sitting
from appliance.model.stored import GameName, GameRules, OfGame
from appliance.panel.words import Amount

HIGH_SCORES = 5
SCRATCH_BET = 5
UNSIGNED = "---"
HOUSE, CUSTOM = "house", "custom"  # the tables that a game has besides its named ones

# A series of rounds that is played for chips of its own.
Contest: TypeAlias = Party | Challenge | Practice


class Round(Protocol):
    """What the cabinet needs of any game's round. A round carries the rules it was dealt under."""

    @property
    def rules(self) -> Any: ...

    @property
    def paid_by(self) -> Any:
        """The rules as they apply to this bet."""

    @property
    def bet(self) -> int: ...

    @property
    def staked(self) -> Amount:
        """The bet, and all that has been added to it."""

    @property
    def seats(self) -> Sequence["Round"]:
        """The round as each seat sees it. Where only one can play, that is just itself."""

    @property
    def turn(self) -> int:
        """Which seat this is."""

    @property
    def is_open(self) -> bool: ...

    def is_legal(self) -> bool:
        """Whether a round read from storage can be shown and played on."""


class Scratch(NamedTuple):
    """The payoff test's own bank and generator."""

    bank: int = 49_450  # near enough to the cap for the test's last payoff to reach it
    step: int = 0
    register: int = Lcg32.first_seed


class HighScore(NamedTuple):
    bank: Amount
    name: str = UNSIGNED  # or a guest's initials
    player: int | None = None  # whose it is, until a guest has signed it


class TableChoice(NamedTuple):
    """Which of a game's tables was chosen at the panel."""

    table: Annotated[str, OfGame.TABLE] = HOUSE
    custom: GameRules | None = None  # the custom table's rules, once it has been made

    def is_legal(self) -> bool:
        return self.table != CUSTOM or self.custom is not None


@dataclass(frozen=True)
class Saved:
    """Everything that is in the EEPROM."""

    game: GameName
    player: Player = field(default_factory=Player)  # whoever is at the table
    # By game: its open round, or else its last one, which holds the cards for the next.
    rounds: Mapping[GameName, Annotated[Round, OfGame.ROUND]] = field(default_factory=dict)
    chance: Mapping[str, int] = field(default_factory=dict)  # each generator's register
    scratch: Scratch = field(default_factory=Scratch)
    scores: tuple[HighScore, ...] = ()  # best first
    roster: tuple[Player, ...] = ()  # the players who are not at the table
    table_choices: Mapping[GameName, TableChoice] = field(default_factory=dict)
    wrong_codes: int = 0  # guesses at the owner's code, since the last right one
    sitting: Sitting = field(default_factory=Sitting)
    # While there is a contest, it has the table, and the player's bank only waits.
    contest: Contest | None = None
    challenges: tuple[Challenged, ...] = ()  # best first
    last_player: int | None = None  # the id of whoever last finished a round of their own
    highest_deleted_id: int = 0  # so that no newcomer is taken for a player who has gone

    @property
    def table_choice(self) -> TableChoice:
        return self.table_choices.get(self.game, TableChoice())

    @property
    def round(self) -> Round | None:
        """The current game's open or last round."""
        return self.rounds.get(self.game)

    @property
    def in_round(self) -> bool:
        return self.round is not None and self.round.is_open

    @property
    def everyone(self) -> tuple[Player, ...]:
        return (self.player, *self.roster)

    @property
    def is_busy(self) -> bool:
        return self.in_round or self.contest is not None

    @property
    def is_unused(self) -> bool:
        """As the first start or RESET leaves it, so that there is nothing in it to lose."""
        return replace(self, chance={}, wrong_codes=0) == Saved(self.game)

    @property
    def named_players(self) -> list[Player]:
        """In the order of the alphabet, with an accented letter after its plain one."""
        named = (one for one in self.everyone if one.name)
        return sorted(named, key=lambda one: normalize("NFD", one.title))

    @property
    def guest(self) -> Player:
        """A new one, if the last has taken a name."""
        guests = (one for one in self.everyone if not one.name)
        return next(guests, Player(id=self.next_id))

    @property
    def next_id(self) -> int:
        """One that nobody has had, not even someone who has gone."""
        owners = [one.player for one in self.scores]
        owners += [one.player for one in self.challenges]
        owners += [one.id for one in self.everyone]
        return 1 + max(self.highest_deleted_id, *(owner or 0 for owner in owners))

    def with_new_shoe(self) -> "Saved":
        """Without the current game's last round, which is what holds its cards."""
        rounds = {game: round for game, round in self.rounds.items() if game != self.game}
        return replace(self, rounds=rounds)

    def with_new_shoes(self) -> "Saved":
        """In every game, for someone who starts to count. An open round keeps its own."""
        return replace(self, rounds={game: one for game, one in self.rounds.items() if one.is_open})

    def with_player(self, **changes: Any) -> "Saved":
        return replace(self, player=self.player._replace(**changes))

    def with_round(self, round: Round) -> "Saved":
        return replace(self, rounds={**self.rounds, self.game: round})

    def is_legal(self) -> bool:
        """Whether play could have led here. A record that fails is damaged, checksum or no."""
        return (
            self._contest_fits_the_table()
            and SCRATCH_BET <= self.scratch.bank <= CAP
            and self.wrong_codes >= 0
        )

    def _contest_fits_the_table(self) -> bool:
        contest = self.contest
        if contest is None:
            return True
        if contest.game != self.game:
            return False
        if isinstance(contest, Party):
            seats = len(self.round.seats) if self.round else 0
            is_between_rounds = not contest.seated and not self.in_round
            return is_between_rounds or seats == len(contest.seated)
        has_finished_round = self.round is not None and not self.in_round
        return contest.last is None or has_finished_round
