"""Packs a picture into a framebuffer's little-endian pixels."""

from PIL import Image, ImageChops

# Pillow cannot pack RGB565, so each byte is made as the sum of two tables.
HIGH_FIVE = [value & 0xF8 for value in range(256)]
HIGH_GREEN = [value >> 5 for value in range(256)]
LOW_GREEN = [value << 3 & 0xE0 for value in range(256)]
LOW_FIVE = [value >> 3 for value in range(256)]


def pack_pixels(picture: Image.Image, depth: int, offsets: tuple[int, ...], stride: int) -> bytes:
    """Return the picture as a framebuffer's bytes.

    A pixel's spare byte is made opaque, since some screens take it as alpha.
    """
    if (depth, offsets) == (32, (16, 8, 0)):  # nearly every 32-bit screen, and four times as fast
        return picture.convert("RGBA").tobytes("raw", "BGRA", stride)
    channel_at = dict(zip(offsets, picture.split(), strict=True))
    if depth == 16:
        low = ImageChops.add(channel_at[5].point(LOW_GREEN), channel_at[0].point(LOW_FIVE))
        high = ImageChops.add(channel_at[11].point(HIGH_FIVE), channel_at[5].point(HIGH_GREEN))
        pixels = Image.merge("LA", (low, high))
    elif depth == 24:
        pixels = Image.merge("RGB", [channel_at[offset] for offset in (0, 8, 16)])
    else:
        opaque = Image.new("L", picture.size, 255)
        pixels = Image.merge("RGBA", [channel_at.get(offset, opaque) for offset in (0, 8, 16, 24)])
    return pixels.tobytes("raw", pixels.mode, stride)
