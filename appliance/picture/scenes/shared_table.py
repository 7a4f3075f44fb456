"""A dealer and several people: how the table is shared out."""

import math
from collections.abc import Iterator, Sequence

from appliance.panel.frame import Frame
from appliance.panel.scene import Seats
from appliance.panel.scene_parts import Place
from appliance.picture.drawing.palette import GOLD, LIT
from appliance.picture.drawing.shapes import plate
from appliance.picture.layout import Area, Layout, Piece
from appliance.picture.scenes.hands import dealers_side
from appliance.picture.scenes.place import place
from appliance.picture.scenes.printing import printed_rules
from appliance.picture.scenes.surround import messages


def shared_table(layout: Layout, frame: Frame, scene: Seats) -> Iterator[Piece]:
    px = layout.px
    table = layout.table.inset(px(4), px(3))
    dealer_height, band = (px(136), px(84)) if layout.is_tall else (table.height * 0.3, px(38))
    top, middle, bottom = table.rows(dealer_height, band, table.height - dealer_height - band)
    # The news is lifted clear of the result that stands on the middle place.
    lifted = middle._replace(top=middle.top - px(3), bottom=middle.bottom - px(3))
    news = list(messages(layout, lifted, frame, scene.status, scene.settled))
    ribbon = middle.inset(0, px(20 if layout.is_tall else 2))
    yield printed_rules(ribbon, scene.felt._replace(rules=""), bool(news))
    if _is_dealers_turn(scene):
        width = top.width - px(190 if layout.is_tall else 260)
        yield Piece(plate(width, top.height + px(2), px(12), LIT, GOLD, px(3)), top.x, top.y)
    yield from dealers_side(layout, top.inset(px(2), px(2)), scene.dealer, scene.status.tray)
    for number, area in enumerate(_areas(layout, bottom, scene.places)):
        yield from place(layout, area.inset(px(2)), number, scene.places[number])
    yield from news


def _is_dealers_turn(scene: Seats) -> bool:
    cards = scene.dealer.cards
    has_turned = len(cards) > 1 and all(card.face for card in cards)
    return has_turned and not scene.settled and not any(person.active for person in scene.places)


def _areas(layout: Layout, area: Area, places: Sequence[Place]) -> list[Area]:
    """Return an area for each place, in one row, or on a tall screen in two."""
    shares = [_share(person) for person in places]
    if not layout.is_tall:
        return area.columns(*shares)
    half = math.ceil(len(places) / 2)
    upper, lower = area.rows(1, 1)
    if len(places) % 2:  # The shorter row is centred, so that everyone's cards are the same size.
        lower = lower.inset(lower.width // (2 * half))
    return upper.columns(*shares[:half]) + lower.columns(*shares[half:])


def _share(person: Place) -> float:
    """Return a place's share of the width.

    Only a split changes the share, so that in most rounds nobody's cards have to move over.
    """
    is_playing = person.active and any(hand.active for hand in person.hands)
    return 1 + (0.8 if is_playing else 0.5) * max(0, len(person.hands) - 1)
