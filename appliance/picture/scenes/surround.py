"""What surrounds every scene: the top rail, the messages and the prompt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import Image

from appliance.panel.frame import Frame
from appliance.panel.keys import Key
from appliance.panel.scene_parts import Status, Tone, plain_text
from appliance.panel.words import Text, in_full
from appliance.picture.blocks import Block, fit_height, on_plate, text, with_target
from appliance.picture.drawing.lettering import words
from appliance.picture.drawing.palette import ALARM, BRASS, GOLD, HINT, INK, IVORY, NIGHT
from appliance.picture.drawing.shapes import label
from appliance.picture.layout import Area, Layout, Piece, from_left, from_right, side_by_side

ASKS_FOR_DEAL = re.compile(r"^DEAL\b|press DEAL", re.IGNORECASE)
RESULTS = {Tone.GOOD: (INK, GOLD), Tone.BAD: (IVORY, ALARM)}  # ink and fill


def prompt(layout: Layout, wording: Text, notes: Sequence[Text]) -> Iterator[Piece]:
    """Yield the prompt, just above the keys. Any notes share its line, and stand to its left."""
    area = layout.prompt.inset(layout.px(8))
    alarm = " · ".join(map(in_full, notes))
    if alarm:
        lengths = (len(alarm) + 8, len(in_full(wording)) + 8 if wording else 0)
        left, area = area.columns(*lengths)

        def build_alarm(size: int) -> Block:
            return on_plate(text(alarm, left.width, size, IVORY, Piece), size // 2, ALARM)

        yield from fit_height(layout, left.height, build_alarm, 17).centred_in(left)

    def build(size: int) -> Block:
        return with_target(text(wording, area.width, size, GOLD, Piece), key_named_in(wording))

    yield from fit_height(layout, area.height, build, 17).centred_in(area)


def top_rail(layout: Layout, left: str = "", right: str = "", middle: str = "") -> Iterator[Piece]:
    """Yield the words on the top rail. An empty middle has an ornament, if there is room."""
    px, bar = layout.px, layout.money.inset(layout.px(14))
    y = bar.y - px(1)
    start, end = bar.left, bar.right
    if right:
        # On a phone, the browser has a tab of its own over the middle of the rail.
        widest = bar.width * 2 // 5 if layout.is_tall else bar.width // 2
        last = from_right(words(right, px(18), GOLD, widest), end, y)
        yield last
        end = last.area.left - px(14)
    if left:
        first = from_left(words(left, px(18), IVORY, end - start), start, y)
        yield first
        start = first.area.right + px(14)
    ornament = Piece(words("♠ ♥ ♦ ♣", px(13), "#8a6c30"), bar.x, y)
    if middle:
        name = words(middle, px(15), BRASS, end - start)
        yield from_left(name, max(start, min(bar.x - name.width // 2, end - name.width)), y)
    elif start < ornament.area.left and ornament.area.right < end:
        yield ornament


def messages(
    layout: Layout, area: Area, frame: Frame, status: Status, settled: bool, *more: Text
) -> Iterator[Piece]:
    """Yield the result or the hint, and beside it any other lines, which take turns."""
    px = layout.px
    lines = [*status.remarks, *filter(None, more), *status.footnotes]
    widest = area.width - px(12)
    labels = []
    if status.headline:
        labels.append(label(plain_text(status.headline), px(18), INK, HINT, widest))
    elif settled and status.money.news:
        labels.append(result_label(status, px(19), widest))
    if lines:
        room = widest if layout.is_tall else widest - sum(image.width + px(10) for image in labels)
        line = plain_text(lines[frame.turn % len(lines)])
        labels.append(label(line, px(16), IVORY, NIGHT, room))
    if not layout.is_tall:
        pieces = list(side_by_side(labels, area.x, area.y, px(10)))
    else:
        tops = (px(22) * (2 * number + 1 - len(labels)) for number in range(len(labels)))
        pieces = [
            Piece(image, area.x, area.y + top) for image, top in zip(labels, tops, strict=True)
        ]
    for piece in pieces:
        yield replace(piece, target=key_named_in(piece.image.info.get("words", "")))


def result_label(status: Status, height: int, widest: int) -> Image.Image:
    """Draw what a round came to, such as WON 15."""
    return label(status.money.news, height, *RESULTS.get(status.money.tone, (INK, IVORY)), widest)


def key_named_in(wording: Text) -> Key | None:
    """Return DEAL if the words say to press it, so that the words themselves can be pressed."""
    return Key.DEAL if ASKS_FOR_DEAL.search(in_full(wording)) else None


def raise_bet_key(frame: Frame) -> Key | None:
    """Return the key that adds to the bet, which a touch on the player's chips presses."""
    return next((key for key, label in frame.labels.items() if label in ("+", "+1")), None)
