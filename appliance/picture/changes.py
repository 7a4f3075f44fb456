"""Finds the few boxes in which one list of pieces looks different from another."""

from collections.abc import Iterable, Iterator, Sequence

from appliance.picture.layout import Area, Piece

# Painting and sending one more box costs about as much as this many pixels do.
PIXELS_FOR_A_BOX = 10_000


def changed_boxes(before: Sequence[Piece], after: Sequence[Piece], whole: Area) -> list[Area]:
    """Return boxes inside `whole` that hold every pixel that differs."""
    boxes = (_overlap(area, whole) for area in _changed_areas(before, after))
    return _join_neighbours(box for box in boxes if box.width > 0 and box.height > 0)


def _changed_areas(before: Sequence[Piece], after: Sequence[Piece]) -> Iterator[Area]:
    """Yield the area of each piece that has come, gone, moved or changed its place in the pile."""
    unmatched: dict[Area, list[int]] = {}
    for index, piece in enumerate(before):
        unmatched.setdefault(piece.area, []).append(index)
    last_match = -1
    for piece in after:
        here = unmatched.get(piece.area, [])
        for index in here:
            # Pixels are compared too, since the cache may have dropped a picture and redrawn it.
            earlier = before[index].image
            if index > last_match and (earlier is piece.image or earlier == piece.image):
                here.remove(index)
                last_match = index
                break
        else:
            yield piece.area
    yield from (area for area, indices in unmatched.items() if indices)


def _join_neighbours(boxes: Iterable[Area]) -> list[Area]:
    """Replace any two boxes with one round both, wherever that is less work."""
    joined: list[Area] = []
    # The largest go first, since they swallow the words and the plates that lie on them.
    for box in sorted(boxes, key=lambda box: -box.width * box.height):
        while neighbour := next((other for other in joined if _is_worth_joining(box, other)), None):
            joined.remove(neighbour)
            box = _round_both(box, neighbour)
        joined.append(box)
    return joined


def _is_worth_joining(one: Area, other: Area) -> bool:
    """Return whether the box round both is small enough. A shower of chips asks very often."""
    left, top, right, bottom = one
    left_2, top_2, right_2, bottom_2 = other
    apart = (right - left) * (bottom - top) + (right_2 - left_2) * (bottom_2 - top_2)
    width = max(right, right_2) - min(left, left_2)
    height = max(bottom, bottom_2) - min(top, top_2)
    return width * height <= apart + PIXELS_FOR_A_BOX


def _round_both(one: Area, other: Area) -> Area:
    return Area(
        min(one.left, other.left),
        min(one.top, other.top),
        max(one.right, other.right),
        max(one.bottom, other.bottom),
    )


def _overlap(one: Area, other: Area) -> Area:
    """Return what two areas share. Its width or height is 0 or less if they share nothing."""
    return Area(
        max(one.left, other.left),
        max(one.top, other.top),
        min(one.right, other.right),
        min(one.bottom, other.bottom),
    )
