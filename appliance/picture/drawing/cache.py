"""One store for every picture that is worth keeping, with a limit in bytes.

A count of entries is no limit at all, since one plate on a television outweighs a thousand words.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from PIL import Image

P = ParamSpec("P")

MOST_BYTES = 16 * 2**20
BYTES_FOR_AN_ENTRY = 1000  # Even the smallest picture has a key, and objects round its pixels.

# By default Pillow asks for a picture's memory in one piece, and the holes that dropped pictures
# leave then outweigh the store. In small blocks, a new picture fits any hole.
Image.core.set_block_size(32 * 1024)  # type: ignore[attr-defined]


class Store:
    """Keeps the pictures that were used most lately. A touch is looked up on another thread."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self.bytes_held = 0
        self._pictures: OrderedDict[Hashable, Image.Image] = OrderedDict()
        self._lock = threading.Lock()

    def find(self, key: Hashable) -> Image.Image | None:
        with self._lock:
            picture = self._pictures.get(key)
            if picture is not None:
                self._pictures.move_to_end(key)
            return picture

    def keep(self, key: Hashable, picture: Image.Image) -> None:
        with self._lock:
            if key not in self._pictures:
                self._pictures[key] = picture
                self.bytes_held += _bytes_of(picture)
            while self.bytes_held > self.most_bytes:
                _, oldest = self._pictures.popitem(last=False)
                self.bytes_held -= _bytes_of(oldest)


def _bytes_of(picture: Image.Image) -> int:
    bytes_a_pixel = 1 if picture.mode == "L" else 4
    return picture.width * picture.height * bytes_a_pixel + BYTES_FOR_AN_ENTRY


STORE = Store(MOST_BYTES)


def cached_picture(draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
    """Remember what a drawing function returns. Nobody may draw on a picture that it gives."""

    @wraps(draw)
    def find_or_draw(*arguments: P.args, **keywords: P.kwargs) -> Image.Image:
        key = (draw, arguments, *keywords.items())
        picture = STORE.find(key)
        if picture is None:
            picture = draw(*arguments, **keywords)
            STORE.keep(key, picture)
        return picture

    return find_or_draw
