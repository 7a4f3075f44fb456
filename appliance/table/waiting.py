"""Waiting for the coach."""

from collections.abc import Callable
from typing import Any

from appliance.model.job import Job, NoReply
from appliance.panel.scene import Notice
from appliance.ui.page import Page
from appliance.ui.state import State
from appliance.ui.widgets import message, way_back


def when_answered(job: Job, screen: Callable[[Any, State], Page], state: State) -> Page:
    """A screen that needs the coach's answer first."""
    match state.ask(job):
        case NoReply.PENDING:
            return waiting_for(job, state)
        case NoReply.FAILED:
            return message("The coach failed", "Go back, and try again")(state)
        case value:
            return screen(value, state)


def waiting_for(job: Job, state: State) -> Page:
    """The way out is BACK; or at the table itself, MENU."""
    return Page(Notice("Working it out..."), way_back(state) if state.screens else {}, asks=job)
