"""The eight keys, each with its word and lit as its lamp is."""

from collections.abc import Iterator

from PIL import Image

from appliance.panel.frame import Frame
from appliance.panel.keyboard import key_names
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import FiveCards, GameScene
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import measure
from appliance.picture.drawing.palette import GOLD, HINT, INK, IVORY
from appliance.picture.drawing.shapes import glossy, plate, with_text
from appliance.picture.drawing.typeface import Weight
from appliance.picture.layout import Layout, Piece, from_left

LAMPS = dict.fromkeys(SOFT_KEYS, GOLD) | {Key.HINT: HINT, Key.MENU: "#dfe4ea", Key.DEAL: "#ff5a45"}
UNLIT = "#2a1d12"
UNLIT_WORD = "#8f8268"
SMALLEST_WORD = 6  # pixels. A key too narrow for its word at this height has the LCD's legend.


def keys(layout: Layout, frame: Frame) -> Iterator[Piece]:
    px = layout.px
    letters = key_names(frame.scene) if frame.has_keyboard else {}
    for key, cell in layout.keys.items():
        size = (cell.width - 2 * px(3), cell.height - 2 * px(5))
        word = frame.words.get(key, "") if key in SOFT_KEYS else key.upper()
        if key in SOFT_KEYS and measure(word, SMALLEST_WORD, Weight.BOLD) > size[0] - 2:
            word = frame.labels.get(key) or word
        height = px(14 if key in (Key.MENU, Key.HINT) else 16)
        if _is_blinking_for_a_hint(frame, key):
            image = _cap(word, size, height, HINT, IVORY, INK)
        elif key not in frame.lamps:
            image = _cap(word, size, height, UNLIT, "#45331f", UNLIT_WORD)
        elif _is_under_a_free_card(frame, key):
            image = _cap(word, size, height, INK, GOLD, GOLD)
        else:
            image = _cap(word, size, height, LAMPS[key], IVORY, INK)
        cap = Piece(image, cell.x, cell.y + px(1), target=key)
        yield cap
        if key in letters:
            yield from_left(_tab(letters[key], px(9)), cap.area.left, cap.area.top)


def _is_blinking_for_a_hint(frame: Frame, key: Key) -> bool:
    """Return whether a hint has put this key's lamp out. Drawn dark, the key would look dead."""
    has_a_hint = isinstance(frame.scene, GameScene) and bool(frame.scene.status.headline)
    return has_a_hint and key in frame.live - frame.lamps


def _is_under_a_free_card(frame: Frame, key: Key) -> bool:
    """Return whether the key would hold its card. Only a held card's key is filled with gold."""
    return isinstance(frame.scene, FiveCards) and frame.words.get(key) == "HOLD"


@cached_picture
def _cap(
    word: str, size: tuple[int, int], height: int, fill: str, edge: str, ink: str
) -> Image.Image:
    back = glossy(*size, size[1] // 4, fill, edge)
    return with_text(back, word, height, ink, size[0] - max(2, size[0] // 7))


@cached_picture
def _tab(letters: str, height: int) -> Image.Image:
    """Draw the tab that says what to type for a key."""
    width = round(measure(letters, height, Weight.BOLD)) + height
    return with_text(plate(width, height * 3 // 2, height // 3, IVORY), letters, height, INK, width)
