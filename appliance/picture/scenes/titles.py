"""The scenes with no hand in play: a title, the empty table, and sleep."""

from collections.abc import Iterator

from PIL import Image

from appliance.panel.frame import Frame
from appliance.panel.scene import EmptyTable, FiveCards, ShownCard
from appliance.picture.deck.on_felt import fan
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import words
from appliance.picture.drawing.palette import FAINT, GOLD
from appliance.picture.drawing.shapes import chips, plate
from appliance.picture.layout import Layout, Piece
from appliance.picture.scenes.five_cards import five_cards
from appliance.picture.scenes.surround import messages, raise_bet_key


def title(layout: Layout, name: str) -> Iterator[Piece]:
    px, table = layout.px, layout.table
    width = int(min(table.width / 3.4, table.height * 0.36))
    cards = fan(width)
    heading = _heading(layout, name, px(64))
    top = table.y - (cards.height + heading.height - width // 12) // 2
    yield Piece(cards, table.x, top + cards.height // 2)
    yield Piece(heading, table.x, top + cards.height + heading.height // 2 - width // 12)


def empty_table(layout: Layout, frame: Frame, scene: EmptyTable) -> Iterator[Piece]:
    px, bet = layout.px, scene.status.next_bet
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
    top, middle, bottom = layout.table.rows(4, 2, 6)
    yield Piece(_heading(layout, scene.title, px(38)), top.x, top.y + px(10))
    yield from messages(layout, middle, frame, scene.status, False, scene.invitation)
    size = min(bottom.height - px(14), px(170))
    yield Piece(plate(size, size, size, "#00000022", FAINT, px(4)), bottom.x, bottom.y)
    if bet:
        yield Piece(chips(bet, size * 3 // 5), bottom.x, bottom.y, target=raise_bet_key(frame))


def asleep(layout: Layout) -> Iterator[Piece]:
    whole, px = layout.whole, layout.px
    yield Piece(plate(whole.width + 2, whole.height + 2, 1, "#000000"), whole.x, whole.y)
    yield Piece(words("♠ ♥ ♦ ♣", px(30), "#12301f"), whole.x, whole.y - px(20))
    yield Piece(words("PRESS ANY KEY", px(16), "#1b4530"), whole.x, whole.y + px(26))


@cached_picture
def _heading(layout: Layout, name: str, height: int) -> Image.Image:
    """Draw a name in gold, over its own shadow."""
    widest = layout.table.width * 9 // 10
    drop = max(1, height // 16)
    image = words(name, height, "#03200f", widest).transform(
        words(name, height, GOLD, widest).size, Image.Transform.AFFINE, (1, 0, 0, 0, 1, -drop)
    )
    image.alpha_composite(words(name, height, GOLD, widest))
    return image
