"""The blackjack table for one player: the dealer, the printed rules, and one hand or several."""

from collections.abc import Iterator
from dataclasses import replace

from appliance.panel.frame import Frame
from appliance.panel.scene import Seats
from appliance.panel.scene_parts import Seat
from appliance.picture.drawing.palette import GOLD, INK, IVORY, NIGHT
from appliance.picture.drawing.shapes import label, plate, tag
from appliance.picture.layout import Area, Layout, Piece, PileKind, from_left
from appliance.picture.scenes.hands import VERDICTS, dealers_side, fanned, total_label
from appliance.picture.scenes.printing import betting_circle, printed_rules
from appliance.picture.scenes.stakes import pile, stake_piles
from appliance.picture.scenes.surround import messages, raise_bet_key, result_label


def table_rows(layout: Layout) -> list[Area]:
    """Return the areas for the dealer, the printed rules and the player."""
    px = layout.px
    table = layout.table.inset(px(6))._replace(top=layout.table.top + px(6))
    band = px(92 if layout.is_tall else 52)
    dealer_height = (table.height - band) * (0.38 if layout.is_tall else 0.5)
    return table.rows(dealer_height, band, table.height - band - dealer_height)


def seats(layout: Layout, frame: Frame, scene: Seats) -> Iterator[Piece]:
    px = layout.px
    top, middle, bottom = table_rows(layout)
    has_split = len(scene.hands) > 1
    # A lone hand has its result beside it, which leaves the printed rules in view.
    news = list(messages(layout, middle, frame, scene.status, scene.settled and has_split))
    yield printed_rules(middle.inset(0, px(19 if layout.is_tall else 3)), scene.felt, bool(news))
    yield from dealers_side(layout, top, scene.dealer, scene.status.tray)
    if has_split:
        for number, area in enumerate(bottom.columns(*[1] * len(scene.hands))):
            yield from _split_hand(layout, area, number, scene.hands[number])
    else:
        yield from _lone_hand(layout, bottom, frame, scene)
    yield from news


def _lone_hand(layout: Layout, area: Area, frame: Frame, scene: Seats) -> Iterator[Piece]:
    """Yield the hand, its betting circle on one side, and its total and result on the other."""
    px, seat = layout.px, scene.hands[0]
    if layout.is_tall:
        middle, foot = area.rows(area.height - px(140), px(140))
        left, right = foot.columns(1, 1)
    else:
        left, middle, right = area.columns(1, 2.2, 1)
    yield from _bet(layout, left, frame, scene)
    cards = list(fanned(middle.inset(0, px(2)), 0, seat))
    yield from cards
    news = scene.status.money.news if scene.settled else ""
    if layout.is_tall:
        upper, lower = right.rows(1, 1)
    else:
        start = cards[-1].area.right + px(4) if cards else right.left
        _, upper, lower, _ = right._replace(left=start).rows(1, 2, 2.4, 0.6)
    labels = [(total_label(seat, px(22), upper.width), upper)] if seat.caption else []
    if news:
        labels.append((result_label(scene.status, px(28), lower.width), lower))
    for image, place in labels:
        yield (
            Piece(image, place.x, place.y)
            if layout.is_tall
            else from_left(image, place.left, place.y)
        )


def _bet(layout: Layout, area: Area, frame: Frame, scene: Seats) -> Iterator[Piece]:
    """Yield the betting circle and its chips, which between rounds are the next bet."""
    seat, next_bet = scene.hands[0], scene.status.next_bet
    size = min(area.width, area.height)
    yield Piece(betting_circle(size, scene.felt.title), area.x, area.y)
    width, y = size * 3 // 5, area.y - size // 30
    if next_bet:
        if seat.net < 0:
            yield pile(0, PileKind.LOST, 0, width, area.x, y)
        chips = pile(0, PileKind.NEXT_BET, next_bet, width, area.x, y)
        yield replace(chips, target=raise_bet_key(frame))
    else:
        yield from stake_piles(0, seat, width, area.x, y)
    amount = next_bet or (0 if seat.net else seat.stake)
    if amount:
        figure = label(str(amount), layout.px(14), IVORY, NIGHT, area.width)
        yield Piece(figure, area.x, area.y + size * 3 // 8)


def _split_hand(layout: Layout, area: Area, number: int, seat: Seat) -> Iterator[Piece]:
    """Yield a hand's cards, and under them its total, and its stake or its result."""
    px = layout.px
    if seat.active:
        ring = plate(area.width - px(2), area.height + px(2), px(12), "#ffe9a024", GOLD, px(3))
        yield Piece(ring, area.x, area.y)
    foot = px(76 if layout.is_tall else 34)
    above, under = area.inset(px(6), px(3)).rows(area.height - foot, foot)
    yield from fanned(above.inset(0, px(3)), number, seat, downwards=layout.is_tall)
    under = under.inset(max(0, under.width - px(200)) // 2)
    total, stake = under.rows(1, 1) if layout.is_tall else under.columns(1, 1)
    colours = VERDICTS.get(seat.verdict, (IVORY, NIGHT))
    if seat.caption:
        yield Piece(tag(seat.caption, px(17), *colours, total.width - px(2)), total.x, total.y)
    chips, figure = stake.columns(1, 1)
    piles = stake_piles(number, seat, min(px(34), chips.width), chips.x, chips.y)
    if seat.result:  # The result takes the chips' place. The empty mark lets them be seen to go.
        yield from (piece for piece in piles if piece.pile and piece.pile.kind is PileKind.LOST)
        colours = VERDICTS.get(seat.verdict, (INK, IVORY))
        yield Piece(tag(seat.result, px(15), *colours, stake.width - px(2)), stake.x, stake.y)
    else:
        yield from piles
        yield Piece(tag(str(seat.stake), px(13), IVORY, NIGHT, figure.width), figure.x, figure.y)
