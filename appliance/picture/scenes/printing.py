"""What is printed on the felt: the table's rules, the betting circle and the owner's title."""

from PIL import Image, ImageDraw

from appliance.panel.scene_parts import FeltPrint
from appliance.picture.drawing.arcs import arc_lines, largest_fit, write_on_arc
from appliance.picture.drawing.cache import cached_picture
from appliance.picture.drawing.lettering import tint
from appliance.picture.drawing.palette import PRINT
from appliance.picture.layout import Area, Piece

SMOOTH = 2  # The circle is drawn this many times too large, and reduced.
CURVE = 2.2  # the radius of the ribbon, in its own widths
INK_STRENGTH = [level * 4 // 5 for level in range(256)]  # The felt shows through the print.


def printed_rules(band: Area, felt: FeltPrint, is_covered: bool = False) -> Piece:
    """Return the ribbon of rules, whose middle fills `band` and whose ends curve up out of it.

    If a message is to lie on the ribbon, its words are left out, since scraps of them would show.
    """
    if is_covered:
        felt = FeltPrint()
    image = _ribbon(felt.headline, felt.rules, band.width, band.height)
    return Piece(image, band.x, band.bottom - (image.height + 1) // 2)


@cached_picture
def _ribbon(headline: str, rules: str, width: int, depth: int) -> Image.Image:
    radius = CURVE * width
    rise = round(width**2 / (8 * radius))
    centre = (width / 2, rise - radius)
    weight = max(1, depth // 32)
    mask = arc_lines((width, depth + rise), centre, (radius, radius + depth - weight - 1), weight)
    lines = [(headline, 0.34, 0.34), (rules, 0.75, 0.2)] if rules else [(headline, 0.5, 0.46)]
    for text, down, share in lines:
        height = largest_fit(text, max(5, round(depth * share)), 0.92 * width)
        write_on_arc(mask, text, height, centre, radius + down * depth)
    return tint(mask.point(INK_STRENGTH), PRINT)


@cached_picture
def betting_circle(size: int, title: str) -> Image.Image:
    """Draw the circle that a bet stands in, with the owner's title round the top."""
    ring = Image.new("L", (SMOOTH * size,) * 2)
    draw = ImageDraw.Draw(ring)
    for share, weight, fill in ((0.14, 0.018, 14), (0.175, 0.006, None)):
        edge = share * ring.width
        box = (edge, edge, ring.width - edge, ring.width - edge)
        draw.ellipse(box, fill, 200, max(1, round(weight * ring.width)))
    mask = ring.reduce(SMOOTH)
    radius = 0.435 * size
    height = largest_fit(title, max(5, round(0.08 * size)), 3.6 * radius)
    write_on_arc(mask, title, height, (size / 2, size / 2), -radius)
    return tint(mask.point(INK_STRENGTH), PRINT)
