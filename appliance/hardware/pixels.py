"""Packs a picture into a framebuffer's little-endian pixels."""

from PIL import Image, ImageChops

# Pillow cannot pack RGB565, so each byte is made as the sum of two tables.
HIGH_FIVE = bytes(value & 0xF8 for value in range(256))
HIGH_GREEN = bytes(value >> 5 for value in range(256))
LOW_GREEN = bytes(value << 3 & 0xE0 for value in range(256))
LOW_FIVE = bytes(value >> 3 for value in range(256))
MODE_WITH_BYTES = {2: "LA", 3: "RGB", 4: "RGBA"}


def pack_pixels(picture: Image.Image, depth: int, offsets: tuple[int, ...], repeat: int) -> bytes:
    """Return the picture as a framebuffer's bytes, with each pixel `repeat` times in its row.

    A pixel's spare byte is made opaque, since some screens take it as alpha.
    """
    if (depth, offsets) == (32, (16, 8, 0)):  # nearly every 32-bit screen, and four times as fast
        return _widen(picture.convert("RGBA"), repeat).tobytes("raw", "BGRA")
    if depth == 16:
        planes = _planes_of_565(picture, offsets)
        if repeat == 2:  # a 4K television, or 1080p on a Zero; this is cheaper than resizing
            return Image.merge("RGBA", planes * 2).tobytes()
    else:
        plane_at = dict(zip(offsets, picture.split(), strict=True))
        opaque = Image.new("L", picture.size, 255)
        planes = [plane_at.get(offset, opaque) for offset in range(0, depth, 8)]
    return _widen(Image.merge(MODE_WITH_BYTES[len(planes)], planes), repeat).tobytes()


def _planes_of_565(picture: Image.Image, offsets: tuple[int, ...]) -> list[Image.Image]:
    """Return two grey pictures: every pixel's low byte, and every pixel's high byte."""
    # A bytearray looks up a table twice as fast as bytes do, or as Pillow's `point` does.
    channel_at = {
        offset: bytearray(picture.tobytes("raw", channel))
        for offset, channel in zip(offsets, "RGB", strict=True)
    }

    def look_up(offset: int, table: bytes) -> Image.Image:
        values = channel_at[offset].translate(table)
        return Image.frombuffer("L", picture.size, values, "raw", "L", 0, 1)

    return [
        ImageChops.add_modulo(look_up(5, LOW_GREEN), look_up(0, LOW_FIVE)),
        ImageChops.add_modulo(look_up(11, HIGH_FIVE), look_up(5, HIGH_GREEN)),
    ]


def _widen(picture: Image.Image, repeat: int) -> Image.Image:
    if repeat == 1:
        return picture
    return picture.resize((repeat * picture.width, picture.height), Image.Resampling.NEAREST)
