"""`python -m tests.gallery` draws docs/pictures/: every screen, and a round in motion."""

import logging
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from appliance.panel.keys import SOFT_KEYS, Key
from appliance.picture.painter import Painter
from tests.gallery import scenes

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
GLASS = {True: ("#1c48e8", "#173cc9", "#f1f6ff"), False: ("#0b1230", "#090f29", "#39446e")}
LAMPS = dict.fromkeys(SOFT_KEYS, ("#4b3508", "#ffc233")) | {
    Key.HINT: ("#0d3148", "#4fc3ff"),
    Key.MENU: ("#3a3d42", "#eef1f5"),
    Key.DEAL: ("#4d110d", "#ff5a48"),
}
WOOD, PANEL, BRASS, NIGHT = "#63391d", "#1c1a19", "#d8b65c", "#15171b"
FRAME_TIME = 0.05


def lcd(photo, dot):
    back, off, on = GLASS[photo.backlight]
    glass = Image.new("RGB", (125 * dot, 41 * dot), back)
    pen, size = ImageDraw.Draw(glass), dot - 1 - (dot > 3)
    for row, cells in enumerate(photo.dots):
        for column, cell in enumerate(cells):
            for y, bits in enumerate(cell):
                for x in range(5):
                    left, top = dot * (3 + 6 * column + x), dot * (3 + 9 * row + y)
                    pen.rectangle(
                        (left, top, left + size, top + size), on if bits & 16 >> x else off
                    )
    return glass


def button(pen, photo, key, x, y, radius):
    lit = key in photo.lit
    radius -= radius // 8 * (key in photo.down)
    box = (x - radius, y - radius, x + radius, y + radius)
    pen.ellipse(box, LAMPS[key][lit], "#111", max(1, radius // 8))
    if radius > 20:
        pen.text(
            (x, y), key.upper(), "#1b1204" if lit else "#8b8577", ImageFont.load_default(34), "mm"
        )


def colour(photo, size=(800, 480)):
    painter = Painter(size)
    painter.paint(photo.frame, 0)
    return painter.paint(photo.frame, 99).image


def cabinet(photo):
    """The LCD and the keys. Drawn at twice the size and halved, to smooth it."""
    picture = Image.new("RGB", (1280, 960), WOOD)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((24, 24, 1256, 936), 28, PANEL, BRASS, 5)
    pen.rounded_rectangle((118, 106, 1162, 478), 14, "#060606")
    for index, key in enumerate(SOFT_KEYS):
        legend, x = 236 + 192 * index, 240 + 200 * index
        pen.line([(legend, 478), (legend, 490), (x, 504), (x, 520)], BRASS, 4)
        button(pen, photo, key, x, 572, 60)
    for index, key in enumerate((Key.HINT, Key.MENU, Key.DEAL)):
        button(pen, photo, key, 360 + 280 * index, 782, 80)
    picture = picture.reduce(2)
    picture.paste(lcd(photo, 4), (70, 64))
    return picture


def colour_gallery(tour, across=4, width=412, height=282):
    sheet = Image.new("RGB", (across * width + 12, -(-len(tour) // across) * height + 12), NIGHT)
    pen = ImageDraw.Draw(sheet)
    for index, (name, photo) in enumerate(tour):
        left, top = 12 + index % across * width, 12 + index // across * height
        sheet.paste(colour(photo).reduce(2), (left, top))
        pen.text((left, top + 256), name, "#c9d1d9", ImageFont.load_default(17), "lm")
    return sheet


def table_pictures(photos):
    painter = Painter((800, 480))
    frames = (photo.frame for photo in photos)
    return [painter.paint(frame, FRAME_TIME * at).image.copy() for at, frame in enumerate(frames)]


def save_film(pictures, name):
    """One palette for all, so that each picture stores only what has changed."""
    samples = pictures[:: len(pictures) // 8]
    strip = Image.new("RGB", (pictures[0].width, pictures[0].height * len(samples)))
    for at, picture in enumerate(samples):
        strip.paste(picture, (0, at * picture.height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (it.quantize(palette=palette, dither=Image.Dither.NONE) for it in pictures)
    first.save(
        PICTURES / name, save_all=True, append_images=rest, duration=1000 * FRAME_TIME, loop=0
    )


def gallery(tour, across=4, width=400, height=176):
    sheet = Image.new("RGB", (across * width + 16, -(-len(tour) // across) * height + 16), NIGHT)
    pen = ImageDraw.Draw(sheet)
    for index, (name, photo) in enumerate(tour):
        left, top = 20 + index % across * width, 20 + index // across * height
        sheet.paste(lcd(photo, 3), (left, top))
        pen.text((left, top + 140), name, "#c9d1d9", ImageFont.load_default(17), "lm")
        for place, key in enumerate(Key):
            button(pen, photo, key, left + 232 + 18 * place + 10 * (place > 4), top + 140, 7)
    return sheet


logging.disable()  # the tour stages some faults
PICTURES.mkdir(exist_ok=True)
tour = scenes.tour()
scenes.SCREENS.write_text(scenes.as_text(tour), "utf-8")
gallery(tour).quantize(64, Image.Quantize.FASTOCTREE).save(PICTURES / "gallery.png", optimize=True)
colour_gallery(tour).save(PICTURES / "colour.jpg", quality=78)
one_round = scenes.one_round(FRAME_TIME)
save_film([*map(cabinet, one_round)], "cabinet.gif")
save_film(table_pictures(one_round), "table.gif")
print(f"Drew gallery.png, colour.jpg, cabinet.gif and table.gif in {PICTURES}")
