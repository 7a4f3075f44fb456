"""Turns frames into pictures of one size, and says what changed."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from appliance.panel.frame import Frame
from appliance.panel.intents import Touchable
from appliance.panel.scene import Paged
from appliance.picture import compose, touch
from appliance.picture.changes import changed_boxes
from appliance.picture.layout import Area, Layout, Piece
from appliance.picture.motion import Motion
from appliance.picture.scenes.felt import felt

PATCH_PIXELS = 250_000  # painted at a time, so that a new page needs no second whole picture


class Painting(NamedTuple):
    image: Image.Image  # RGB; the painter draws on it again at the next call
    changed: list[Area]  # boxes that hold every change since the last call
    moving: bool  # whether the same frame will look different a moment later


class Painter:
    def __init__(self, size: tuple[int, int], margin: float = 0.0) -> None:
        self._layout = Layout(*size, margin)
        self._felt = felt(self._layout)
        self._image = self._felt.copy()
        self._motion = Motion(self._layout)
        self._frame: Frame | None = None
        self._at_rest: list[Piece] = []
        self._painted: list[Piece] = []

    def paging(self, scene: Paged) -> Sequence[range]:
        return compose.paging(self._layout, scene)

    def target_at(self, frame: Frame, across: float, down: float) -> Touchable:
        """Return what is drawn at a point, given in shares of the picture's width and height."""
        whole = self._layout.whole
        return touch.target_at(self._layout, frame, across * whole.width, down * whole.height)

    def paint(self, frame: Frame, now: float) -> Painting:
        """Paint a frame as it looks at the time `now`.

        Once everything has stopped moving, the image depends on the frame alone.
        """
        is_first = self._frame is None
        if frame is not self._frame:
            self._frame = frame
            self._at_rest = compose.pieces(self._layout, frame)
            self._motion.begin(frame, self._at_rest, now)
        pieces = self._motion.at(self._at_rest, now)
        whole = self._layout.whole
        changed = [whole] if is_first else changed_boxes(self._painted, pieces, whole)
        self._painted = pieces
        for box in changed:
            rows = max(1, PATCH_PIXELS // box.width)
            for top in range(box.top, box.bottom, rows):
                self._repaint(box._replace(top=top, bottom=min(box.bottom, top + rows)))
        return Painting(self._image, changed, now < self._motion.until)

    def _repaint(self, box: Area) -> None:
        patch = self._felt.crop(box)
        for piece in self._painted:
            left, top, right, bottom = piece.area
            if left < box.right and right > box.left and top < box.bottom and bottom > box.top:
                patch.paste(piece.image, (left - box.left, top - box.top), piece.image)
        self._image.paste(patch, (box.left, box.top))
