"""Whether the LCD, given its turns and pages, shows all of a frame's words."""

from appliance.panel.lcd import pages
from appliance.panel.lcd.fitting import rows_of
from appliance.panel.lcd.grid import COLUMNS, ROWS
from appliance.panel.lcd.rows import screenfuls
from appliance.panel.scene import (
    Article,
    Attract,
    Board,
    Comparison,
    GameScene,
    Menu,
    Notice,
    Seats,
    Speller,
)
from appliance.panel.scene_parts import Holding
from appliance.panel.words import Text, figure, wordings


def texts_of(block):
    if isinstance(block, Text):
        return [block]
    if isinstance(block, Holding):
        return [block.label, block.caption]
    return [block.label, block.value]


def blocks_of(scene):
    """What the LCD has to show of it."""
    if isinstance(scene, Seats) and scene.settled and not scene.hands:
        return [text for place in scene.places for text in (place.name, place.result)]
    if isinstance(scene, GameScene):
        money, remarks, footnotes, headline, *_ = scene.status
        purse = [money.purse, figure(money.balance), money.news]
        return [*remarks, *footnotes, *([headline] if headline else purse)]
    match scene:
        case Notice():
            return [scene.headline, *scene.details, scene.entry or ""]
        case Article():
            return [block for group in scene.groups for block in group]
        case Menu():
            return [scene.heading, scene.items[scene.at]]
        case Board():
            standings = (text for one in scene.standings for text in (one.name, one.score))
            return [scene.headline, *scene.advice, *standings]
        case Comparison():
            return [fact for _, facts in scene.sides for fact in facts]
        case Speller():
            return [scene.headline, *scene.advice]
    return []


def check_lcd(frame):
    scenes = [scene := frame.scene]
    if isinstance(scene, Notice) and scene.page_index is not None:
        scenes = [scene._replace(page_index=page_index) for page_index in range(scene.page_count)]
    if isinstance(scene, Article):
        parts = enumerate(pages.paging(scene))
        scenes = [scene._replace(page_index=page_index, part=part) for page_index, part in parts]
        check_no_group_is_split(scene)
    screens = [
        rows for one in scenes for rows in screenfuls(one, frame.notes, frame.labels, frame.words)
    ]
    assert all([len(row) for row in rows] == [COLUMNS] * ROWS for rows in screens), screens
    seen = " ".join(row for rows in screens for row in rows).upper().replace(">", " ")
    seen_words = set(seen.split()) | set(seen.replace(":", " ").split())
    is_held = isinstance(scene, Notice) and scene.progress is not None  # the bar is the prompt then
    is_full = isinstance(scene, Attract) and scene.scores
    for block in (*blocks_of(scene), *frame.notes, "" if is_held or is_full else scene.prompt):
        for text in texts_of(block):
            ways = (set(one.upper().replace(">", " ").split()) for one in wordings(text))
            assert any(words <= seen_words for words in ways), (text, screens)


def check_no_group_is_split(article):
    parts = pages.paging(article)
    for index, group in enumerate(article.groups):
        if sum(len(rows_of(block)) for block in group) <= pages.HEIGHT:
            assert sum(index in part for part in parts) == 1, group
