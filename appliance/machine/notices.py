"""What the cabinet says when it cannot play, or has news."""

from appliance.panel.frame import Frame
from appliance.panel.keys import Key
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Tone
from appliance.panel.words import Prose
from appliance.ui.page import Choice, Page, Screen
from appliance.ui.state import Effect, State


def notice(headline: str, *details: str, prompt: str = "") -> Frame:
    """Return a frame that reports a fault, with no live keys."""
    return Frame(Notice(headline, tuple(map(Prose, details)), prompt, Tone.ALARM))


def cannot_save(reason: str) -> Frame:
    return Frame(Notice("Cannot save", (reason,), "Paused, coins safe", Tone.ALARM))


def news(scene: Notice, effect: Effect | None = None) -> Screen:
    """Return a screen that shows a notice until DEAL is pressed, and then causes any effect."""

    def page(state: State) -> Page:
        read = state.with_effect(effect) if effect else state
        keys = {Key.DEAL: Choice("OK", read.back)}
        return Page(scene._replace(prompt="Press DEAL"), keys, keep_showing=True)

    return page


GOODBYE = Frame(Notice("♠♥ Goodbye ♦♣", ("Your game is saved",)))
