"""Drills, in any game: twenty questions with no stake and no pauses, each marked at once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeAlias
from zlib import crc32

from appliance.model.job import Job, NoReply, job
from appliance.model.misses import MENDED_AFTER, Miss, after_answer, next_hand, weakest
from appliance.model.syllabus import Syllabus
from appliance.panel.frame import Sound
from appliance.panel.keys import Key
from appliance.panel.scene import Article, Notice
from appliance.panel.scene_parts import Block, Fact, Holding, Money, Status, Tone, one_group_each
from appliance.panel.words import Prose, Text
from appliance.table.milestones import DRILLED, MENDED
from appliance.table.waiting import when_answered
from appliance.ui.page import Choice, Page, Screen, go_on, redirect
from appliance.ui.state import State
from appliance.ui.widgets import (
    DEAL_GOES_ON,
    Item,
    article_page,
    link_item,
    long_notice_page,
    menu_page,
    message,
    start_page,
)

QUESTIONS = 20
PASS_MARK = 18
MY_MISSES = "MY MISSES"


class Exercise(NamedTuple):
    """One question of a drill."""

    hand: str  # its key in the player's record
    topic: Text
    right: tuple[Any, ...]  # the answers that count
    name: Text  # in a list of weak hands, where it must differ from every other


class Material(NamedTuple):
    """The questions that the coach has prepared for a drill."""

    course: Sequence[str]  # the hands to go through, in order; none for MY MISSES
    exercises: Mapping[str, Exercise]  # for the course, and any weak hands that belong with them


# A function that returns an exercise's page. It is also given a number to vary the cards by, the
# status, and the function to call with the player's answer.
Asking: TypeAlias = Callable[[Exercise, int, Status, Callable[[State, Any], State], State], Page]


class Subject(NamedTuple):
    """A game's part in its drills. `prepare` and `explain` run in the coach's process."""

    # This is given the rules, the syllabus, the drill's name and the player's weak hands.
    prepare: Callable[[Any, Syllabus, str, tuple[str, ...]], Material]
    ask: Asking
    cards: Callable[[Exercise, int, Any], tuple[Holding, ...]]  # as asked; also takes the rules
    # This turns the rules, the syllabus, the exercise's key and the answer into paragraphs.
    explain: Callable[[Any, Syllabus, str, Any], tuple[str, ...]]


class DrillRun(NamedTuple):
    """A drill in progress."""

    subject: Subject
    drill: str
    material: Material
    asked: tuple[str, ...] = ()
    wrong: int = 0
    streak: int = 0
    seconds: float = 0.0  # spent on the questions, and not on reading the answers

    @property
    def is_a_pass(self) -> bool:
        is_whole = bool(self.material.course) and len(self.asked) == QUESTIONS
        return is_whole and QUESTIONS - self.wrong >= PASS_MARK


def menu(subject: Subject, drills: Sequence[str]) -> Screen:
    """Return the screen that lists these drills, and MY MISSES."""

    def items(state: State) -> list[Item]:
        return [
            link_item(state, name, partial(start, subject, name)) for name in (*drills, MY_MISSES)
        ]

    return partial(menu_page, "Drills", items)


def in_mixed_order(hands: Iterable[str]) -> list[str]:
    """Return the hands in an order that looks random.

    The order is always the same, so that a player's place in it can be saved.
    """
    return sorted(set(hands), key=lambda hand: (crc32(hand.encode()) * 2654435761 % 2**32, hand))


def _misses(state: State) -> list[Miss]:
    return [miss for miss in state.saved.player.misses if miss.is_at(state.saved.game, state.rules)]


def weak_hands(state: State) -> tuple[str, ...]:
    """Return the keys of the player's weak hands in the current game, under the current rules."""
    return tuple(miss.hand for miss in _misses(state))


def start(subject: Subject, drill: str, state: State) -> Page:
    """Return a drill's opening page, once the coach has prepared its questions."""

    def ready_page(material: Material, state: State) -> Page:
        if not material.exercises:
            return message("Nothing to drill here yet")(state)
        notice = Notice(drill.capitalize(), ("Nothing is staked",))
        return start_page(notice, partial(_ask_next, DrillRun(subject, drill, material)), state)

    weak = tuple(sorted(weak_hands(state)))
    material = job(subject.prepare, state.rules, state.saved.player.syllabus, drill, weak)
    return when_answered(material, ready_page, state)


def _ask_next(run: DrillRun, state: State) -> State:
    """Go to the next question, or to the report if the drill is over.

    The report lies under each question, so that going back from one shows the score so far.
    """
    weak = [miss for miss in _misses(state) if miss.hand in run.material.exercises]
    place = state.saved.player.progress.get(run.drill, 0)
    hand, next_place = next_hand(
        [miss.hand for miss in weak], run.material.course, place, run.asked
    )
    reporting = state.swap(partial(_report_page, run))
    if hand is None or len(run.asked) == QUESTIONS:
        return reporting
    total = QUESTIONS
    if not run.material.course:  # The drill ends when every weak hand is mended.
        total = min(total, len(run.asked) + sum(MENDED_AFTER - miss.run for miss in weak))
    short_name = run.drill.removeprefix("MY ").split()[0]
    money = Money("STREAK", run.streak, f"{short_name} {len(run.asked) + 1}/{total}")
    exercise = run.material.exercises[hand]
    variety = place + len(run.asked)
    answer = partial(_mark_answer, run, exercise, variety, next_place, state.now)
    return reporting.open(partial(run.subject.ask, exercise, variety, Status(money), answer))


def _mark_answer(
    run: DrillRun,
    exercise: Exercise,
    variety: int,
    place: int,
    asked_at: float,
    state: State,
    play: Any,
) -> State:
    """Save the player's answer, and show whether it was right."""
    is_right = play in exercise.right
    run = run._replace(
        asked=(*run.asked, exercise.hand),
        wrong=run.wrong if is_right else run.wrong + 1,
        streak=run.streak + 1 if is_right else 0,
        seconds=run.seconds + state.now - asked_at,
    )
    player = state.saved.player
    misses = after_answer(player.misses, state.saved.game, state.rules, exercise.hand, is_right)
    progress = {**player.progress, run.drill: place} if run.material.course else player.progress
    book = player.book.after_answer(DRILLED, is_right)
    if len(misses) < len(player.misses):
        book = book.with_achievement(MENDED)
    if run.is_a_pass:  # A pass is recorded under the name of its drill.
        book = book.with_achievement(run.drill)
    state = state.save(state.saved.with_player(misses=misses, progress=progress, book=book))
    verdict = Notice(
        Fact("Right" if is_right else "Wrong", exercise.topic),
        prompt=DEAL_GOES_ON,
        tone=Tone.GOOD if is_right else Tone.BAD,
        cards=run.subject.cards(exercise, variety, state.rules),
    )
    why = job(run.subject.explain, state.rules, player.syllabus, exercise.hand, play)
    shown = state.back().swap(partial(_verdict_page, run, verdict, why))
    return replace(shown, sound=Sound.WIN if is_right else Sound.BUST)


def _verdict_page(run: DrillRun, verdict: Notice, why: Job, state: State) -> Page:
    """Return the page that says right or wrong at once, and why as soon as the coach has said."""

    def keys(state: State) -> dict[Key, Choice]:
        stop = go_on("STOP", lambda: state.swap(partial(_report_page, run)))
        return {Key.DEAL: Choice("OK", partial(_ask_next, run, state)), Key.MENU: stop}

    paragraphs = state.ask(why)
    details = () if isinstance(paragraphs, NoReply) else tuple(map(Prose, paragraphs))
    return replace(long_notice_page(verdict._replace(details=details), keys, state), asks=why)


def _report_page(run: DrillRun, state: State) -> Page:
    return article_page(partial(_report, run), state) if run.asked else redirect(state.back)


def _report(run: DrillRun, state: State) -> Article:
    count = len(run.asked)
    exercises = run.material.exercises
    weak = weakest(_misses(state), exercises)[:4]
    spots: list[Block] = [Fact("Weak:", exercises[miss.hand].name) for miss in weak]
    blocks = [
        Fact("Passed" if run.is_a_pass else "Score", f"{count - run.wrong}/{count}"),
        Fact("Pace", f"{run.seconds / count:.1f} s EACH"),
        *(spots or ["No weak spots here"]),
    ]
    if run.material.course and not run.is_a_pass:
        blocks.append(Prose(f"{PASS_MARK} of {QUESTIONS} is a pass."))
    return Article(run.drill.capitalize(), one_group_each(blocks))
