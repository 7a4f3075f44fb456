"""The scenes with no hand in play: a title, the empty table, and sleep."""

from collections.abc import Iterator
from dataclasses import replace

from PIL import Image, ImageOps

from appliance.panel.frame import Frame
from appliance.panel.scene import EmptyTable, FiveCards, Seat, ShownCard
from appliance.picture.deck.on_felt import fan
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.chips import chips
from appliance.picture.drawing.lettering import tint, words
from appliance.picture.drawing.palette import GOLD
from appliance.picture.drawing.shapes import plate
from appliance.picture.layout import Layout, Piece, PileKind
from appliance.picture.scenes.five_cards import five_cards
from appliance.picture.scenes.hands import dealers_side
from appliance.picture.scenes.printing import betting_circle, printed_rules
from appliance.picture.scenes.stakes import pile
from appliance.picture.scenes.surround import messages, raise_bet_key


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
    top, middle, note, bottom = layout.table.inset(px(6)).rows(8, 4, 3, 11)
    if scene.felt.headline:
        depth = min(middle.height, px(60))
        yield printed_rules(middle._replace(top=middle.bottom - depth), scene.felt)
        yield from dealers_side(layout, top.inset(0, px(4)), Seat((), 0, ""), scene.status.tray)
    # The felt already says what a blackjack pays.
    name = scene.felt.title or scene.title.partition(" PAYS")[0]
    y = top.bottom - px(26) if layout.is_tall else top.y
    yield Piece(_heading(name, px(42), top.width - px(0 if layout.is_tall else 300)), top.x, y)
    size = min(bottom.height, px(200))
    yield Piece(betting_circle(size, ""), bottom.x, bottom.y)
    if bet:
        stack = pile(0, PileKind.NEXT_BET, bet, size * 11 // 20, bottom.x, bottom.y)
        yield replace(stack, target=raise_bet_key(frame))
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
