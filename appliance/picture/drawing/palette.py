"""The colours of the picture, apart from those of the cards."""

FELT_LIGHT = "#1b8452"
FELT_DARK = "#063320"
RAIL = "#1d120b"
BRASS = "#c9a24e"
GOLD = "#ffcf4a"
IVORY = "#fbf6e6"
INK = "#1b1204"
SHADE = "#04170fc8"  # behind words on the felt
FAINT = "#e9d89a46"  # lines printed on the felt
LIT = "#ffe9a038"  # behind whoever has the turn at a shared table
RED = "#ff7a6a"
GREEN = "#8df0a8"
ALARM = "#7d1712"
HINT = "#5fd0ff"
BUTTON = "#1d5a3e"
