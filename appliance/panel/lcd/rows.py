"""A frame's words as the LCD's four rows, once for each turn that it takes to show them all."""

from collections.abc import Mapping, Sequence
from math import ceil

from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.lcd import pages
from appliance.panel.lcd.fitting import Screenful, all_rows, rows_of
from appliance.panel.lcd.grid import COLUMNS, ROWS
from appliance.panel.lcd.legends import beside, legends_of, with_counter
from appliance.panel.lcd.tables import table_rows
from appliance.panel.scene import Article, FiveCards, GameScene, Menu, Notice, Scene, Seats
from appliance.panel.words import Text

PATIENCE = 3  # turns, before someone who has not moved is told what the legends stand for


def screenfuls(
    scene: Scene, notes: Sequence[Text], labels: Mapping[Key, str], words: Mapping[Key, str]
) -> list[Screenful]:
    """Notes take the first turns, and so does a prompt that the legends leave no room for."""
    legends = legends_of(labels)
    screens = table_rows(scene) if isinstance(scene, GameScene) else pages.page_rows(scene, legends)
    bottoms = _bottom_rows(scene, legends)
    if not bottoms and not isinstance(scene, Notice):
        notes = (*notes, scene.prompt)
    bottoms = bottoms or [legends]
    screens = [
        _above(screens[turn % len(screens)], bottoms[turn % len(bottoms)])
        for turn in range(max(len(screens), len(bottoms)))
    ]
    first, row = screens[0], 0 if isinstance(scene, FiveCards) else 2
    noted = [[*first[:row], note, *first[row + 1 :]] for note in all_rows(notes)]
    is_choosing = isinstance(scene, Seats) and not scene.status.headline
    if is_choosing and (spelt := _spelt_out(labels, words)):
        screens *= ceil(PATIENCE / len(screens))
        screens += [[*first[:row], line, *first[row + 1 :]] for line in spelt]
    return [[row.ljust(COLUMNS) for row in rows] for rows in (*noted, *screens)]


def _above(rows: Screenful, bottom: str) -> Screenful:
    return rows if len(rows) == ROWS else [*rows, *[""] * (ROWS - 1 - len(rows)), bottom]


def _bottom_rows(scene: Scene, legends: str) -> list[str]:
    """The legends, with the page's number and the prompt: together, or else taking turns."""
    numbered = _numbered(scene, legends)
    if not scene.prompt:
        return [numbered]
    if both := beside(scene.prompt, numbered):
        return [both]
    alone = beside(scene.prompt, legends)
    return [numbered, alone] if alone else []


def _spelt_out(labels: Mapping[Key, str], words: Mapping[Key, str]) -> list[str]:
    short = (key for key in SOFT_KEYS if labels.get(key) and labels[key] != words[key])
    pairs = " ".join(f"{labels[key]}={words[key]}" for key in short)
    return rows_of(pairs) if pairs else []


def _numbered(scene: Scene, legends: str) -> str:
    if isinstance(scene, Article | Notice) and scene.page_index is not None:
        return with_counter(legends, scene.page_index + 1, scene.page_count)
    if isinstance(scene, Menu) and len(scene.items) > pages.HEIGHT - bool(scene.heading):
        return with_counter(legends, scene.at + 1, len(scene.items))
    return legends
