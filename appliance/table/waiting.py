"""Waiting for the coach."""

from collections.abc import Callable
from typing import Any

from appliance.model.job import Job, NoReply
from appliance.panel.scene import Notice
from appliance.ui.page import Page
from appliance.ui.state import State
from appliance.ui.widgets import back_keys, message


def when_answered(job: Job, screen: Callable[[Any, State], Page], state: State) -> Page:
    """Return the screen's page once the coach has answered the job.

    Until then the page says that the coach is working, or that it has failed.
    """
    match state.ask(job):
        case NoReply.PENDING:
            return waiting_page(job, state)
        case NoReply.FAILED:
            return message("The coach failed", "Go back, and try again")(state)
        case value:
            return screen(value, state)


def waiting_page(job: Job, state: State) -> Page:
    """Return the page that waits for a job. The way out is BACK, or MENU at the table itself."""
    return Page(Notice("Working it out..."), back_keys(state) if state.screens else {}, asks=job)
