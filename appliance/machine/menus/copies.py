"""COPIES: how far behind the SD card's own copy is, and the one on a USB stick."""

from dataclasses import replace

from appliance.model.copies import CopyStatus, Lag, Medium, Trouble
from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, Line
from appliance.panel.words import Prose, count_with_noun, worded
from appliance.ui.page import Choice, Page, Timer
from appliance.ui.state import Effect, State
from appliance.ui.widgets import back_keys, notice_screen

READING_TIME = 4.0
NAMES = {Medium.SD_CARD: worded("SD card", "SD"), Medium.STICK: worded("USB stick", "USB")}
TROUBLES = {
    Trouble.ABSENT: "Plug in a {} named CABINET",
    Trouble.FULL: "The {} is full",
    Trouble.READ_ONLY: "The {} is read-only",
    Trouble.FAILED: "The {} cannot be written",
    Trouble.OTHER_SAVE: "The {} has another save on it",
    Trouble.NEWER_RELEASE: "The {} has a newer release's save",
}


def page(state: State) -> Page:
    def copy_now() -> State:
        return state.with_effect(Effect.COPY_NOW).open(_copying_page)

    lines: list[Line] = [
        Fact(NAMES[status.place], _lag_words(status.lag)) for status in state.copies
    ]
    lines += [_trouble_words(status) for status in state.copies if status.trouble]
    keys = back_keys(state) | {Key.ONE: Choice("COPY", copy_now, word="COPY NOW")}
    return Page(Notice("Copies of the save", tuple(lines)), keys)


def _copying_page(state: State) -> Page:
    """Return the page that says a copy is being made. It goes back to COPIES by itself."""
    notice = Notice("Copying", (Prose("It takes up to a minute. Play on."),))
    return replace(
        notice_screen(notice)(state), timer=Timer(state.since + READING_TIME, state.back)
    )


def _lag_words(lag: Lag | None) -> str:
    if lag is None:
        return "NO COPY"
    if lag.rounds > 0:
        return f"{count_with_noun(lag.rounds, 'round')} behind".upper()
    if lag.writes > 0:
        return f"{count_with_noun(lag.writes, 'change')} behind".upper()
    return "UP TO DATE"


def _trouble_words(status: CopyStatus) -> Prose:
    assert status.trouble
    return Prose(TROUBLES[status.trouble].format(status.place.words))
