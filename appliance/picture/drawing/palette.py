"""The colours of the picture, apart from those of the cards."""

from appliance.panel.scene_parts import Colour

FELT_LIGHT = "#1b8452"
FELT_DARK = "#063320"
RAIL = "#1d120b"
WOOD = "#4a2a15"
BRASS = "#c9a24e"
GOLD = "#ffcf4a"
IVORY = "#fbf6e6"
INK = "#1b1204"
SHADE = "#04170fc8"  # behind words on the felt
FAINT = "#e9d89a46"  # lines printed on the felt
PRINT = "#f0d98c"  # words printed on the felt
NIGHT = "#06200f"  # behind words that may lie over that print
LIT = "#ffe9a038"  # behind whoever has the turn at a shared table
RED = "#ff7a6a"
GREEN = "#8df0a8"
ALARM = "#7d1712"
HINT = "#5fd0ff"
BUTTON = "#1d5a3e"

# Each person's colour, and the colour of words on it.
PEOPLE = {
    Colour.RED: ("#d3222a", IVORY),
    Colour.BLUE: ("#1f62d6", IVORY),
    Colour.GREEN: ("#4cd964", INK),
    Colour.GOLD: ("#f5b921", INK),
    Colour.PINK: ("#ff8fc7", INK),
    Colour.GREY: ("#aeb6bf", INK),
}
