"""The scenes with no hand in play: a title, the empty table, and sleep."""

from collections.abc import Iterator

from PIL import Image, ImageOps

from appliance.panel.frame import Frame
from appliance.panel.scene import EmptyTable, FiveCards, Seats
from appliance.panel.scene_parts import Seat, ShownCard, Status
from appliance.panel.words import in_full
from appliance.picture.deck.on_felt import fan
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.chips import chips
from appliance.picture.drawing.lettering import tint, words
from appliance.picture.drawing.palette import GOLD
from appliance.picture.drawing.shapes import plate
from appliance.picture.layout import Layout, Piece
from appliance.picture.scenes.five_cards import five_cards
from appliance.picture.scenes.seats import seats, table_rows
from appliance.picture.scenes.surround import messages


def title(layout: Layout, name: str) -> Iterator[Piece]:
    px, table = layout.px, layout.table
    width = int(min(table.width / 3.4, table.height * 0.36))
    cards = fan(width)
    heading = _heading(name, px(64), table.width * 9 // 10)
    top = table.y - (cards.height + heading.height - width // 12) // 2
    for side, amount in ((-1, 655), (1, 1180)) if table.width > 5 * width else ():
        x = table.x + side * (cards.width // 2 + width // 2)
        yield Piece(chips(amount, width * 4 // 5), x, top + cards.height * 2 // 3)
    yield Piece(cards, table.x, top + cards.height // 2)
    yield Piece(heading, table.x, top + cards.height + heading.height // 2 - width // 12)


def empty_table(layout: Layout, frame: Frame, scene: EmptyTable) -> Iterator[Piece]:
    px = layout.px
    if scene.pays:
        backs = FiveCards(
            cards=(ShownCard(None),) * 5,
            name="",
            status=scene.status,
            tip=scene.invitation,
            pays=scene.pays,
        )
        yield from five_cards(layout, frame, backs)
        return
    # It is the same table as in play, so that nothing jumps when the first card comes.
    nobody = Seat(cards=(), total=0, caption="")
    bare = Status(scene.status.money, next_bet=scene.status.next_bet, tray=scene.status.tray)
    yield from seats(layout, frame, Seats(nobody, (nobody,), bare, felt=scene.felt))
    top, _, bottom = table_rows(layout)
    name = in_full(scene.title)
    if layout.is_tall:
        yield Piece(_heading(name, px(42), top.width), top.x, top.bottom - px(26))
        note = bottom.rows(1, 1)[0]
    else:
        yield Piece(_heading(name, px(46), top.width - px(300)), top.x, top.y)
        note = bottom.columns(1, 2.6, 1)[1]
    yield from messages(layout, note, frame, scene.status, False, scene.invitation)


def asleep(layout: Layout) -> Iterator[Piece]:
    whole, px = layout.whole, layout.px
    yield Piece(plate(whole.width + 2, whole.height + 2, 1, "#000000"), whole.x, whole.y)
    yield Piece(words("♠ ♥ ♦ ♣", px(30), "#12301f"), whole.x, whole.y - px(20))
    yield Piece(words("PRESS ANY KEY", px(16), "#1b4530"), whole.x, whole.y + px(26))


@cached_picture
def _heading(name: str, height: int, widest: int) -> Image.Image:
    """Draw a name in polished gold, with a dark edge and a shadow."""
    drop = max(1, height // 18)
    letters = words(name, height, GOLD, widest - 2 * drop)
    outline = letters.getchannel("A")
    image = Image.new("RGBA", (letters.width + 2 * drop, letters.height + drop), GOLD + "00")
    for corner in ((0, 0), (2 * drop, 0), (0, drop), (2 * drop, drop)):
        image.alpha_composite(tint(outline, "#2a1604"), corner)
    shade = Image.linear_gradient("L").resize(letters.size)
    gold = ImageOps.colorize(shade, "#fffbe0", "#c8801a", GOLD, 40, 215).convert("RGBA")
    gold.putalpha(outline)
    image.alpha_composite(gold, (drop, 0))
    image.info = letters.info
    return image
