"""One person's part of a shared table: their result, their hands, and their name and chips."""

import math
from collections.abc import Iterator

from appliance.panel.scene_parts import Place, Seat
from appliance.panel.words import in_full
from appliance.picture.deck import faces
from appliance.picture.deck.on_felt import card_piece
from appliance.picture.drawing.lettering import words
from appliance.picture.drawing.palette import FAINT, GOLD, INK, IVORY, LIT, PEOPLE, SHADE
from appliance.picture.drawing.shapes import plate, tag
from appliance.picture.layout import Area, Layout, Piece, from_left
from appliance.picture.scenes.hands import DROP, STEP, VERDICTS
from appliance.picture.scenes.stakes import stake_piles
from appliance.picture.scenes.surround import RESULTS

MOST_HANDS = 4  # at one place
NARROWEST = 10  # pixels, for a card
# In card widths. A small card's large rank shows whole from OPEN up, and not at all up to SHUT.
OPEN, SHUT = 0.9, 0.36


def place(layout: Layout, area: Area, number: int, person: Place) -> Iterator[Piece]:
    px = layout.px
    head, felt, foot = area.rows(px(22), area.height - px(68), px(46))
    box = area._replace(top=head.y)
    back = (LIT, GOLD, px(4)) if person.active else ("#04170f30", FAINT, px(1))
    yield Piece(plate(box.width, box.height, px(10), *back), box.x, box.y)
    yield from _name_plate(layout, foot, person)
    cells = _cells(layout, felt.inset(px(3), px(1)), len(person.hands))
    pointed_at = area
    for index, (seat, cell) in enumerate(zip(person.hands, cells, strict=False)):
        is_chosen = person.active and seat.active and len(person.hands) > 1
        if is_chosen:
            pointed_at = cell
            yield Piece(plate(cell.width, cell.height, px(7), GOLD), cell.x, cell.y)
        yield from _hand(layout, cell.inset(px(3)), number * MOST_HANDS + index, seat, is_chosen)
    if person.result:
        colours = RESULTS.get(person.tone, (INK, IVORY))
        yield Piece(tag(person.result, px(14), *colours, head.width), head.x, head.y)
    elif person.active:
        yield Piece(words("▼", px(24), GOLD), pointed_at.x, head.y - px(2))


def _name_plate(layout: Layout, area: Area, person: Place) -> Iterator[Piece]:
    px, widest = layout.px, area.width - layout.px(8)
    fill, ink = (GOLD, INK) if person.active else (SHADE, IVORY)
    if person.colour:
        fill, ink = PEOPLE[person.colour]
    edge = GOLD if person.active else ""
    yield Piece(plate(area.width, area.height, px(10), fill, edge, px(4)), area.x, area.y)
    if person.chips:
        yield Piece(words(person.chips, px(12), ink, widest), area.x, area.bottom - px(12))
    y = area.top + px(15) if person.chips else area.y
    yield Piece(words(in_full(person.name), px(16), ink, widest), area.x, y)


def _cells(layout: Layout, area: Area, hands: int) -> list[Area]:
    """Return an area for each hand, in one row or two, whichever makes the cards larger."""

    def grid(rows: int) -> list[Area]:
        across = [1] * math.ceil(max(1, hands) / rows)
        return [cell for row in area.rows(*[1] * rows) for cell in row.columns(*across)]

    def card_width(cells: list[Area]) -> int:
        return _card_width(_hand_areas(layout, cells[0])[0], 2, 1)

    return max(grid(1), grid(2), key=card_width)


def _hand_areas(layout: Layout, area: Area) -> list[Area]:
    """Return the areas for a hand's cards, its total and its stake.

    The total and the stake go wherever there is most room.
    """
    px = layout.px
    if area.width > px(220) and area.height > px(90):
        cards, side = area.columns(2, 1)
        total = side._replace(top=side.y - px(27), bottom=side.y + px(3))
        return [cards, total, side._replace(top=side.y + px(8), bottom=side.y + px(28))]
    if area.height > px(90):
        return area.rows(area.height - px(48), px(24), px(24))
    cards, line = area.rows(area.height - px(18), px(18))
    return [cards, *line.columns(3, 2)]


def _hand(layout: Layout, area: Area, number: int, seat: Seat, is_chosen: bool) -> Iterator[Piece]:
    px = layout.px
    cards, total, stake = _hand_areas(layout, area)
    yield from _cards(cards.inset(0, px(2)), number, seat)
    if seat.caption:
        colours = VERDICTS.get(seat.verdict, (IVORY, SHADE))
        caption = tag(seat.caption, int(total.height / 1.6), *colours, total.width)
        yield Piece(caption, total.x, total.y)
    if seat.stake:
        figure = words(str(seat.stake), px(11), INK if is_chosen else IVORY, stake.width)
        width = px(24)
        piles = width * 9 // 5 if seat.net > 0 else width  # Winnings stand beside the stake.
        if figure.width + piles > stake.width:
            yield Piece(figure, stake.x, stake.y)
        else:
            left = stake.x - (figure.width + piles) // 2
            yield from stake_piles(number, seat, width, left + width // 2, stake.y)
            yield from_left(figure, left + piles, stake.y)


def _cards(area: Area, number: int, seat: Seat) -> Iterator[Piece]:
    """Yield a hand's cards. A long hand goes on in a second row, if that makes them larger."""
    count = len(seat.cards)
    rows = 2 if count > 4 and _card_width(area, count, 2) > _card_width(area, count, 1) else 1
    width = _card_width(area, count, rows)
    length = math.ceil(count / rows)
    step = min(1.06 * width, (area.width - width) / max(1, length - 1))
    if width < faces.PLAIN_BELOW and step < OPEN * width:
        step = min(step, SHUT * width)  # half of a 10 would read as a 1
    drop = min(faces.height_for(width), area.height - faces.height_for(width))
    for index, card in enumerate(seat.cards):
        row, column = divmod(index, length)
        x = area.x + round((column - (length - 1) / 2) * step)
        y = area.y + round((row - (rows - 1) / 2) * drop)
        yield card_piece((number, index), card.face, width, x, y)


def _card_width(area: Area, count: int, rows: int) -> int:
    """Return the greatest card width in pixels at which `count` cards fit in `rows` rows.

    Two cards lie open, and up to four are fanned without shrinking.
    """
    across = 1 + max(OPEN, STEP * (math.ceil(count / rows) - 1))
    down = 1.4 + DROP * (rows - 1)
    return max(NARROWEST, int(min(area.width / across, area.height / down)))
