"""What the cabinet says when it cannot play, or has lost something."""

from textwrap import wrap

from appliance.panel.frame import Frame
from appliance.panel.keys import Key
from appliance.panel.scene import full_page
from appliance.panel.text import COLUMNS, ROWS, centre, figure, padded
from appliance.ui.page import Choice, Page, Screen
from appliance.ui.state import State


def notice(*rows: str, alarm: bool = True) -> Frame:
    """A frame with no keys."""
    placed = padded(("",) * (len(rows) < 3) + rows, ROWS)
    return Frame(full_page([centre(row[:COLUMNS]) for row in placed], alarm))


def spelt_out(*rows: str, text: str) -> list[Frame]:
    """A notice, then a sentence about it for as many frames as that takes, and the notice again."""
    lines = wrap(text.encode("ascii", "replace").decode(), COLUMNS)
    pages = [padded(lines[start:], ROWS) for start in range(0, len(lines), ROWS)]
    return [notice(*rows), *(Frame(full_page(page, alarm=True)) for page in pages), notice(*rows)]


def cannot_save(reason: str) -> Frame:
    return notice("CANNOT SAVE", *padded(wrap(reason.upper(), COLUMNS), 2), "PAUSED, COINS SAFE")


def news(*rows: str, alarm: bool = False) -> Screen:
    """Three rows that stay until DEAL is pressed."""
    scene = full_page([centre(row) for row in (*rows, "PRESS DEAL")], alarm)
    return lambda state: Page(scene, {Key.DEAL: Choice("OK", state.back)}, keep_showing=True)


def memory_lost(state: State) -> Page:
    bank = state.saved.player.bank
    coins = figure(bank.balance)
    fate = f"BANK OF {coins} KEPT" if bank.rounds else f"NEW BANK OF {coins}"
    return news("MEMORY WAS DAMAGED", "A COPY IS KEPT ASIDE", fate, alarm=True)(state)


GOODBYE = notice("♠♥    GOODBYE     ♦♣", "", "YOUR GAME IS SAVED", alarm=False)
