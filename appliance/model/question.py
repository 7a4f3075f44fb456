"""A play, and the coach's mark for it. A position holds only what the player can see."""

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, Protocol, TypeAlias, TypeVar

from appliance.model.stored import GameName, GamePlay, OfGame
from appliance.panel.scene import Holding

TIE = 1e-9  # values this close are equally good

Play = TypeVar("Play")


class Training(StrEnum):
    """What a play is judged by. The best play for the cards left is right under all of them."""

    OFF = "off"  # as BASIC, but in silence
    BASIC = "basic"  # the chart
    HI_LO = "hi-lo"  # the chart, as its indices change it
    COUNTER = "counter"  # either; and whatever perfect play would have gained is pointed out

    @property
    def counts(self) -> bool:
        return self in (Training.HI_LO, Training.COUNTER)


class Mark(NamedTuple):
    better: GamePlay  # the taught play after a mistake, and the best one after a fine point
    cost: float  # per bet; nothing if the play was right
    hand: str = ""  # a mistake's key in the drills, if they can ask it
    note: str = ""  # a few words for its lesson
    reason: str = ""  # why the better play is better, in a sentence or two
    gain: float = 0.0  # per bet: what the best play adds to a right one, if that is to be told


class Position(Protocol[Play]):
    """A choice that the player faces, in any game."""

    @property
    def rules(self) -> Any: ...

    @property
    def topic(self) -> str:
        """The hand that it is about, in a few words."""

    @property
    def cards_shown(self) -> tuple[Holding, ...]:
        """The same, as cards."""

    @property
    def plays(self) -> Collection[Play]: ...

    def answer(self) -> Mapping[Play, float]:
        """What each play is worth, per bet."""

    def name(self, play: Play) -> str:
        """A play, in the player's words."""


# Marks a play that was made in a position. It runs in the coach's process, so it must pickle.
Judge: TypeAlias = Callable[[Any, Any, Training], Mark]


class Review(NamedTuple):
    """A play for the coach to mark. It is saved with its move, and kept on if it has a lesson."""

    game: GameName
    round: int  # how many its player had finished before
    bet: int
    position: Annotated[Position[Any], OfGame.POSITION]
    played: GamePlay
    training: Training
    mark: Mark | None = None  # until the coach has answered
    taught: bool = False  # whether its lesson has been read
    who: int = 0  # made it, in a party
    hinted: bool = False  # whether HINT was asked for first

    @property
    def in_training(self) -> bool:
        return self.training is not Training.OFF

    def marked_by(self, judge: Judge) -> Mark:
        return judge(self.position, self.played, self.training)

    def is_legal(self) -> bool:
        plays = self.position.plays
        return self.played in plays and (self.mark is None or self.mark.better in plays)


def ranked(values: Mapping[Play, float]) -> tuple[Play, ...]:
    """Best first."""
    return tuple(sorted(values, key=values.__getitem__, reverse=True))


def against_the_best(values: Mapping[Play, float], played: Play) -> Mark:
    best = ranked(values)[0]
    cost = values[best] - values[played]
    return Mark(best, round(cost, 9)) if cost > TIE else Mark(played, 0.0)


def good_enough(played: Play, best: Play, gain: float, training: Training) -> Mark:
    """For a play that is right, but not the very best."""
    return Mark(best, 0.0, gain=gain) if training is Training.COUNTER else Mark(played, 0.0)
