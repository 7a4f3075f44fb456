"""Drills, in any game: twenty questions with no stake and no pauses, each marked at once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeAlias
from zlib import crc32

from appliance.model.job import job
from appliance.model.misses import Miss, after_answer, next_hand, weakest
from appliance.panel.frame import Sound
from appliance.panel.keys import Key
from appliance.panel.scene import (
    Article,
    Block,
    Fact,
    Holding,
    Money,
    Notice,
    Status,
    Tone,
    each_alone,
)
from appliance.panel.words import Prose, Text
from appliance.table.milestones import DRILLED, MENDED
from appliance.table.waiting import when_answered
from appliance.ui.page import Choice, Page, Screen, go_on
from appliance.ui.state import State
from appliance.ui.widgets import (
    DEAL_GOES_ON,
    Item,
    chooser,
    leads_to,
    message,
    paged,
    reader,
    ready_to_start,
)

QUESTIONS = 20
MY_MISSES = "MY MISSES"


class Exercise(NamedTuple):
    hand: str  # its key in the player's record
    topic: Text
    right: tuple[Any, ...]  # the answers that count
    reason: str  # the answer's cause
    workings: Any = None  # whatever the subject's `remark` needs from the coach


class Material(NamedTuple):
    course: Sequence[str]  # the hands to go through, in a mixed order; none for MY MISSES
    exercises: Mapping[str, Exercise]  # for those, and for any weak hands that belong with them


# Shows an exercise. Takes a number to vary the cards by, the status, and what to do with a play.
Asking: TypeAlias = Callable[[Exercise, int, Status, Callable[[State, Any], State], State], Page]


class Subject(NamedTuple):
    """A game's part in its drills."""

    prepare: Callable[[Any, str, tuple[str, ...]], Material]  # takes rules, drill and weak hands
    ask: Asking
    cards: Callable[[Exercise, int, Any], tuple[Holding, ...]]  # as asked; also takes the rules
    # What to say of an answer, before the reason.
    remark: Callable[[Exercise, Any, Any], str]  # takes the answer and the rules


class DrillRun(NamedTuple):
    subject: Subject
    drill: str
    material: Material
    asked: tuple[str, ...] = ()
    wrong: int = 0
    streak: int = 0
    seconds: float = 0.0  # spent on the questions, and not on reading the answers


def menu(subject: Subject, drills: Sequence[str]) -> Screen:
    def items(state: State) -> list[Item]:
        return [
            leads_to(state, name, partial(start, subject, name)) for name in (*drills, MY_MISSES)
        ]

    return partial(chooser, "Drills", items)


def mixed(hands: Iterable[str]) -> list[str]:
    """In an order that looks random and is always the same, so that a place in it can be kept."""
    return sorted(set(hands), key=lambda hand: (crc32(hand.encode()) * 2654435761 % 2**32, hand))


def _misses(state: State) -> list[Miss]:
    return [miss for miss in state.saved.player.misses if miss.is_at(state.saved.game, state.rules)]


def weak_hands(state: State) -> tuple[str, ...]:
    """Those that were met at this game, under these rules."""
    return tuple(miss.hand for miss in _misses(state))


def start(subject: Subject, drill: str, state: State) -> Page:
    def ready(material: Material, state: State) -> Page:
        if not material.exercises:
            return message("Nothing to drill here yet")(state)
        notice = Notice(drill.capitalize(), ("Nothing is staked",))
        return ready_to_start(notice, partial(_onward, DrillRun(subject, drill, material)), state)

    material = job(subject.prepare, state.rules, drill, tuple(sorted(weak_hands(state))))
    return when_answered(material, ready, state)


def _onward(run: DrillRun, state: State) -> State:
    weak = [hand for hand in weak_hands(state) if hand in run.material.exercises]
    place = state.saved.player.progress.get(run.drill, 0)
    hand, after = next_hand(weak, run.material.course, place, run.asked)
    if hand is None or len(run.asked) == QUESTIONS:
        return state.swap(partial(reader, partial(_report, run)))
    money = Money(
        "STREAK",
        run.streak,
        f"{run.drill.removeprefix('MY ').split()[0]} {len(run.asked) + 1}/{QUESTIONS}",
    )
    exercise = run.material.exercises[hand]
    variety = place + len(run.asked)
    answer = partial(_answered, run, exercise, variety, after, state.now)
    return state.swap(partial(run.subject.ask, exercise, variety, Status(money), answer))


def _answered(
    run: DrillRun,
    exercise: Exercise,
    variety: int,
    place: int,
    asked_at: float,
    state: State,
    play: Any,
) -> State:
    right, player = play in exercise.right, state.saved.player
    misses = after_answer(player.misses, state.saved.game, state.rules, exercise.hand, right)
    progress = {**player.progress, run.drill: place} if run.material.course else player.progress
    book = player.book.after_answer(DRILLED, right)
    if len(misses) < len(player.misses):
        book = book.reaching(MENDED)
    state = state.save(state.saved.with_player(misses=misses, progress=progress, book=book))
    run = run._replace(
        asked=(*run.asked, exercise.hand),
        wrong=run.wrong + (not right),
        streak=run.streak + 1 if right else 0,
        seconds=run.seconds + state.now - asked_at,
    )

    def keys(state: State) -> dict[Key, Choice]:
        stop = go_on("STOP", lambda: state.swap(partial(reader, partial(_report, run))))
        return {Key.DEAL: Choice("OK", partial(_onward, run, state)), Key.MENU: stop}

    words = f"{run.subject.remark(exercise, play, state.rules)} {exercise.reason}".strip()
    verdict = Notice(
        Fact("Right" if right else "Wrong", exercise.topic),
        (Prose(words),),
        prompt=DEAL_GOES_ON,
        tone=Tone.GOOD if right else Tone.BAD,
        cards=run.subject.cards(exercise, variety, state.rules),
    )
    shown = state.swap(partial(paged, verdict, keys))
    return replace(shown, sound=Sound.WIN if right else Sound.BUST)


def _report(run: DrillRun, state: State) -> Article:
    count, exercises = len(run.asked), run.material.exercises
    weak = weakest(_misses(state), exercises)[:4]
    spots: list[Block] = [Fact("Weak:", exercises[miss.hand].topic) for miss in weak]
    blocks = [
        Fact("Score", f"{count - run.wrong}/{count}"),
        Fact("Pace", f"{run.seconds / count:.1f} s EACH"),
        *(spots or ["No weak spots here"]),
    ]
    return Article(run.drill.capitalize(), each_alone(blocks))
