"""A frame's words as the LCD's four rows, once for each turn that it takes to show them all."""

from collections.abc import Mapping, Sequence
from math import ceil

from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.lcd import pages
from appliance.panel.lcd.fitting import Screenful, all_rows, rows_of
from appliance.panel.lcd.grid import COLUMNS, ROWS
from appliance.panel.lcd.legends import beside_legends, legends_of, with_counter
from appliance.panel.lcd.tables import table_rows
from appliance.panel.scene import Article, FiveCards, GameScene, Menu, Notice, Scene, Seats
from appliance.panel.words import Text, in_full

PATIENCE = 3  # turns, before someone who has not moved is told what the keys do


def screenfuls(
    scene: Scene, notes: Sequence[Text], labels: Mapping[Key, str], words: Mapping[Key, str]
) -> list[Screenful]:
    """Return the LCD's four rows for each turn.

    Notes take the first turns, and so does a prompt that the legends leave no room for.
    """
    legends = legends_of(labels)
    screens = table_rows(scene) if isinstance(scene, GameScene) else pages.page_rows(scene, legends)
    bottoms = _bottom_rows(scene, legends)
    if not bottoms and not isinstance(scene, Notice):
        notes = (*notes, scene.prompt)
    bottoms = bottoms or [legends]
    screens = [
        _with_bottom_row(screens[turn % len(screens)], bottoms[turn % len(bottoms)])
        for turn in range(max(len(screens), len(bottoms)))
    ]
    first = screens[0]
    note_row = 0 if isinstance(scene, FiveCards) else 2

    def with_note(note: str) -> Screenful:
        return [*first[:note_row], note, *first[note_row + 1 :]]

    noted = [with_note(note) for note in all_rows(notes)]
    explanations = _explanations(scene, labels, words)
    if explanations:
        screens *= ceil(PATIENCE / len(screens))
        screens += [with_note(line) for line in explanations]
    return [[row.ljust(COLUMNS) for row in rows] for rows in (*noted, *screens)]


def _with_bottom_row(rows: Screenful, bottom: str) -> Screenful:
    """Return `rows` padded to three and followed by `bottom`, unless they already fill the LCD."""
    return rows if len(rows) == ROWS else [*rows, *[""] * (ROWS - 1 - len(rows)), bottom]


def _bottom_rows(scene: Scene, legends: str) -> list[str]:
    """Return the legends with the page number and the prompt, together or taking turns.

    The list is empty if the prompt does not fit beside the legends at all.
    """
    numbered = _legends_with_counter(scene, legends)
    if not scene.prompt:
        return [numbered]
    if both := beside_legends(scene.prompt, numbered):
        return [both]
    alone = beside_legends(scene.prompt, legends)
    return [numbered, alone] if alone else []


def _explanations(scene: Scene, labels: Mapping[Key, str], words: Mapping[Key, str]) -> list[str]:
    """Return the rows that tell someone at a table who has not moved what to do."""
    if not isinstance(scene, Seats | FiveCards) or scene.status.headline:
        return []
    if scene.settled:
        is_unsaid = Key.DEAL in labels and "DEAL" not in in_full(scene.prompt)
        return ["PRESS DEAL TO PLAY"] if is_unsaid else []
    return _legend_explanations(labels, words) if isinstance(scene, Seats) else []


def _legend_explanations(labels: Mapping[Key, str], words: Mapping[Key, str]) -> list[str]:
    """Return rows that say what each abbreviated legend stands for, as LABEL=WORD."""
    short = (key for key in SOFT_KEYS if labels.get(key) and labels[key] != words[key])
    pairs = " ".join(f"{labels[key]}={words[key]}" for key in short)
    return rows_of(pairs) if pairs else []


def _legends_with_counter(scene: Scene, legends: str) -> str:
    """Return the legends with a counter, if the scene has pages or a list that scrolls."""
    if isinstance(scene, Article | Notice) and scene.page_index is not None:
        return with_counter(legends, scene.page_index + 1, scene.page_count)
    if isinstance(scene, Menu):
        items_in_view = pages.HEIGHT - 1 if scene.heading else pages.HEIGHT
        if len(scene.items) > items_in_view:
            return with_counter(legends, scene.at + 1, len(scene.items))
    return legends
