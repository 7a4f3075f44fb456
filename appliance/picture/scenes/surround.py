"""What surrounds every scene: the top rail, the messages, the prompt and the keys' legends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import Image

from appliance.panel.frame import Frame
from appliance.panel.keyboard import key_names
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import Status, Tone, plain_text
from appliance.panel.words import Text, in_full
from appliance.picture.blocks import Block, fit_height, on_plate, stack, text, with_target
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import measure, words
from appliance.picture.drawing.palette import ALARM, BRASS, GOLD, HINT, INK, IVORY
from appliance.picture.drawing.shapes import label, plate, with_text
from appliance.picture.drawing.typeface import Weight
from appliance.picture.layout import Area, Layout, Piece, from_left, from_right, side_by_side

# Each lamp's colour when lit, and when dark.
LAMPS = dict.fromkeys(SOFT_KEYS, (GOLD, "#3a2a0e")) | {
    Key.HINT: (HINT, "#0a2c33"),
    Key.MENU: ("#e9edf2", "#1b352c"),
    Key.DEAL: ("#ff6a55", "#2c2618"),
}
ASKS_FOR_DEAL = re.compile(r"^DEAL\b|press DEAL", re.IGNORECASE)
RESULTS = {Tone.GOOD: (INK, GOLD), Tone.BAD: (IVORY, ALARM)}  # ink and fill


def rails(layout: Layout, frame: Frame) -> Iterator[Piece]:
    """Yield the five soft keys along the bottom, and the three fixed keys above them."""
    px, bar = layout.px, layout.legends
    cells = bar._replace(top=bar.top + px(2)).columns(*[1] * 5)
    for key, cell in zip(SOFT_KEYS, cells, strict=True):
        size = cell.width - 2 * min(px(7), cell.width // 24), bar.height - px(14)
        cap = _cap(frame.words.get(key, ""), size, px(17), key, key in frame.lamps)
        yield from _with_letter(layout, frame, Piece(cap, cell.x, cell.y, target=key), key)
    # The fixed keys stand well clear, so that a finger that lands low does not press a soft key.
    y = bar.top - layout.finger // 2
    width = px(90)
    lefts = {Key.HINT: px(8), Key.MENU: px(18) + width, Key.DEAL: bar.right - px(8) - width}
    for key, left in lefts.items():
        cap = _cap(key.upper(), (width, px(42)), px(17), key, key in frame.lamps)
        yield from _with_letter(layout, frame, Piece(cap, left + width // 2, y, target=key), key)


def _with_letter(layout: Layout, frame: Frame, cap: Piece, key: Key) -> Iterator[Piece]:
    """Yield a key's cap and, if a keyboard is plugged in, a tab that says what to type."""
    yield cap
    name = key_names(frame.scene).get(key) if frame.has_keyboard else None
    if name:
        tab = _tab(name, layout.px(12))
        yield from_left(tab, cap.area.left, cap.area.top)


@cached_picture
def _tab(letters: str, height: int) -> Image.Image:
    width = round(measure(letters, height, Weight.BOLD)) + height
    return with_text(plate(width, height * 3 // 2, height // 3, IVORY), letters, height, INK, width)


@cached_picture
def _cap(word: str, size: tuple[int, int], height: int, key: Key, lit: bool) -> Image.Image:
    bright, dark = LAMPS[key]
    back = plate(*size, size[1] // 4, bright if lit else dark)
    return with_text(back, word, height, INK if lit else "#8f8a72", size[0] - max(4, size[0] // 12))


def prompt(layout: Layout, wording: Text, notes: Sequence[Text]) -> Iterator[Piece]:
    """Yield the prompt, with any notes over it.

    It stands between the fixed keys, or on a tall screen above them.
    """
    px, bar = layout.px, layout.prompt
    area = Area(px(204), bar.top, bar.right - px(104), bar.bottom - px(8))
    middle = area._replace(right=bar.right - area.left)
    if layout.is_tall:
        area = bar.inset(px(10))._replace(bottom=bar.top + px(38))
    elif not notes and measure(in_full(wording), px(17), Weight.BOLD) <= middle.width:
        area = middle

    def build(size: int) -> Block:
        alarm = text(" · ".join(map(in_full, notes)), area.width, size, IVORY, Piece)
        lines = [on_plate(alarm, size // 2, ALARM)] if notes else []
        return stack(
            [
                *lines,
                with_target(text(wording, area.width, size, GOLD, Piece), key_named_in(wording)),
            ]
        )

    yield from fit_height(layout, area.height, build, 17).centred_in(area)


def top_rail(layout: Layout, left: str = "", right: str = "", middle: str = "") -> Iterator[Piece]:
    """Yield the words on the top rail. An empty middle has an ornament, if there is room."""
    px, bar = layout.px, layout.money.inset(layout.px(14))
    y = bar.y - px(1)
    start, end = bar.left, bar.right
    if right:
        last = from_right(words(right, px(19), GOLD, bar.width // 2), end, y)
        yield last
        end = last.area.left - px(14)
    if left:
        first = from_left(words(left, px(19), IVORY, end - start), start, y)
        yield first
        start = first.area.right + px(14)
    ornament = Piece(words("♠ ♥ ♦ ♣", px(13), "#6b5526"), bar.x, y)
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
        labels.append(
            label(status.money.news, px(21), *RESULTS.get(status.money.tone, (INK, IVORY)), widest)
        )
    if lines:
        room = widest if layout.is_tall else widest - sum(image.width + px(10) for image in labels)
        line = plain_text(lines[frame.turn % len(lines)])
        labels.append(label(line, px(16), widest=room))
    if not layout.is_tall:
        pieces = list(side_by_side(labels, area.x, area.y, px(10)))
    else:
        tops = (px(22) * (2 * number + 1 - len(labels)) for number in range(len(labels)))
        pieces = [
            Piece(image, area.x, area.y + top) for image, top in zip(labels, tops, strict=True)
        ]
    for piece in pieces:
        yield replace(piece, target=key_named_in(piece.image.info.get("words", "")))


def key_named_in(wording: Text) -> Key | None:
    """Return DEAL if the words say to press it, so that the words themselves can be pressed."""
    return Key.DEAL if ASKS_FOR_DEAL.search(in_full(wording)) else None


def raise_bet_key(frame: Frame) -> Key | None:
    """Return the key that adds to the bet, which a touch on the player's chips presses."""
    return next((key for key, label in frame.labels.items() if label in ("+", "+1")), None)
