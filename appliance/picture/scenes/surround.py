"""What surrounds every scene: the top rail, the messages, the prompt and the keys' legends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from PIL import Image

from appliance.panel.frame import Frame
from appliance.panel.keyboard import key_names
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import Status, Tone, plainly
from appliance.panel.words import Text, in_full
from appliance.picture.blocks import Block, backed, fitted, stack, text, touchable
from appliance.picture.drawing.lettering import measure, words
from appliance.picture.drawing.palette import ALARM, BRASS, GOLD, HINT, INK, IVORY
from appliance.picture.drawing.shapes import label, lettered, plate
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
    """The five soft keys along the bottom, the three fixed ones above them."""
    px, bar = layout.px, layout.legends
    for key, cell in zip(
        SOFT_KEYS, bar._replace(top=bar.top + px(2)).columns(*[1] * 5), strict=True
    ):
        size = cell.width - 2 * min(px(7), cell.width // 24), bar.height - px(14)
        cap = _cap(frame.words.get(key, ""), size, px(17), key, key in frame.lamps)
        yield from _with_letter(layout, frame, Piece(cap, cell.x, cell.y, target=key), key)
    # Well clear of the keys below, so that a finger that lands low does not press one of those.
    width, y = px(90), bar.top - layout.finger // 2
    lefts = {Key.HINT: px(8), Key.MENU: px(18) + width, Key.DEAL: bar.right - px(8) - width}
    for key, left in lefts.items():
        cap = _cap(key.upper(), (width, px(42)), px(17), key, key in frame.lamps)
        yield from _with_letter(layout, frame, Piece(cap, left + width // 2, y, target=key), key)


def _with_letter(layout: Layout, frame: Frame, cap: Piece, key: Key) -> Iterator[Piece]:
    """With a keyboard plugged in, a tab on each cap says what to type."""
    yield cap
    if frame.has_keyboard and (name := key_names(frame.scene).get(key)):
        tab = _tab(name, layout.px(12))
        yield from_left(tab, cap.area.left, cap.area.top)


@lru_cache(maxsize=8)
def _tab(letters: str, height: int) -> Image.Image:
    width = round(measure(letters, height, Weight.BOLD)) + height
    return lettered(plate(width, height * 3 // 2, height // 3, IVORY), letters, height, INK, width)


@lru_cache(maxsize=48)
def _cap(word: str, size: tuple[int, int], height: int, key: Key, lit: bool) -> Image.Image:
    bright, dark = LAMPS[key]
    back = plate(*size, size[1] // 4, bright if lit else dark)
    return lettered(back, word, height, INK if lit else "#8f8a72", size[0] - max(4, size[0] // 12))


def prompt(layout: Layout, wording: Text, notes: Sequence[Text]) -> Iterator[Piece]:
    """Between the fixed keys, or on a tall screen above them. Notes go over the prompt."""
    px, bar = layout.px, layout.prompt
    area = Area(px(204), bar.top, bar.right - px(104), bar.bottom - px(8))
    middle = area._replace(right=bar.right - area.left)
    if layout.is_tall:
        area = bar.inset(px(10))._replace(bottom=bar.top + px(38))
    elif not notes and measure(in_full(wording), px(17), Weight.BOLD) <= middle.width:
        area = middle

    def build(size: int) -> Block:
        alarm = text(" · ".join(map(in_full, notes)), area.width, size, IVORY, Piece)
        lines = [backed(alarm, size // 2, ALARM)] if notes else []
        return stack(
            [*lines, touchable(text(wording, area.width, size, GOLD, Piece), key_named_in(wording))]
        )

    yield from fitted(layout, area.height, build, 17).centred_in(area)


def top_rail(layout: Layout, left: str = "", right: str = "", middle: str = "") -> Iterator[Piece]:
    """With nothing to name in the middle, it has an ornament there if there is room."""
    px, bar = layout.px, layout.money.inset(layout.px(14))
    y, start, end = bar.y - px(1), bar.left, bar.right
    if right:
        yield (last := from_right(words(right, px(19), GOLD, bar.width // 2), end, y))
        end = last.area.left - px(14)
    if left:
        yield (first := from_left(words(left, px(19), IVORY, end - start), start, y))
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
    """The result or the hint, and beside it any other lines, which take turns."""
    px, lines = layout.px, [*status.remarks, *filter(None, more), *status.footnotes]
    widest, labels = area.width - px(12), []
    if status.headline:
        labels.append(label(plainly(status.headline), px(18), INK, HINT, widest))
    elif settled and status.money.news:
        labels.append(
            label(status.money.news, px(21), *RESULTS.get(status.money.tone, (INK, IVORY)), widest)
        )
    if lines:
        room = widest if layout.is_tall else widest - sum(one.width + px(10) for one in labels)
        line = plainly(lines[frame.turn % len(lines)])
        labels.append(label(line, px(16), widest=room))
    if not layout.is_tall:
        pieces = list(side_by_side(labels, area.x, area.y, px(10)))
    else:
        tops = (px(22) * (2 * number + 1 - len(labels)) for number in range(len(labels)))
        pieces = [Piece(one, area.x, area.y + top) for one, top in zip(labels, tops, strict=True)]
    for piece in pieces:
        yield replace(piece, target=key_named_in(piece.image.info.get("words", "")))


def key_named_in(wording: Text) -> Key | None:
    """Words that say to press DEAL can themselves be pressed."""
    return Key.DEAL if ASKS_FOR_DEAL.search(in_full(wording)) else None


def raising_key(frame: Frame) -> Key | None:
    """The key that a touch on the player's chips presses: it adds to the bet."""
    return next((key for key, label in frame.labels.items() if label in ("+", "+1")), None)
