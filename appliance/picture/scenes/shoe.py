"""The shoe and the discard tray, to scale, so that a counter can judge the decks by eye."""

from PIL import Image, ImageDraw

from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.palette import ALARM, BRASS, IVORY

EDGES = "#b9b19b"  # between the cards of a pile
GLASS = "#04170f78"


@cached_picture
def holder(decks: int, filled: float, width: int, height: int) -> Image.Image:
    """Draw a pile of `filled` decks, seen from the side.

    The holder is as tall as all the decks, with a notch for each.
    """
    wall = max(1, width // 16)
    image = Image.new("RGBA", (width, height), GLASS)
    draw = ImageDraw.Draw(image)
    floor = height - wall
    deck = (floor - wall) / decks
    top = floor - round(deck * filled)
    for y in range(top, floor):
        if y < top + wall:
            colour = ALARM
        elif (floor - y) % 3 == 0:
            colour = EDGES
        else:
            colour = IVORY
        draw.line((2 * wall, y, width - 2 * wall - 1, y), colour)
    for left in (0, width - wall):
        draw.rectangle((left, 0, left + wall - 1, height), BRASS)
    draw.rectangle((0, floor, width, height), BRASS)
    for number in range(1, decks + 1):
        y = floor - round(deck * number)
        draw.line((0, y, 4 * wall, y), BRASS, max(1, wall // 2))
    return image
