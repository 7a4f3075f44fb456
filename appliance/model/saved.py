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
# A game has these two tables besides its named ones.
HOUSE = "house"
CUSTOM = "custom"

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
        """The round as each seat sees it. A game for one has only the round itself."""

    @property
    def turn(self) -> int:
        """The index of the seat from which the round is seen."""

    @property
    def is_open(self) -> bool: ...

    def is_legal(self) -> bool:
        """Return whether a round read from storage can be shown and played on."""


class Scratch(NamedTuple):
    """The payoff test's own bank and generator."""

    bank: int = 49_450  # near enough to the cap for the test's last payoff to reach it
    step: int = 0
    register: int = Lcg32.first_seed


class HighScore(NamedTuple):
    bank: Amount
    name: str = UNSIGNED  # or a guest's initials
    player: int | None = None  # its player's id, until a guest has signed it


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
    # The games whose shoe was in play when the player began to count. Their next deal shuffles.
    uncounted_shoes: tuple[GameName, ...] = ()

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
        """Whether a round or a contest is under way."""
        return self.in_round or self.contest is not None

    @property
    def is_unused(self) -> bool:
        """Whether the save is as the first start or RESET leaves it, with nothing to lose."""
        return replace(self, chance={}, wrong_codes=0) == Saved(self.game)

    @property
    def named_players(self) -> list[Player]:
        """The named players in alphabetical order, with an accented letter after its plain one."""
        named = (player for player in self.everyone if player.name)
        return sorted(named, key=lambda player: normalize("NFD", player.title))

    @property
    def guest(self) -> Player:
        """The guest, who is a new player if the last guest has taken a name."""
        guests = (player for player in self.everyone if not player.name)
        return next(guests, Player(id=self.next_id))

    @property
    def next_id(self) -> int:
        """A player id that nobody has had, not even a player who has gone."""
        owners = [score.player for score in self.scores]
        owners += [line.player for line in self.challenges]
        owners += [player.id for player in self.everyone]
        return 1 + max(self.highest_deleted_id, *(owner or 0 for owner in owners))

    def with_new_shoe(self) -> "Saved":
        """Return the save without the current game's last round, which is what holds the shoe."""
        rounds = {game: round for game, round in self.rounds.items() if game != self.game}
        return replace(self, rounds=rounds)

    def with_new_shoes(self) -> "Saved":
        """Return the save with a new shoe in every game, for someone who starts to count.

        An open round keeps its shoe until it ends.
        """
        open_rounds = {game: round for game, round in self.rounds.items() if round.is_open}
        return replace(self, rounds=open_rounds, uncounted_shoes=tuple(open_rounds))

    def with_player(self, **changes: Any) -> "Saved":
        return replace(self, player=self.player._replace(**changes))

    def with_round(self, round: Round) -> "Saved":
        """Return the save with this round on the table. A new round has a shoe that is counted."""
        uncounted = (game for game in self.uncounted_shoes if self.in_round or game != self.game)
        rounds = {**self.rounds, self.game: round}
        return replace(self, rounds=rounds, uncounted_shoes=tuple(uncounted))

    def is_legal(self) -> bool:
        """Return whether play could have led to this save.

        A record that fails this check is damaged, even if its checksum is right.
        """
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
