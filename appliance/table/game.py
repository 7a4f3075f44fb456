"""A game, as the rest of the cabinet knows it. docs/architecture.md says how to add one."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from appliance.cards.shoe import Shuffle
from appliance.model.played import Played
from appliance.model.purse import COINS, Currency
from appliance.model.question import Judge
from appliance.model.saved import Round
from appliance.model.scorecard import RampWorth
from appliance.model.setting import Problem, Setting
from appliance.model.syllabus import Syllabus
from appliance.panel.scene import GameScene, Notice
from appliance.panel.scene_parts import Block, Fact, Group, Holding, Line
from appliance.panel.words import Amount, Text
from appliance.table.how_to_play import HowToPlay
from appliance.table.milestones import Milestone
from appliance.ui.page import Page, Screen
from appliance.ui.state import State

RulesT = TypeVar("RulesT")
RoundT = TypeVar("RoundT", bound=Round)


class Printout(NamedTuple):
    """A command's answer, for programs and for people."""

    facts: Mapping[str, Any]
    text: str


class NetCounts(NamedTuple):
    """How many rounds ended with each net result. They are exact, so adding up loses nothing."""

    bet: int
    nets: Counter[Amount]  # how many rounds ended with each
    counted: Mapping[tuple[int, Amount], int] = {}  # a counter's, by true count and then net


class RampQuestion(NamedTuple):
    """What `--ramp`, `--bankroll` and `--rounds` ask. Money is in smallest bets."""

    ramp: tuple[int, ...]
    bankroll: float | None = None
    trip_rounds: int | None = None


class Counting(NamedTuple, Generic[RulesT]):
    """The functions behind `--true-count`, `--ramp` and `--spread`."""

    suits: Callable[[RulesT], bool]  # games that share a coach may not all be counted
    advise: Callable[[RulesT, str, str | None, float], Printout]
    read_ramp: Callable[[RulesT, str], tuple[int, ...]]
    best_ramp: Callable[[RulesT, int], tuple[int, ...]]  # for a spread
    odds: Callable[[RulesT, RampQuestion], Printout]
    autoplay: Callable[[RulesT, int, Shuffle], NetCounts]
    score: Callable[[RulesT, NetCounts, RampQuestion], Printout]


class Coach(NamedTuple, Generic[RulesT]):
    """The functions behind `cabinet advise`, `odds` and `simulate`."""

    advise: Callable[[RulesT, str, str | None], Printout]  # takes the cards and `--up`, as typed
    game_return: Callable[[RulesT], float]
    autoplay: Callable[[RulesT, int, Shuffle], NetCounts]  # so many rounds, by the best play
    chart: Callable[[RulesT], Printout] | None = None
    # This returns a page to print. It is given the table's name.
    card: Callable[[RulesT, str, Syllabus], str] | None = None
    indices: Callable[[RulesT, Syllabus], Printout] | None = None
    # Where the odds depend on the coins bet, this returns all that `odds` says for that many coins.
    by_coins: Callable[[RulesT, int | None], Printout] | None = None
    counting: Counting[RulesT] | None = None


class ContestRounds(NamedTuple, Generic[RulesT, RoundT]):
    """What a party or a challenge needs, to run a game's rounds with chips of its own."""

    step: Callable[[RulesT], int]  # the smallest bet, of which any multiple will do
    # This deals a round. It is given the last round, and a bet for each person.
    deal: Callable[[RulesT, RoundT | None, State, Sequence[int]], State]
    finished: Callable[[State, RoundT], GameScene | Notice]
    holdings: Callable[[RoundT, Sequence[Text]], Sequence[Holding]]  # everyone's, given their names
    # A game that has a practice prices the player's ramp for its report, in the coach's process.
    price_ramp: Callable[[RulesT, tuple[int, ...]], RampWorth] | None = None


class Summary(NamedTuple):
    """The description that is shown under a table's name."""

    lines: tuple[Line, ...] = ()
    in_full: tuple[Fact, ...] = ()  # where there is room


class Screens(NamedTuple, Generic[RulesT, RoundT]):
    """All that the panel shows of a game."""

    title: str
    how_to_play: HowToPlay
    table: Callable[[State, RulesT, RoundT | None], Page]  # takes the open or last round
    explain: Callable[[RulesT], Sequence[Block]]  # the rules page
    recount: Callable[[Played], Sequence[Group]]  # a round, in LAST TEN ROUNDS
    about: Text = ""  # a line in the GAMES menu, for a game whose name does not explain it
    rules_title: str = "HOUSE RULES"
    service_pages: Mapping[str, Screen] = {}
    summary: Callable[[RulesT], Summary] = lambda rules: Summary()
    contest: ContestRounds[RulesT, RoundT] | None = None
    school: Mapping[str, Screen] = {}  # more pages for LEARN
    guide: Screen | None = None  # a first round, on set cards
    milestones: Sequence[Milestone] = ()  # besides those for right plays


class NamedTable(NamedTuple, Generic[RulesT]):
    title: Text
    rules: RulesT
    returns: float  # stored so that it shows at once. A test checks it against the coach


def nothing_to_prepare(rules: object) -> None:
    """Stand in for `prepare_coach`, which must pickle, in a game whose coach builds no tables."""


class Game(NamedTuple, Generic[RulesT, RoundT]):
    """Everything that the cabinet needs of one game.

    `coach` is a function, so that NumPy is loaded only when it is needed.
    """

    name: str  # in commands, the settings file and the EEPROM
    defaults: RulesT  # a frozen dataclass
    # These are the types that the game stores: a round, and a play that is waiting to be marked.
    round: type[RoundT]
    position: type
    play: type
    judge: Judge
    screens: Screens[RulesT, RoundT]
    coach: Callable[[], Coach[RulesT]]
    # A job for when a table's first round is dealt, so that its first HINT is as quick as any.
    prepare_coach: Callable[[RulesT], None] = nothing_to_prepare
    settings: Sequence[Setting] = ()
    problems: Callable[[RulesT], Iterable[Problem]] = lambda rules: ()
    currency: Currency = COINS
    classic_generator: str = "lcg32"
    tables: Mapping[str, NamedTable[RulesT]] = {}  # a game with any also has a custom table
    default_return: float | None = None  # stored, like a named table's
    priced_by: Callable[[RulesT], object] = lambda rules: rules  # all that a return depends on

    def stored_return(self, rules: RulesT) -> float | None:
        """Return the game's return under these rules if it is stored, or else None."""
        stored = {self.priced_by(self.defaults): self.default_return}
        stored |= {self.priced_by(table.rules): table.returns for table in self.tables.values()}
        return stored.get(self.priced_by(rules))


def rules_page(settings: Iterable[Setting], rules: object) -> list[Block]:
    """Return a row for each labelled setting. A simple game can use this as its `explain`."""
    return [Fact(setting.label, setting.wording(rules)) for setting in settings if setting.label]
