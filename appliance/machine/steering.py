"""Which key an arrow, a stick or Escape stands for: the one whose legend points that way."""

from appliance.panel.intents import Target, Way, cursor, value
from appliance.panel.keys import Key
from appliance.panel.scene import Menu, Paging
from appliance.ui.page import Page

# Each pair has the legends for the two ends of an axis. A page uses the first pair that it has.
UP_AND_DOWN = (("▲", "▼"), ("+10", "-10"), ("+", "-"))
LEFT_AND_RIGHT = (("<", ">"), ("-1", "+1"), ("-", "+"))
TURNING_PAGES = (("▲", "▼"),)
LEAVING = ("BACK", "STOP")


def key_for(way: Way, page: Page) -> Key | None:
    """Return the key that a direction stands for on this page, if any."""
    if way is Way.BACK:
        menu = page.keys.get(Key.MENU)
        return Key.MENU if menu and menu.label in LEAVING else None
    keys = {choice.word or choice.label: key for key, choice in page.keys.items()}
    pairs: tuple[tuple[str, str], ...] = UP_AND_DOWN
    if way in (Way.LEFT, Way.RIGHT):
        pairs = LEFT_AND_RIGHT if isinstance(page.scene, Menu) else LEFT_AND_RIGHT + TURNING_PAGES
    for first, second in pairs:
        if first in keys or second in keys:
            return keys.get(first if way in (Way.UP, Way.LEFT) else second)
    return None


def sideways_target(way: Way, page: Page, paging: Paging) -> Target | None:
    """Return the target that left or right picks in a menu, if any.

    Left and right go through a row's values, or else to the next column.
    """
    scene = page.scene
    if not isinstance(scene, Menu) or way not in (Way.LEFT, Way.RIGHT):
        return None
    if any(choice.label in ("-", "+") for choice in page.keys.values()):
        return None  # there they change the row's value
    steps = 1 if way is Way.RIGHT else -1
    if value(steps) in page.picks:
        return value(steps)
    columns = paging(scene)
    index = next(index for index, column in enumerate(columns) if scene.at in column)
    if index + steps not in range(len(columns)):
        return None
    row_in_column = scene.at - columns[index].start
    new_column = columns[index + steps]
    return cursor(min(new_column.start + row_in_column, new_column[-1]))
