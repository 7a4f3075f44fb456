"""The back of the cards, and the ace of spades."""

from PIL import Image

from appliance.picture.deck.pen import MIDDLE, Pen, ring

BACK_FRAME = """
whole fill wine 0,0 50,0 50,73 39,73 39,11 0,11
both dots:9 wine 39,11
both line:0.9 gold 0,11 30,11 ~30.5,19.5 39,20 39,73
both gems:3.2 ivory 37.4,12.8
"""
BACK_PLAQUE = """
whole shape gold 0,31 ~6,44 ~27,52 27,73 0,73
whole fill navy 0,34.4 ~6,45.6 ~25.4,53.4 25.4,73 0,73
gems:3.2 ivory 0,43.6
"""

# In gold on the spade: a stem with scrolls to either side.
ACE_INLAY = """
whole line:0.7 gold 0,43 ~7,53 ~23.6,64 ~24.4,80 ~15,86.6 ~6,83 0,73
whole fill gold 0,51 ~5.6,59 0,70
both line:0.9 gold 0,72 ~5,64 ~14,64.6 ~19.6,73 ~16.6,81 ~9.6,80.6 ~8,74 ~12,71 13.6,74
both dots:1.6 gold 13.2,74.8
both fill gold 2,65.6 ~3.6,60 8.6,59.4 ~7.6,64 2,65.6
gems:3.6 paper 0,71.4
gems:2.2 red 0,71.4
"""
ACE_FLOURISH = """
whole shape gold 0,20 2.4,26 6,22.6 6.6,27 10.4,25 8,32 0,32
gems:1.6 red 0,28.6
both line:0.8 bronze 3,107 ~9,111.6 ~17,105 ~22,106.6 ~21,111.6 18,110
both dots:1.2 bronze 18,109.8
gems:3.6 red 0,108.6
both line:0.6 bronze 0,115.6 ~6,113 12,114.6
"""


def upper_back(size: tuple[int, int], rows: int) -> Image.Image:
    """Draw the top `rows` rows of the back of a card of `size` pixels."""
    pen = Pen(size, rows, "red")
    # A fine trellis would blur to one colour on a small card.
    step = 13 if size[0] < 70 else 7.8
    knots = [(x * step, 70 - y * step) for x in range(-5, 6) for y in range(9)]
    for start in range(-13, 14):
        for lean in (-70, 70):
            pen.line("wine", [(start * step, 70), (start * step + lean, 0)], step / 8)
    pen.gems("gold", [(x + step / 2, y) for x, y in knots], step / 5)
    pen.dots("ivory", [(x, y - step / 2) for x, y in knots], step / 12)
    pen.art(BACK_FRAME)
    pen.art(BACK_PLAQUE)
    pen.dots("ivory", ring(28, 21), 0.9)
    pen.dots("gold", MIDDLE, 18)
    pen.dots("wine", MIDDLE, 16.8)
    pen.fill("gold", ring(32, 9, 7, 15.6, 7))
    pen.fill("ivory", ring(16, 16.4, 6))
    pen.beads("gold", MIDDLE, 5.4)
    pen.dots("red", MIDDLE, 3)
    return pen.picture()


def ace_of_spades(size: tuple[int, int]) -> Image.Image:
    pen = Pen(size, size[1], "paper")
    pen.suit("navy", "♠", (0, 68), 64)
    pen.art(ACE_INLAY)
    pen.art(ACE_FLOURISH)
    return pen.picture()
