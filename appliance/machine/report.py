"""The report that ends a practice, the test and the challenge, with each mistake to look at."""

from dataclasses import replace
from functools import partial

from appliance.model.scorecard import JudgedBet, Scorecard, Tally, WrongCount
from appliance.model.sitting import Marks
from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, Line, Tone
from appliance.panel.words import Text, figure_with_sign, text_with_key_names, worded
from appliance.table.training import bet_lesson_notice, lesson_notice
from appliance.ui.page import Choice, Page, Step, go_on
from appliance.ui.state import State
from appliance.ui.widgets import (
    Item,
    closing_keys,
    link_item,
    long_notice_page,
    menu_page,
    paged_notice,
)


def score_lines(marks: Marks, card: Scorecard) -> list[Line]:
    """Return a line for each kind of thing that was marked, and one for the pace."""
    index_plays, insurance = card.index_plays, card.insurance
    plain = Tally(
        asked=marks.plays - index_plays.asked - insurance.asked,
        right=marks.plays - marks.mistakes - index_plays.right - insurance.right,
    )
    tallies: dict[Text, Tally] = {
        worded("Plays right", "Plays"): plain,
        worded("Index plays right", "Index plays"): index_plays,
        worded("Insurance right", "Insurance"): insurance,
        worded("Counts right", "Counts"): card.counts,
        worded("Bets right", "Bets"): card.bets,
    }
    lines: list[Line] = [
        Fact(label, f"{tally.right}/{tally.asked}")
        for label, tally in tallies.items()
        if tally.asked
    ]
    if marks.unmarked:
        lines.append(Fact("Not marked", str(marks.unmarked)))
    if marks.plays:
        lines.append(Fact("Pace", f"{card.seconds / (marks.plays + marks.unmarked):.1f} s A PLAY"))
    if card.has_mistakes:
        lines.append(text_with_key_names("Press MISTAKES to see each one.", "WHY shows mistakes"))
    return lines


def report_page(
    report: Notice, card: Scorecard, close: Step, state: State, page_index: int = 0
) -> Page:
    """Return one page of a report. DEAL reads on, and closes the report after its last page."""
    whole = report._replace(details=(*report.details, "Press DEAL to finish"))
    page = paged_notice(whole, partial(report_page, report, card, close), state, page_index)
    keys = dict(page.keys)
    keys[Key.DEAL] = keys.get(Key.TWO, Choice("", partial(close, state)))._replace(label="GO ON")
    keys[Key.MENU] = go_on("BACK", state.back)
    if card.has_mistakes:
        listing = partial(menu_page, "Your mistakes", partial(_mistake_items, card))
        keys[Key.FIVE] = go_on("WHY", lambda: state.open(listing))._replace(word="MISTAKES")
    return replace(page, keys=keys)


def _mistakes(card: Scorecard, state: State) -> list[tuple[Text, Notice]]:
    """Return a name and a lesson for each mistake."""
    return [
        *((review.position.topic, lesson_notice(state, review)) for review in card.wrong_plays),
        *(
            (f"COUNT OF {figure_with_sign(it.given)}", _count_notice(it))
            for it in card.wrong_counts
        ),
        *((_bet_name(judged), bet_lesson_notice(judged)) for judged in card.wrong_bets),
    ]


def _mistake_items(card: Scorecard, state: State) -> list[Item]:
    return [
        link_item(state, name, partial(long_notice_page, notice, closing_keys))
        for name, notice in _mistakes(card, state)
    ]


def _count_notice(count: WrongCount) -> Notice:
    details = (
        Fact("You said", figure_with_sign(count.given)),
        Fact("It was", figure_with_sign(count.right)),
    )
    return Notice("The running count", details, tone=Tone.BAD, title="A mistake")


def _bet_name(judged: JudgedBet) -> str:
    return f"BET {judged.bet} AT {figure_with_sign(judged.true_count)}"
