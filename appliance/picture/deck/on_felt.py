"""Cards as they lie on the table: with a shadow, and in a fan."""

import math

from PIL import Image, ImageFilter

from appliance.picture.deck import faces
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import tint
from appliance.picture.drawing.shapes import rounded_mask
from appliance.picture.layout import Dealt, Piece


def card_piece(place: tuple[int, int], face: str | None, width: int, x: int, y: int) -> Piece:
    return Piece(on_felt(face, width), x, y, Dealt(place, face, width))


@cached_picture
def on_felt(face: str | None, width: int) -> Image.Image:
    """Draw a card with its shadow. `face` is None for the back."""
    image = _shadow(width).copy()
    card = faces.card(face, width)
    image.alpha_composite(card, ((image.width - width) // 2, (image.height - card.height) // 2))
    image.info["card"] = face  # so that a picture can be checked against its scene
    return image


@cached_picture
def _shadow(width: int) -> Image.Image:
    blur = max(1, width // 36)
    height = faces.height_for(width)
    mask = Image.new("L", (width + 6 * blur, height + 6 * blur))
    mask.paste(150, (3 * blur - blur // 2, 4 * blur), rounded_mask(width, height, width // 12))
    return tint(mask.filter(ImageFilter.GaussianBlur(blur)), "#000000")


@cached_picture
def fan(width: int) -> Image.Image:
    """Draw five cards of this width, spread as in a hand.

    The fan is 3.3 card widths wide, and 1.9 high.
    """
    image = Image.new("RGBA", (round(3.3 * width), round(1.9 * width)))
    for step, face in enumerate(("T♦", "J♣", "Q♥", "K♦", "A♠"), -2):
        angle = math.radians(13 * step)
        card = on_felt(face, width).rotate(-13 * step, Image.Resampling.BICUBIC, expand=True)
        x = image.width / 2 + 1.9 * width * math.sin(angle)
        y = width * (0.82 + 1.9 * (1 - math.cos(angle)))
        image.alpha_composite(card, (round(x - card.width / 2), max(0, round(y - card.height / 2))))
    return image
