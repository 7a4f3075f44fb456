"""A play, and the coach's mark for it. A position holds only what the player can see."""

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, Protocol, TypeAlias, TypeVar

from appliance.model.stored import GameName, GamePlay, OfGame
from appliance.panel.scene_parts import Holding

TIE = 1e-9  # values this close are equally good

Play = TypeVar("Play")


class Training(StrEnum):
    """What a play is judged by. The best play for the cards left is right under all of them."""

    OFF = "off"  # as BASIC, but in silence
    BASIC = "basic"  # the chart
    HI_LO = "hi-lo"  # the chart, as its indices change it
    COUNTER = "counter"  # either of those, with a note of what perfect play would have gained

    @property
    def counts(self) -> bool:
        """Whether this kind of training needs the player to count cards."""
        return self in (Training.HI_LO, Training.COUNTER)


class PlayKind(StrEnum):
    """The line of a report that a play is counted on."""

    PLAIN = "plain"
    INDEX = "index"  # the count had changed the right play
    INSURANCE = "insurance"


class Mark(NamedTuple):
    """The coach's judgement of one play."""

    better: GamePlay  # the taught play after a mistake, and the best one after a fine point
    cost: float  # per bet; nothing if the play was right
    hand: str = ""  # a mistake's key in the drills, if they can ask it
    note: str = ""  # a few words for its lesson
    reason: str = ""  # why the better play is better, in a sentence or two
    gain: float = 0.0  # per bet: what the best play adds to a right one, if that is to be told
    rule: str = ""  # a sentence to remember, which follows the reason
    kind: PlayKind = PlayKind.PLAIN


class Position(Protocol[Play]):
    """A choice that the player faces, in any game."""

    @property
    def rules(self) -> Any: ...

    @property
    def topic(self) -> str:
        """The hand that the choice is about, in a few words."""

    @property
    def cards_shown(self) -> tuple[Holding, ...]:
        """The hand that the choice is about, as cards."""

    @property
    def plays(self) -> Collection[Play]: ...

    def answer(self) -> Mapping[Play, float]:
        """Return what each play is worth, per bet."""

    def name(self, play: Play) -> str:
        """Return a play's name, in the player's words."""


# A judge marks a play made in a position. It runs in the coach's process, so it must pickle.
Judge: TypeAlias = Callable[[Any, Any, Training], Mark]


class Review(NamedTuple):
    """A play for the coach to mark. It is saved with its move, and kept on if it has a lesson."""

    game: GameName
    round: int  # how many rounds its player had finished before
    bet: int
    position: Annotated[Position[Any], OfGame.POSITION]
    played: GamePlay
    training: Training
    mark: Mark | None = None  # until the coach has answered
    taught: bool = False  # whether its lesson has been read
    who: int = 0  # in a party, the index of the person who made the play
    hinted: bool = False  # whether HINT was asked for first

    @property
    def in_training(self) -> bool:
        return self.training is not Training.OFF

    def marked_by(self, judge: Judge) -> Mark:
        """Return the judge's mark for this play."""
        return judge(self.position, self.played, self.training)

    def is_legal(self) -> bool:
        plays = self.position.plays
        return self.played in plays and (self.mark is None or self.mark.better in plays)


def rank_plays(values: Mapping[Play, float]) -> tuple[Play, ...]:
    """Return the plays in order of value, best first."""
    return tuple(sorted(values, key=values.__getitem__, reverse=True))


def mark_against_best(values: Mapping[Play, float], played: Play) -> Mark:
    """Return the mark for a play when only the most valuable play is right."""
    best = rank_plays(values)[0]
    cost = values[best] - values[played]
    return Mark(best, round(cost, 9)) if cost > TIE else Mark(played, 0.0)


def mark_as_good_enough(played: Play, best: Play, gain: float, training: Training) -> Mark:
    """Return the mark for a play that is right, but not the very best."""
    return Mark(best, 0.0, gain=gain) if training is Training.COUNTER else Mark(played, 0.0)
