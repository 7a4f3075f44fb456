"""Frames with no keys, for when the machine is not running."""

from textwrap import wrap

from appliance.panel.frame import Frame
from appliance.panel.text import COLUMNS, ROWS, centre, padded


def placard(*rows: str) -> Frame:
    placed = padded(("",) * (len(rows) < 3) + rows, ROWS)
    told = tuple(row.strip("♠♥♦♣ ") for row in rows if row)
    return Frame(tuple(centre(row[:COLUMNS]) for row in placed), lines=told)


def cannot_save(reason: str) -> Frame:
    return placard("CANNOT SAVE", *padded(wrap(reason.upper(), COLUMNS), 2), "PAUSED, COINS SAFE")


GOODBYE = placard("♠♥    GOODBYE     ♦♣", "", "YOUR GAME IS SAVED")
